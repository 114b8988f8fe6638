import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Mode } from "../api/schema";
import { useAction } from "../hooks/useAction";
import { type Level, useLevelName, useLocal } from "../i18n";
import { DeckField } from "../setup/DeckField";
import { ANY_DECK, type DeckPick, deckText, ratedAgainstComputer, savedPick } from "../setup/setup";
import { useDeckOffers } from "../setup/useDeckOffers";
import { readStored, writeStored } from "../storage/local";
import { useProfile } from "../storage/profile";
import { openTable } from "../storage/seats";
import { Emblem } from "../ui/Emblem";
import { Modal } from "../ui/Modal";
import { ProblemText } from "../ui/ProblemText";
import { RatingText } from "../ui/RatingText";
import { Select } from "../ui/Select";
import { useSeek } from "./useSeek";
import "./seek.css";

/** “Find a match”. It seeks from the moment that it opens, with the mode and the deck of the last time. */
export function SeekDialog({ family, modes, onClose }: { family: Mode; modes: Mode[]; onClose(): void }) {
  const { t } = useTranslation();
  const local = useLocal();
  const key = `seek-mode.${family.id}`;
  const [chosen, setChosen] = useState(() => readStored<string>(key));
  const mode = modes.find(({ id }) => id === chosen) ?? family;
  return (
    <Modal title={t("seek.title", { game: local(family.name) })} className="seek" onClose={onClose}>
      <div className="form">
        {modes.length > 1 && (
          <Select
            name="mode"
            label={t("setup.mode")}
            value={mode.id}
            options={modes.map((each) => [each.id, local(each.mode)])}
            onChange={(id) => {
              setChosen(id);
              writeStored(key, id);
            }}
          />
        )}
        <WithDeck key={mode.id} mode={mode} onClose={onClose} />
      </div>
    </Modal>
  );
}

function WithDeck({ mode, onClose }: { mode: Mode; onClose(): void }) {
  const { t } = useTranslation();
  const key = `seek-deck.${mode.id}`;
  const [last, setLast] = useState(() => readStored<DeckPick>(key) ?? ANY_DECK);
  const { value, problem } = useDeckOffers(mode, true);
  if (!value) return problem ? <ProblemText problem={problem} /> : <p role="status">{t("setup.loading")}</p>;

  const saved = value.saved.filter(({ is_legal }) => is_legal);
  const own = saved.find(({ id }) => id === last.saved);
  const pick = own ? savedPick(own) : value.game.decks.some(({ name }) => name === last.starter) ? last : ANY_DECK;
  return (
    <>
      {mode.takes_decks && (
        <DeckField
          label={t("setup.yourDeck")}
          decks={value.game.decks}
          saved={saved}
          pick={pick}
          takesLists={false}
          onChange={(deck) => {
            setLast(deck);
            writeStored(key, deck);
          }}
        />
      )}
      <Seeking mode={mode} deck={deckText(pick)} onClose={onClose} />
    </>
  );
}

function Seeking({ mode, deck, onClose }: { mode: Mode; deck: string | null; onClose(): void }) {
  const { t } = useTranslation();
  const levelName = useLevelName();
  const { status, problem, stop } = useSeek(mode.id, deck);
  const action = useAction();
  const rating = useProfile(({ profile }) => profile?.ratings[mode.id]);
  const level = status?.computer;

  const playComputer = (level: Level) =>
    action.run(async () => {
      if (!(await stop())) action.open(await openTable(ratedAgainstComputer(mode, level, deck)));
    });

  return (
    <>
      <div className="seeking" role="status" data-seeking={status !== undefined}>
        <Emblem icon="crossed-swords" />
        <strong>{t(mode.seats > 2 ? "seek.gathering" : "seek.looking", { number: mode.seats })}</strong>
        {rating && (
          <span>
            {t("rating.yours")} <RatingText {...rating} />
          </span>
        )}
        {status && <small>{status.others ? t("seek.others", { count: status.others }) : t("seek.nobody")}</small>}
      </div>
      <p className="hint">{t("rating.terms")}</p>
      <ProblemText problem={action.problem ?? problem} />
      <div className="button-row">
        {level && (
          <button
            type="button"
            className="button primary"
            data-seek-computer
            aria-disabled={action.busy}
            onClick={() => playComputer(level)}
          >
            {t("seek.computer", { level: levelName(level) })}
          </button>
        )}
        <button type="button" className="button" onClick={onClose}>
          {t("cancel")}
        </button>
      </div>
    </>
  );
}
