import { useCallback, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { listModes } from "../api/http";
import type { CardForm, Mode, SavedPack } from "../api/schema";
import { useLocal } from "../i18n";
import { forgetPack, keptPack } from "../packs/kept";
import { useGameModule } from "../table/useGameModule";
import { Interlude } from "../ui/Interlude";
import { ProblemText } from "../ui/ProblemText";
import { useAction } from "../useAction";
import { useFetched } from "../useFetched";
import { packPage, showForm } from "./api";
import { ShopContext } from "./context";
import { keepCopy } from "./keeping";
import { type OpenPack, openPack, unsavedPack } from "./openPack";
import { Workshop } from "./Workshop";
import "../decks/strings";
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
      <Interlude message={local(problem.text)} onRetry={() => location.reload()}>
        <Rescue id={id} />
        {keptPack(id) && (
          <button type="button" className="button" onClick={forget}>
            {t("home.drop")}
          </button>
        )}
      </Interlude>
    );
  }
  if (!value) return <Interlude busy message={t("setup.loading")} />;
  const { pack, open, modes, form } = value;
  return open ? <Dressed pack={open} modes={modes} form={form} /> : <SomeoneElses pack={pack} />;
}

/** Saves the unsaved cards of a pack that does not open, perhaps because it has been deleted. */
function Rescue({ id }: { id: string }) {
  const { t } = useTranslation("workshop");
  const [, navigate] = useLocation();
  const { run, problem } = useAction();
  const [kept, left] = [keptPack(id), unsavedPack(id)];
  if (!kept || !left) return null;
  const copy = async () => navigate(packPage(await keepCopy({ ...left, id, game: kept.game }, left.parts)));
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
function Dressed({ pack, modes, form }: { pack: OpenPack; modes: Mode[]; form: CardForm }) {
  const { t } = useTranslation();
  const local = useLocal();
  const { value: table, problem } = useGameModule(pack.game);
  const shop = useMemo(() => {
    const mode = modes.find(({ id }) => id === pack.game);
    const family = modes.filter(({ family }) => family === mode?.family);
    return mode && table ? { pack, mode, family, form, Face: table.Face } : null;
  }, [pack, modes, form, table]);
  if (problem) return <Interlude message={local(problem.text)} onRetry={() => location.reload()} />;
  if (!shop) return <Interlude busy message={t("setup.loading")} />;
  return (
    <ShopContext value={shop}>
      <Workshop />
    </ShopContext>
  );
}

function SomeoneElses({ pack }: { pack: SavedPack }) {
  const { t } = useTranslation(["workshop", "shell"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const { run, problem } = useAction();
  const message = t("notOwn", { name: pack.name || t("shell:cards.untitled"), count: pack.rows.length });
  return (
    <Interlude message={problem ? local(problem.text) : message}>
      <button
        type="button"
        className="button primary"
        onClick={() => run(async () => navigate(packPage(await keepCopy(pack))))}
      >
        {t("makeCopy")}
      </button>
    </Interlude>
  );
}
