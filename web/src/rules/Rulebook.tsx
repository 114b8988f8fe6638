import { useCallback, useDeferredValue, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useFetched } from "../hooks/useFetched";
import { useLanguage } from "../i18n";
import type { OpenRules } from "../ui/openRules";
import { RadioGroup } from "../ui/RadioGroup";
import { Page } from "./Page";

const FILES = import.meta.glob<string>("../../../docs/{rules,glossary}/*.md", { query: "?raw", import: "default" });
const PARTS = ["rules", "glossary"] as const;
const LONGEST_QUERY = 100;

async function read(name: string): Promise<Record<(typeof PARTS)[number], string>> {
  const [rules, glossary] = await Promise.all(PARTS.map((part) => FILES[`../../../docs/${part}/${name}.md`]?.()));
  if (!rules || !glossary) throw new Error(`There is no rulebook ${name}.`);
  return { rules, glossary };
}

export default function Rulebook({ opening }: { opening: OpenRules }) {
  const { t } = useTranslation();
  const language = useLanguage();
  const { game, rule } = opening;
  const article = useRef<HTMLElement>(null);
  const pages = useFetched(useCallback(() => read(language === "ko" ? `${game}.ko` : game), [game, language]));

  // Following a link to a rule leaves the search and the glossary.
  const fresh = { opening, part: "rules" as (typeof PARTS)[number], typed: "" };
  const [stored, setPlace] = useState(fresh);
  const place = stored.opening === opening ? stored : fresh;
  const query = useDeferredValue(place.typed.trim());
  const shown = query ? PARTS.toReversed() : [place.part];

  useEffect(() => {
    article.current?.scrollTo(0, 0);
    if (!pages.value || !opening.rule || query || place.part !== "rules") return;
    const number = article.current?.querySelector(`[data-rule="${CSS.escape(opening.rule)}"]`);
    const item = number?.closest<HTMLElement>("li");
    if (!item) return;
    item.setAttribute("aria-current", "true");
    item.tabIndex = -1;
    item.focus({ preventScroll: true });
    item.scrollIntoView({ block: item.offsetHeight > innerHeight / 2 ? "start" : "center" });
    return () => item.removeAttribute("aria-current");
  }, [pages.value, opening, query, place.part]);

  if (pages.problem) return <p role="alert">{t("rules.missing")}</p>;
  return (
    <>
      <search className="rules-tools">
        <input
          type="search"
          aria-label={t("rules.search")}
          placeholder={t("rules.search")}
          maxLength={LONGEST_QUERY}
          // biome-ignore lint/a11y/noAutofocus: it is what the panel was opened for, unless that is one rule
          autoFocus={!rule && matchMedia("(pointer: fine)").matches}
          value={place.typed}
          onChange={({ target }) => setPlace({ ...place, typed: target.value })}
        />
        <RadioGroup
          hideLegend
          legend={t("rules.title")}
          values={PARTS}
          value={place.typed.trim() ? undefined : place.part}
          label={(part) => t(part === "rules" ? "rules.title" : "rules.glossary")}
          onChange={(part) => setPlace({ opening, part, typed: "" })}
        />
      </search>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long page must scroll by keyboard */}
      <article ref={article} className="rulebook" tabIndex={0}>
        {pages.value &&
          shown.map((part) => <Page key={part} game={game} text={pages.value?.[part] ?? ""} query={query} />)}
        <p className="rules-nothing hint" role="status">
          {query && t("rules.nothing", { query })}
        </p>
      </article>
    </>
  );
}
