import { useCallback, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { listModes } from "../api/http";
import type { Mode } from "../api/schema";
import { packInUse, savedSetup } from "../home/setup";
import { useLocal } from "../i18n";
import { useGameModule } from "../table/useGameModule";
import { Interlude } from "../ui/Interlude";
import { useFetched } from "../useFetched";
import { type Draft, deckAddress, draftOf, showDeck } from "./api";
import { Builder } from "./Builder";
import { forgetDeck, keptDeck } from "./kept";
import "./strings";
import "./styles/page.css";
import "./styles/gallery.css";
import "./styles/panel.css";
import "./styles/themes.css";
import "./styles/phone.css";

interface Address {
  game: string;
  id?: string;
}

/** A new deck gets its address when it is first saved, and must stay on screen as it is. */
export default function DeckPage({ game, id }: Address) {
  const [, navigate] = useLocation();
  const [shown, setShown] = useState({ game, id, visit: 0 });
  const justSaved = useRef<{ id: string; visit: number }>(undefined);
  if (shown.game !== game || shown.id !== id) {
    const stays = id !== undefined && id === justSaved.current?.id && shown.visit === justSaved.current.visit;
    setShown({ game, id, visit: shown.visit + (stays ? 0 : 1) });
  }
  const onSaved = useCallback(
    (id: string) => {
      justSaved.current = { id, visit: shown.visit };
      navigate(deckAddress(game, id), { replace: true });
    },
    [game, navigate, shown.visit],
  );
  return <Opening key={shown.visit} game={shown.game} id={shown.id} onSaved={onSaved} />;
}

function blankDraft(mode: Mode): Draft {
  const setup = savedSetup(mode);
  const pack = packInUse(setup) ?? null;
  return { game: mode.id, name: "", cards: {}, options: {}, pack, alone: pack !== null && setup.cards === "imported" };
}

function Opening({ onSaved, ...address }: Address & { onSaved(id: string): void }) {
  const { t } = useTranslation(["decks", "shell"]);
  const local = useLocal();
  const [, navigate] = useLocation();
  const [{ game, id }] = useState(address);
  const { value, problem } = useFetched(
    useCallback(() => Promise.all([listModes(), id === undefined ? undefined : showDeck(id)]), [id]),
  );
  const [modes = [], saved] = value ?? [];
  const table = useGameModule(saved?.game ?? game);
  const kept = id === undefined ? undefined : keptDeck(id);
  const failure = problem ?? table.problem;

  if (failure) {
    const forget = () => {
      forgetDeck(id ?? "");
      navigate("/");
    };
    return (
      <Interlude message={local(failure.text)} onRetry={() => location.reload()}>
        {kept && (
          <button type="button" className="button" onClick={forget}>
            {t("shell:home.drop")}
          </button>
        )}
      </Interlude>
    );
  }
  if (!value || table.value === undefined) return <Interlude busy message={t("shell:setup.loading")} />;
  const mode = modes.find((each) => each.id === (saved?.game ?? game));
  if (!mode?.deck_game || !table.value) return <Interlude message={t("shell:problem.noPage")} />;
  return (
    <Builder
      mode={mode}
      family={modes.filter(({ family }) => family === mode.family)}
      Face={table.value.Face}
      first={saved ? draftOf(saved) : blankDraft(mode)}
      opened={saved && { id: saved.id, revision: saved.revision, token: kept?.token }}
      onSaved={onSaved}
    />
  );
}
