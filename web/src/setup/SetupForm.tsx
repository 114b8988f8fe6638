import { useCallback, useState } from "react";
import { useTranslation } from "react-i18next";
import { showGame } from "../api/http";
import type { GameInfo, Mode, OfferedDeck } from "../api/schema";
import { offeredUnder, showDeck } from "../collection/deckApi";
import { ownDeckIds } from "../collection/ownDecks";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { openTable, saveNickname } from "../storage/seats";
import { Checkbox } from "../ui/Checkbox";
import { ProblemText } from "../ui/ProblemText";
import { CardSource } from "./CardSource";
import { DraftOptions, RuleOptions } from "./RuleOptions";
import { SeatField } from "./SeatField";
import {
  hasClock,
  hasGuests,
  hasSeveralPeople,
  inEffect,
  isRated,
  mayBeRated,
  packInUse,
  type SeatPlan,
  type Setup,
  savedSetup,
  saveSetup,
  seatRequestsOf,
  tableRequest,
  termsFor,
  withAvailableDecks,
} from "./setup";

export function SetupForm({ mode }: { mode: Mode }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(() => savedSetup(mode));
  const setup = inEffect(typed);
  const rated = isRated(setup);
  const pack = packInUse(setup);
  const alone = setup.cards === "imported";
  const { value, stale, problem } = useFetched(
    useCallback(() => showGame(mode.id, pack, alone, rated), [mode.id, pack, alone, rated]),
  );

  // The form stays while “Rated” is switched, so that the checkbox keeps the focus.
  const game = value ?? (problem || typed.rated === undefined || packInUse(typed) ? undefined : stale);

  const options = JSON.stringify(setup.options);
  const offers = useFetched(
    useCallback(async () => {
      const ids = mode.deck_game ? ownDeckIds(mode.id) : [];
      return ids.length ? offeredUnder({ game: mode.id, options: JSON.parse(options), pack, alone }, ids) : [];
    }, [mode, options, pack, alone]),
  );
  // An option that is half typed gets no answer, and the last one stands.
  const saved = offers.stale ?? (offers.problem && []);

  // Read from storage, since the form may have changed while an import ran.
  function change(part: Partial<Setup>) {
    const changed = { ...savedSetup(mode), ...part };
    setTyped(changed);
    saveSetup(mode, changed);
  }

  return (
    <>
      {!rated && <CardSource mode={mode} setup={setup} change={change} offersBuilding />}
      <ProblemText problem={problem} />
      {game && saved ? (
        <Seats game={game} saved={saved} setup={withAvailableDecks(game, saved, setup)} change={change} />
      ) : (
        !problem && <p role="status">{t("setup.loading")}</p>
      )}
    </>
  );
}

interface SeatsProps {
  game: GameInfo;
  saved: OfferedDeck[];
  setup: Setup;
  change(part: Partial<Setup>): void;
}

function Seats({ game, saved, setup, change }: SeatsProps) {
  const { t } = useTranslation();
  const { enter, busy, problem } = useAction();
  const rated = isRated(setup);

  function changeSeat(seat: number, plan: SeatPlan) {
    change({ seats: setup.seats.with(seat, plan) });
    const picked = plan.deck.saved !== setup.seats[seat]?.deck.saved && saved.find(({ id }) => id === plan.deck.saved);
    if (!picked || picked.is_legal) return;
    // It may only need the cards and options that it was built for.
    showDeck(picked.id).then(
      (deck) => {
        const now = savedSetup(game);
        if (!deck.problems.length && now.seats[seat]?.deck.saved === deck.id) change(termsFor(now, deck));
      },
      // It stays marked as not legal here.
      () => undefined,
    );
  }

  return (
    <form
      className="form"
      data-setup={game.id}
      onSubmit={(event) => {
        event.preventDefault();
        const request = tableRequest(game, setup);
        const seatRequests = seatRequestsOf(setup, request);
        if (seatRequests[0]?.name) saveNickname(seatRequests[0].name);
        enter(() => openTable(request, seatRequests));
      }}
    >
      {!rated && <DraftOptions game={game} chosen={setup.options} onChange={(options) => change({ options })} />}
      <div className="seat-plans">
        {[...setup.seats.entries()].map(([seat, plan]) => (
          <SeatField
            key={seat}
            game={game}
            saved={saved}
            setup={setup}
            seat={seat}
            plan={plan}
            onChange={(changed) => changeSeat(seat, changed)}
          />
        ))}
      </div>
      {mayBeRated(setup) && (
        <Checkbox name="rated" label={t("rating.rated")} checked={rated} onChange={(rated) => change({ rated })} />
      )}
      {rated && <p className="hint">{t("rating.terms")}</p>}
      {hasSeveralPeople(setup) && !rated && (
        <Checkbox
          name="clock"
          label={t("setup.clock")}
          checked={hasClock(setup)}
          onChange={(clock) => change({ clock })}
        />
      )}
      {hasGuests(setup) && (
        <Checkbox
          name="listed"
          label={t("setup.listed")}
          checked={setup.listed === true}
          onChange={(listed) => change({ listed })}
        />
      )}
      {!rated && <RuleOptions game={game} chosen={setup.options} onChange={(options) => change({ options })} />}
      <div className="form-end">
        <ProblemText game={game.id} problem={problem} />
        <button type="submit" className="button primary" aria-disabled={busy}>
          {t(hasGuests(setup) ? "setup.openRoom" : "setup.start")}
        </button>
      </div>
    </form>
  );
}
