import { useEffect, useEffectEvent, useRef, useState } from "react";
import { problemOf, type TableApi } from "../api/http";
import type { OfferedDeck, Problem, Room, TableState } from "../api/schema";
import { type DeckPick, deckPickOf, deckText, savedPick } from "../setup/setup";
import { savedNickname, saveNickname } from "../storage/seats";
import { savedChoice, savePick } from "./savedChoice";

const TYPING_PAUSE_MS = 600;
/** Sent in place of a deck while the player is choosing one, so that the host cannot start. */
const CHOOSING = "";

const isPasted = ({ starter, saved }: DeckPick) => starter === null && !saved;

function firstPick(table: string, room: Room, offered: OfferedDeck[]): DeckPick {
  const pick = savedChoice(table)?.pick ?? deckPickOf(room.deck === CHOOSING ? "\n" : room.deck);
  const found = offered.find(({ id }) => id === pick.saved) ?? offered.find(({ list }) => list === deckText(pick));
  return found ? savedPick(found) : { ...pick, saved: undefined };
}

interface Sources {
  api: TableApi;
  room: Room;
  offered: OfferedDeck[];
  table: TableState;
  names: string[];
  online: boolean;
}

/** One's own name and deck. Once one has a seat, each change goes to the server, in the order in which it was made. */
export function useOwnSeat({ api, room, offered, table: { id, seat: mine }, names, online }: Sources) {
  const [name, setName] = useState(mine === null ? savedNickname() : (names[mine] ?? ""));
  const [pick, setPick] = useState(() => firstPick(id, room, offered));
  /** A pasted list counts only once it is applied. */
  const [isTyping, setTyping] = useState(isPasted(pick) && deckText(pick) !== room.deck);
  const [stored, setStored] = useState({ name, deck: room.deck });
  const [problem, setProblem] = useState<Problem>();
  const [isSending, setSending] = useState(false);
  const last = useRef({ name, deck: room.deck, done: Promise.resolve(true) });
  const isHolding = useRef(false);
  const wanted = isTyping ? CHOOSING : deckText(pick);

  /** Sends the name and deck after any earlier request. Resolves to whether the server accepted them. */
  function send(deck: string | null, seat: number | null = null): Promise<boolean> {
    saveNickname(name);
    setSending(true);
    const done: Promise<boolean> = last.current.done
      .then(() => api.change({ seat, name, deck }))
      .then(() => undefined, problemOf)
      .then((problem) => {
        if (last.current.done === done) {
          setSending(false);
          setProblem(problem);
          if (!problem) setStored({ name, deck });
        }
        return !problem;
      });
    last.current = { name, deck, done };
    return done;
  }

  useEffect(() => savePick(id, pick), [id, pick]);

  const sendChange = useEffectEvent((name: string, deck: string | null) => {
    if (mine === null || isHolding.current) return;
    if (name !== last.current.name || deck !== last.current.deck) send(deck);
  });
  useEffect(() => {
    // The host may start at any moment, so only a name waits for a pause.
    if (wanted !== last.current.deck) return sendChange(name, wanted);
    const timer = setTimeout(() => sendChange(name, wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name, wanted]);

  const sendAgain = useEffectEvent(() => problem && send(wanted));
  useEffect(() => {
    if (online) sendAgain();
  }, [online]);

  return {
    name,
    setName,
    pick,
    choose(picked: DeckPick) {
      setPick(picked);
      setTyping(isPasted(picked));
    },
    problem,
    isSending,
    /** Whether the deck that is shown is the one that would be dealt. */
    isSettled: !isSending && !problem && stored.deck === deckText(pick),
    /** Sends the deck as it is shown, even a list that is being typed. */
    apply() {
      setTyping(false);
      return send(deckText(pick));
    },
    moveTo: (seat: number) => send(wanted, seat),
    /** Keeps the host from starting while the player is away building a deck. */
    async holdStart() {
      // A change of name that is still waiting for its pause would send the old deck again.
      isHolding.current = true;
      isHolding.current = await send(CHOOSING);
      return isHolding.current;
    },
  };
}
