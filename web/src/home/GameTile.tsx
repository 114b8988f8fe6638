import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Mode } from "../api/schema";
import type { GameEntry } from "../catalog/gameModule";
import { deckAddress } from "../collection/deckApi";
import { useAction } from "../hooks/useAction";
import { useLevelName, useLocal } from "../i18n";
import { SeekDialog } from "../seek/SeekDialog";
import { SetupDialog } from "../setup/SetupDialog";
import { againstComputer } from "../setup/setup";
import { writeStored } from "../storage/local";
import { useProfile } from "../storage/profile";
import { openTable } from "../storage/seats";
import { openRules } from "../ui/openRules";
import { ProblemText } from "../ui/ProblemText";
import { RatingText } from "../ui/RatingText";

export function GameTile({ game, modes, entry }: { game: Mode; modes: Mode[]; entry: GameEntry }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { enter, busy, problem } = useAction();
  const [settingUp, setSettingUp] = useState(false);
  const [isSeeking, setSeeking] = useState(false);
  const levelName = useLevelName();
  const rating = useProfile(({ profile }) => profile?.ratings[game.id]);
  const named = { game: local(game.name) };

  function setUpMode(id: string) {
    writeStored(`mode.${game.id}`, id);
    setSettingUp(true);
  }

  return (
    <section className="tile" data-tile={game.id}>
      <div className="tile-art" aria-hidden>
        <entry.Art />
      </div>
      <div className="tile-body">
        <h2>
          {named.game}
          {rating && <RatingText {...rating} />}
        </h2>
        <p>{local(entry.blurb)}</p>
        {modes.length > 1 && (
          <div className="tile-modes">
            {modes.map(({ id, mode }) => (
              <button
                key={id}
                type="button"
                data-mode-link={id}
                aria-label={t("home.setUpGame", { game: `${named.game} · ${local(mode)}` })}
                onClick={() => setUpMode(id)}
              >
                {local(mode)}
              </button>
            ))}
          </div>
        )}
        <ProblemText game={game.id} problem={problem} />
        <div className="tile-buttons">
          <button
            type="button"
            className="button primary"
            data-play
            aria-label={t("home.playGame", named)}
            aria-disabled={busy}
            onClick={() =>
              enter(() => openTable({ game: game.id, players: againstComputer(game, rating?.level ?? "normal") }))
            }
          >
            {t("home.play")}
            {rating && <small>{levelName(rating.level)}</small>}
          </button>
          <button
            type="button"
            className="button"
            data-seek
            aria-label={t("home.seekGame", named)}
            onClick={() => setSeeking(true)}
          >
            {t("home.seek")}
          </button>
          <Link href={`/learn/${game.id}`} className="button" data-learn aria-label={t("home.learnGame", named)}>
            {t("home.learn")}
          </Link>
          <button
            type="button"
            className="button"
            data-set-up
            aria-label={t("home.setUpGame", named)}
            onClick={() => setSettingUp(true)}
          >
            {t("home.setUp")}
          </button>
          <Link href={deckAddress(game.id)} className="button" data-build aria-label={t("home.buildFor", named)}>
            {t("home.build")}
          </Link>
          <button
            type="button"
            className="button"
            aria-label={t("home.rulesOf", named)}
            onClick={() => openRules(game.id)}
          >
            {t("rules.title")}
          </button>
        </div>
      </div>
      {settingUp && <SetupDialog family={game} modes={modes} onClose={() => setSettingUp(false)} />}
      {isSeeking && <SeekDialog family={game} modes={modes} onClose={() => setSeeking(false)} />}
    </section>
  );
}
