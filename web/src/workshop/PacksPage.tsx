import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import { listModes } from "../api/http";
import type { Text } from "../api/schema";
import { GAMES } from "../catalog/registry";
import { useGameTitle } from "../catalog/titles";
import { uploadPack } from "../collection/packApi";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { ProblemText } from "../ui/ProblemText";
import { packPage } from "./api";
import { MyPacks } from "./MyPacks";
import { PackUpload, UploadNotes } from "./PackUpload";
import { createPack, registerPack } from "./packLifecycle";
import "./strings";
import "./styles/dialogs.css";

/** The workshop's first page: this browser's packs, and the ways to begin one. */
export default function PacksPage() {
  const { t } = useTranslation(["workshop", "shell"]);
  const local = useLocal();
  const gameTitle = useGameTitle();
  const [, navigate] = useLocation();
  const { value: modes = [], problem: offline } = useFetched(listModes);
  const { run, busy, problem } = useAction();
  const [uploaded, setUploaded] = useState<{ id: string; notes: Text[] }>();
  useEffect(() => {
    document.title = `${t("title")} · ${t("shell:name")}`;
  }, [t]);

  async function upload(file: File) {
    const { pack, token, notes } = await uploadPack(file);
    const id = registerPack({ id: pack.id, token: token ?? "" }, pack);
    if (notes.length) setUploaded({ id, notes });
    else navigate(packPage(id));
  }

  const begin = (game: string) => run(async () => navigate(packPage(await createPack({ game, name: "", rows: [] }))));
  const titleOf = (game: string) => modes.filter(({ id }) => id === game).map(gameTitle)[0] ?? game;

  return (
    <div className="home packs-page">
      <header>
        <Link href="/" aria-label={t("shell:table.home")}>
          <img src="/favicon.svg" alt="" />
        </Link>
        <div>
          <h1>{t("title")}</h1>
          <p>{t("tagline")}</p>
        </div>
        <LanguageSwitch hideLegend />
      </header>
      <main>
        <ProblemText problem={problem ?? offline} />
        <MyPacks titleOf={titleOf} />
        <div className="tiles">
          {modes.map(({ id: family, name }) => {
            const Art = GAMES.find((entry) => entry.id === family)?.Art;
            const editions = modes.filter((mode) => mode.family === family && mode.pack_game === mode.id);
            return (
              Art && (
                <section key={family} className="tile" data-tile={family}>
                  <div className="tile-art" aria-hidden>
                    <Art />
                  </div>
                  <div className="tile-body">
                    <h2>{local(name)}</h2>
                    <div className="tile-buttons">
                      {editions.map((mode, index) => (
                        <button
                          key={mode.id}
                          type="button"
                          className={index ? "button" : "button primary"}
                          data-new-pack={mode.id}
                          aria-disabled={busy}
                          onClick={() => begin(mode.id)}
                        >
                          {t("newPack")}
                          {editions.length > 1 && ` · ${local(mode.mode)}`}
                          <span className="sr-only"> · {local(name)}</span>
                        </button>
                      ))}
                    </div>
                  </div>
                </section>
              )
            );
          })}
        </div>
        <section className="bring-sheet panel">
          <div>
            <h2>{t("haveSheet")}</h2>
            <p className="hint">{t("haveSheetHint")}</p>
          </div>
          <PackUpload label={t("uploadPack")} upload={upload} />
        </section>
      </main>
      {uploaded && <UploadNotes notes={uploaded.notes} onClose={() => navigate(packPage(uploaded.id))} />}
    </div>
  );
}
