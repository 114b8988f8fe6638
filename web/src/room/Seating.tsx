import { useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { TableApi } from "../api/http";
import type { Company, OfferedDeck, Room, Sitting, TableState } from "../api/schema";
import { DeckField } from "../home/DeckField";
import { deckPickOf, deckText, savedPick } from "../home/setup";
import { type Level, useLevelName } from "../i18n";
import { useSeatTitle } from "../naming";
import { savedNickname, savedSeat, saveNickname } from "../seats";
import { Emblem } from "../ui/Emblem";
import { LevelField } from "../ui/LevelField";
import { NicknameField } from "../ui/NicknameField";
import { ProblemText } from "../ui/ProblemText";
import { useAction } from "../useAction";

const TYPING_PAUSE_MS = 600;

interface Props {
  api: TableApi;
  room: Room;
  saved: OfferedDeck[];
  table: TableState;
  company: Company;
  sit(sitting: Sitting): Promise<void>;
}

/** One's own name and deck, the seats, and the host's button. */
export function Seating({ api, room, saved, table, company: { names, seated }, sit }: Props) {
  const { t } = useTranslation();
  const levelName = useLevelName();
  const seatTitle = useSeatTitle(room.game);
  const { run, busy, problem } = useAction();
  const mine = table.seat;
  const [name, setName] = useState(mine === null ? savedNickname() : (names[mine] ?? ""));
  const [pick, setPick] = useState(() => {
    const own = saved.find(({ list }) => list === room.deck);
    return own ? savedPick(own) : deckPickOf(room.deck);
  });
  const [level, setLevel] = useState<Level>("normal");
  const [stored, setStored] = useState({ name, deck: room.deck });
  const deck = deckText(pick);
  const changed = mine !== null && (name !== stored.name || deck !== stored.deck);
  const shared = savedSeat(table.id)?.shared;
  const isHost = mine !== null && mine === seated[0];
  const isFree = (seat: number) => table.players[seat] === "human" && !seated.includes(seat);
  const hasFree = table.players.some((_, seat) => isFree(seat));

  async function take(seat: number | null, chosen = deck) {
    saveNickname(name);
    await (mine === null ? sit : api.change)({ seat, name, deck: chosen });
    setStored({ name, deck: chosen });
  }

  // Apart from `run`, which would ignore a click that came meanwhile. After a failure the name goes with the next change.
  const saveName = useEffectEvent(() => take(mine, stored.deck).catch(() => undefined));
  useEffect(() => {
    if (mine === null || busy || name === stored.name) return;
    const timer = setTimeout(saveName, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [mine, busy, name, stored.name]);

  async function start() {
    if (changed) await take(mine);
    await api.start({ level });
  }

  function occupant(seat: number, player: string) {
    if (player !== "human") return t("table.computer", { level: levelName(player) });
    const called = names[seat] || t("table.player", { number: seat + 1 });
    return isFree(seat) ? t("room.free") : seat === mine ? t("company.me", { name: called }) : called;
  }

  const button = (label: string, work: () => Promise<unknown>, className = "") => (
    <button type="button" className={`button small ${className}`} onClick={() => run(work)}>
      {label}
    </button>
  );

  return (
    <section className="panel seating">
      <form
        className="own-seat"
        onSubmit={(event) => {
          event.preventDefault();
          run(() => take(mine));
        }}
      >
        <NicknameField name={name} onChange={setName} />
        {room.game.takes_decks && (
          <DeckField
            label={t("setup.yourDeck")}
            decks={room.game.decks}
            saved={saved}
            pick={pick}
            onChange={(picked) => {
              setPick(picked);
              // The host may start at any moment, so a choice that is whole counts at once.
              if (mine !== null && (picked.starter !== null || picked.saved)) run(() => take(mine, deckText(picked)));
            }}
          />
        )}
        <button
          type="submit"
          className="button primary"
          hidden={mine === null || deck === stored.deck || pick.starter !== null || Boolean(pick.saved)}
        >
          {t("room.save")}
        </button>
      </form>
      <ul>
        {[...table.players.entries()].map(([seat, player]) => (
          <li key={seat} data-seat={seat} data-free={isFree(seat) || undefined}>
            <Emblem icon={player !== "human" ? "vintage-robot" : isFree(seat) ? "wooden-chair" : "person"} />
            <div>
              <small>
                {seatTitle(seat)}
                {seat === seated[0] && ` · ${t("room.host")}`}
              </small>
              <strong>{occupant(seat, player)}</strong>
            </div>
            {isFree(seat) && !shared && button(t("room.sit"), () => take(seat), mine === null ? "primary" : "")}
            {seat === mine && !shared && button(t("room.leave"), () => api.vacate(seat))}
            {isHost &&
              seat !== mine &&
              seated.includes(seat) &&
              !shared?.[seat] &&
              button(t("room.remove"), () => api.vacate(seat))}
          </li>
        ))}
      </ul>
      <ProblemText game={table.game} problem={problem} />
      {isHost && hasFree && <LevelField label={t("room.fillLevel")} level={level} onChange={setLevel} />}
      {isHost ? (
        <button
          type="button"
          className={hasFree ? "button" : "button primary"}
          data-start
          aria-disabled={busy}
          onClick={() => run(start)}
        >
          {t(hasFree ? "room.startWithBots" : "setup.start")}
        </button>
      ) : (
        <p className="hint" role="status">
          {t(mine !== null ? "room.hostStarts" : hasFree ? "room.takeASeat" : "room.full")}
        </p>
      )}
    </section>
  );
}
