import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { TableApi } from "../api/http";
import type { OfferedDeck, Room, SeatRequest, TableSocialState, TableState } from "../api/schema";
import { useSeatTitle } from "../catalog/titles";
import { useAction } from "../hooks/useAction";
import { type Level, useLevelName } from "../i18n";
import { DeckField } from "../setup/DeckField";
import { deckText } from "../setup/setup";
import { removedToken, savedSeat, saveNickname } from "../storage/seats";
import { Emblem } from "../ui/Emblem";
import { LevelField } from "../ui/LevelField";
import { NicknameField } from "../ui/NicknameField";
import { ProblemText } from "../ui/ProblemText";
import { builderFor } from "./deckBuilding";
import { savedChoice, saveLevel } from "./savedChoice";
import { useOwnSeat } from "./useOwnSeat";

interface Props {
  api: TableApi;
  room: Room;
  saved: OfferedDeck[];
  table: TableState;
  social: TableSocialState;
  online: boolean;
  sit(seatRequest: SeatRequest): Promise<void>;
  onFocus(): void;
}

/** The pack's decks that are not among one's own. They have no ids, so their lists stand in. */
function packDecks({ pack_decks }: Room, saved: OfferedDeck[]): OfferedDeck[] {
  const byList = new Map(pack_decks.map((deck) => [deck.list, { ...deck, id: deck.list, is_legal: true }]));
  for (const { list } of saved) byList.delete(list);
  return [...byList.values()];
}

/** One's own name and deck, the seats, and the host's button. */
export function Seating({ api, room, saved, table, social: { names, seated }, online, sit, onFocus }: Props) {
  const { t } = useTranslation(["shell", "decks"]);
  const [, navigate] = useLocation();
  const ofPack = packDecks(room, saved);
  const levelName = useLevelName();
  const seatTitle = useSeatTitle(room.game);
  const { run, busy, problem } = useAction();
  const mine = table.seat;
  const own = useOwnSeat({ api, room, offered: [...saved, ...ofPack], table, names, online });
  const { name, pick } = own;
  const [level, setLevel] = useState<Level>(savedChoice(table.id)?.level ?? "normal");
  const needsApplying = mine !== null && !own.isSettled && !own.isSending;
  const seatedHint = own.isSending ? "room.sending" : own.isSettled ? "room.hostStarts" : "room.chooseFirst";
  const shared = savedSeat(table.id)?.shared;
  const isRemoved = mine === null && removedToken(table.id) !== null;
  const [removing, setRemoving] = useState<number>();
  const isHost = mine !== null && mine === seated[0];
  const isFree = (seat: number) => table.players[seat] === "human" && !seated.includes(seat);
  const hasFree = table.players.some((_, seat) => isFree(seat));

  async function chooseSeat(seat: number | null) {
    saveNickname(name);
    if (mine === null) await sit({ seat, name, deck: deckText(pick) });
    else if (seat !== null) await own.moveTo(seat);
  }

  async function start() {
    if (await own.apply()) await api.start({ level });
  }

  async function build() {
    if (mine === null || (await own.holdStart())) navigate(builderFor(table.game, table.id));
  }

  function changeLevel(level: Level) {
    setLevel(level);
    saveLevel(table.id, level);
  }

  function occupant(seat: number, player: string) {
    const called = names[seat] || t("table.player", { number: seat + 1 });
    if (player !== "human") {
      const computer = t("table.computer", { level: levelName(player) });
      return table.players.length > 2 ? `${called} · ${computer}` : computer;
    }
    return isFree(seat) ? t("room.free") : seat === mine ? t("social.me", { name: called }) : called;
  }

  const button = (label: string, work: () => Promise<unknown>, className = "") => (
    <button type="button" className={`button small ${className}`} onClick={() => run(work)}>
      {label}
    </button>
  );

  return (
    <section className="panel seating">
      {isRemoved && (
        <p className="problem" role="alert">
          {t("room.removed")}
        </p>
      )}
      <form
        className="own-seat"
        hidden={isRemoved}
        data-settled={own.isSettled}
        onFocus={onFocus}
        onSubmit={(event) => {
          event.preventDefault();
          if (mine === null) run(() => chooseSeat(null));
          else own.apply();
        }}
      >
        <NicknameField name={name} onChange={own.setName} />
        {room.game.takes_decks && (
          <DeckField
            label={t("setup.yourDeck")}
            decks={room.game.decks}
            saved={saved}
            ofPack={ofPack}
            pick={pick}
            onChange={own.choose}
          />
        )}
        <button type="submit" className="button primary" hidden={!needsApplying}>
          {t(pick.starter === null && !pick.saved ? "room.save" : "problem.retry")}
        </button>
        {room.game.takes_decks && (
          <button type="button" className="button small" data-build onClick={() => run(build)}>
            {t("decks:buildHere")}
          </button>
        )}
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
            {isFree(seat) &&
              !shared &&
              !isRemoved &&
              button(t("room.sit"), () => chooseSeat(seat), mine === null ? "primary" : "")}
            {seat === mine && !shared && button(t("room.leave"), () => api.vacate(seat))}
            {isHost &&
              seat !== mine &&
              seated.includes(seat) &&
              !shared?.[seat] &&
              (removing === seat
                ? button(t("room.reallyRemove"), () => api.vacate(seat).then(() => setRemoving(undefined)), "primary")
                : button(t("room.remove"), async () => setRemoving(seat)))}
          </li>
        ))}
      </ul>
      <ProblemText game={table.game} problem={own.problem ?? problem} />
      {isHost && hasFree && <LevelField label={t("room.fillLevel")} level={level} onChange={changeLevel} />}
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
          {!isRemoved && t(mine !== null ? seatedHint : hasFree ? "room.takeASeat" : "room.full")}
        </p>
      )}
    </section>
  );
}
