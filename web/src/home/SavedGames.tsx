import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useLanguage, useLevelName } from "../i18n";
import { forgetSeat, type SavedSeat, savedSeats, saveSeat } from "../storage/seats";

const FIRST_SHOWN = 6;

interface Props {
  finished: boolean;
  titleOf(game: string): string;
  /** Stands beside the heading, and keeps the section there when the list is empty. */
  children?: ReactNode;
}

/** This browser's unfinished games, or its history. */
export function SavedGames({ finished, titleOf, children }: Props) {
  const { t } = useTranslation();
  const language = useLanguage();
  const levelName = useLevelName();
  const [seats, setSeats] = useState(() => savedSeats(finished));
  const [dropped, setDropped] = useState<SavedSeat>();
  const [showsAll, setShowsAll] = useState(false);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

  function against({ request, others = [] }: SavedSeat): string {
    const levels = [...new Set(request.players)].filter((player) => player !== "human").map(levelName);
    return [...others, ...levels].join(", ") || t("home.betweenPeople");
  }

  function drop(seat: SavedSeat) {
    forgetSeat(seat.id);
    setDropped(seat);
    setSeats(savedSeats(finished));
  }

  function restore(seat: SavedSeat) {
    saveSeat(seat);
    setDropped(undefined);
    setSeats(savedSeats(finished));
  }

  if (!seats.length && !dropped && !children) return null;
  return (
    <section className={`game-list ${finished ? "history" : "unfinished"}`}>
      <header>
        <h2>{t(finished ? "home.history" : "home.unfinished")}</h2>
        {children}
        {seats.length > FIRST_SHOWN && !showsAll && (
          <button type="button" className="link" onClick={() => setShowsAll(true)}>
            {t("home.showAll", { number: seats.length })}
          </button>
        )}
        <p role="status">
          {dropped && (
            <>
              {t("home.dropped")}{" "}
              <button type="button" className="link" onClick={() => restore(dropped)}>
                {t("home.undo")}
              </button>
            </>
          )}
        </p>
      </header>
      <ul>
        {seats.slice(0, showsAll ? undefined : FIRST_SHOWN).map((seat) => (
          <li key={seat.id}>
            <Link href={`/${finished ? "replay" : "table"}/${seat.id}`}>
              <strong>
                {titleOf(seat.request.game)}
                {seat.outcome && ` · ${t(`result.${seat.outcome}`)}`}
              </strong>
              <small>
                {against(seat)} · {dates.format(seat.startedAt)}
              </small>
              <span>{t(finished ? "replay.watch" : "home.resume")}</span>
            </Link>
            <button
              type="button"
              className="icon-button"
              aria-label={t("home.drop")}
              title={t("home.drop")}
              onClick={() => drop(seat)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
