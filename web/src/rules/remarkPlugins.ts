/** Remark plugins that search a rulebook, and link the rules that it mentions. */
import type { ListItem, Nodes, Root, RootContent } from "mdast";
import { findAndReplace, type RegExpMatchObject, type ReplaceFunction } from "mdast-util-find-and-replace";
import { toString as textOf } from "mdast-util-to-string";

const RULE_NUMBER = /\b[A-Z]{2}-\d+\b/g;

/** Straight and curly quotes are found alike, and a rule's number finds no longer one. */
const patternOf = (word: string) =>
  word
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/['’]/g, "['’]")
    .replace(/\d$/, "$&(?!\\d)");

/** Leaves the passages that have every word, under their headings, and marks the words. */
export function filterByWords(words: string[]) {
  const patterns = words.map((word) => new RegExp(patternOf(word), "i"));
  const has = (...nodes: Nodes[]) => patterns.every((each) => each.test(nodes.map((node) => textOf(node)).join(" ")));

  function matchingItem(item: ListItem): ListItem[] {
    const own = item.children.filter(({ type }) => type !== "list");
    if (has(...own)) return [item];
    const inner = item.children.flatMap((child) => (child.type === "list" ? matchingBlocks(child) : []));
    return inner.length ? [{ ...item, children: [...own, ...inner] as ListItem["children"] }] : [];
  }

  function matchingBlocks(block: RootContent): RootContent[] {
    if (block.type === "list") {
      const children = block.children.flatMap(matchingItem);
      return children.length ? [{ ...block, children }] : [];
    }
    if (block.type === "table") {
      const children = block.children.filter((row, index) => index === 0 || has(...row.children));
      return children.length > 1 ? [{ ...block, children }] : [];
    }
    return block.type !== "html" && has(block) ? [block] : [];
  }

  return (tree: Root) => {
    if (!words.length) return;
    const sections: RootContent[][] = [];
    for (const block of tree.children) {
      if (block.type === "heading") sections.push([block]);
      else sections.at(-1)?.push(block);
    }
    tree.children = sections.flatMap(([heading, ...body]) => {
      if (heading?.type !== "heading" || heading.depth === 1) return [];
      const matching = has(heading) ? body : body.flatMap(matchingBlocks);
      return matching.length ? [heading, ...matching] : [];
    });
    findAndReplace(tree, [
      new RegExp(words.map(patternOf).join("|"), "gi"),
      (value: string) => ({ type: "emphasis", data: { hName: "mark" }, children: [{ type: "text", value }] }),
    ]);
  };
}

/** A rule's own number is bold, and gets `data-rule`. Any other mention becomes a link with `data-rule-link`. */
export function linkRules() {
  const replace: ReplaceFunction = (value: string, { stack }: RegExpMatchObject) => {
    const parent = stack.at(-2);
    if (parent?.type === "strong") {
      parent.data = { hProperties: { dataRule: value } };
      return false;
    }
    return {
      type: "link",
      url: "",
      data: { hProperties: { dataRuleLink: value } },
      children: [{ type: "text", value }],
    };
  };
  return (tree: Root) => findAndReplace(tree, [RULE_NUMBER, replace]);
}
