import { memo } from "react";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { openRules } from "../ui/openRules";
import { filterByWords, linkRules } from "./remarkPlugins";

/** A page of the docs, or what it has of some words. */
export const Page = memo(({ game, text, query }: { game: string; text: string; query: string }) => {
  const components: Components = {
    // A narrow panel scrolls a wide table, which a keyboard must be able to do too.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
    table: ({ children }) => <table tabIndex={0}>{children}</table>,
    a({ href, node, children }) {
      const rule = node?.properties.dataRuleLink;
      if (typeof rule === "string") {
        return (
          <button type="button" className="link" data-rule-link={rule} onClick={() => openRules(game, rule)}>
            {children}
          </button>
        );
      }
      // The other files of the repository are not served, so links to them would lead nowhere.
      if (!href?.startsWith("https://")) return children;
      return (
        <a href={href} target="_blank" rel="noreferrer">
          {children}
        </a>
      );
    },
  };
  const words = query.split(/\s+/).filter(Boolean);
  return (
    <Markdown
      skipHtml
      remarkPlugins={[[remarkGfm, { singleTilde: false }], linkRules, [filterByWords, words]]}
      components={components}
    >
      {text}
    </Markdown>
  );
});
