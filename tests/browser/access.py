"""Checks that a page serves everyone."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

RUN_AXE = """async () => {
  // Text that is still fading in has too little contrast.
  const passing = document.getAnimations().filter((each) => each.effect.getTiming().iterations !== Infinity);
  await Promise.allSettled(passing.map((each) => each.finished));
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""

# Buttons are 44 pixels each way. Nine cards share a row, so a card or place may be 32 wide, if its area is as large.
TOO_SMALL = """(selector) => [...document.querySelectorAll(selector)].filter((element) => {
  const [width, height] = [element.offsetWidth, element.offsetHeight];
  const least = element.matches(".spot") ? 32 : 44;
  return width > 0 && (Math.min(width, height) < least || width * height < 44 * 44);
}).map((each) => `${each.className} ${each.dataset.kind ?? ''}: ${each.offsetWidth} x ${each.offsetHeight}`)"""

# Text that is ended with an ellipsis, or that spills out of its element.
TRUNCATED_TEXT = """async (selector) => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const all = [...document.querySelectorAll(selector)];
  if (!all.length) throw new Error(`Nothing matches ${selector}`);
  return all
    .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
    .map((each) => each.textContent);
}"""

# The words that begin on one line and end on the next.
BROKEN_WORDS = """async (selector) => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const all = [...document.querySelectorAll(selector)];
  if (!all.length) throw new Error(`Nothing matches ${selector}`);
  const texts = all.flatMap((each) => [each, ...each.querySelectorAll("*")]).flatMap((each) => [...each.childNodes]);
  return texts.filter((node) => node instanceof Text).flatMap((text) =>
    [...text.data.matchAll(/\\p{L}+/gu)].filter(({ index, 0: word }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
    }).map(([word]) => word));
}"""


def axe_violations(page):
    """The serious and critical problems that axe finds on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        # The page's own policy would refuse a script tag.
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN_AXE)


def truncated_text(page, selector):
    return page.evaluate(TRUNCATED_TEXT, selector)


def broken_words(page, selector):
    return page.evaluate(BROKEN_WORDS, selector)


def small_touch_targets(page, within="body"):
    return page.evaluate(TOO_SMALL, f"{within} :is([data-lit], .button, .icon-button, .pt-tab)")
