import { useCallback, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { listModes } from "../api/http";
import type { CardForm, Mode, SavedPack } from "../api/schema";
import { useGameModule } from "../catalog/useGameModule";
import { ownPack } from "../collection/ownPacks";
import { useAction } from "../hooks/useAction";
import { useFetched } from "../hooks/useFetched";
import { useLocal } from "../i18n";
import { MessagePage } from "../ui/MessagePage";
import { ProblemText } from "../ui/ProblemText";
import { packPage, showForm } from "./api";
import { WorkshopContext } from "./context";
import { type OpenPack, openPack, unsavedPack } from "./openPack";
import { createCopy, forgetPack } from "./packLifecycle";
import { Workshop } from "./Workshop";
import "../collection/deckStrings";
import "../decks/styles/page.css";
import "../decks/styles/panel.css";
import "../decks/styles/themes.css";
import "../decks/styles/phone.css";
import "./strings";
import "./styles/page.css";
import "./styles/form.css";
import "./styles/dialogs.css";

async function load(id: string) {
  const firstCard = Number(new URLSearchParams(location.search).get("card")) - 1;
  const [modes, opened] = await Promise.all([listModes(), openPack(id, firstCard)]);
  return { ...opened, modes, form: await showForm(opened.pack.game) };
}

export default function PackPage({ id }: { id: string }) {
  const { t } = useTranslation();
  const local = useLocal();
  const [, navigate] = useLocation();
  const { value, problem } = useFetched(useCallback(() => load(id), [id]));
  if (problem) {
    const forget = () => {
      forgetPack(id);
      navigate("/workshop");
    };
    return (
      <MessagePage message={local(problem.text)} onRetry={() => location.reload()}>
        <RecoverUnsaved id={id} />
        {ownPack(id) && (
          <button type="button" className="button" onClick={forget}>
            {t("home.drop")}
          </button>
        )}
      </MessagePage>
    );
  }
  if (!value) return <MessagePage busy message={t("setup.loading")} />;
  const { pack, open, modes, form } = value;
  return open ? <ThemedWorkshop pack={open} modes={modes} form={form} /> : <ReadOnlyPack pack={pack} />;
}

/** Saves the unsaved cards of a pack that does not open, perhaps because it has been deleted. */
function RecoverUnsaved({ id }: { id: string }) {
  const { t } = useTranslation("workshop");
  const [, navigate] = useLocation();
  const { run, problem } = useAction();
  const [kept, left] = [ownPack(id), unsavedPack(id)];
  if (!kept || !left) return null;
  const copy = async () => navigate(packPage(await createCopy({ ...left, id, game: kept.game }, left.parts)));
  return (
    <>
      <button type="button" className="button primary" onClick={() => run(copy)}>
        {t("saveAsNew")}
      </button>
      <ProblemText problem={problem} />
    </>
  );
}

/** The workshop in the colours of its game, once that game's cards can be drawn. */
function ThemedWorkshop({ pack, modes, form }: { pack: OpenPack; modes: Mode[]; form: CardForm }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { value: table, problem } = useGameModule(pack.game);
  const workshop = useMemo(() => {
    const mode = modes.find(({ id }) => id === pack.game);
    const family = modes.filter(({ family }) => family === mode?.family);
    return mode && table ? { pack, mode, family, form, Face: table.Face } : null;
  }, [pack, modes, form, table]);
  if (problem) return <MessagePage message={local(problem.text)} onRetry={() => location.reload()} />;
  if (!workshop) return <MessagePage busy message={t("setup.loading")} />;
  return (
    <WorkshopContext value={workshop}>
      <Workshop />
    </WorkshopContext>
  );
}

function ReadOnlyPack({ pack }: { pack: SavedPack }) {
  const { t } = useTranslation(["workshop", "shell"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const { run, problem } = useAction();
  const message = t("notOwn", { name: pack.name || t("shell:cards.untitled"), count: pack.rows.length });
  return (
    <MessagePage message={problem ? local(problem.text) : message}>
      <button
        type="button"
        className="button primary"
        onClick={() => run(async () => navigate(packPage(await createCopy(pack))))}
      >
        {t("makeCopy")}
      </button>
    </MessagePage>
  );
}
