"""What a table must keep on a phone, whatever else is open."""

from .player import BROWSER_PHONES

# A square of One-Punch, a slot of Pixel Tactics or a row of Gwent.
SQUARES = ".op-square, .pt-row:not(.pt-walls) .pt-slot > .spot, .gw-lane"
ALWAYS_IN_VIEW = ".table-hand .spot, .table-buttons .button, .prompt-bar, .strip button, .advice-strip button"

FAULTS = """async ([squares, inView]) => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }));
  const faults = [];
  const note = (element, fault) => faults.push(`${innerWidth} x ${innerHeight}: ${element.className} ${fault}`);
  if (!shown(squares).length || !shown(".table-hand .spot").length) note(document.body, "has no board or no hand");
  for (const square of shown(squares)) {
    const { width, height } = square.getBoundingClientRect();
    if (Math.min(width, height) < 39.9) note(square, `is ${width} x ${height}`);
  }
  for (const element of [...shown(squares), ...shown(inView)]) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) note(element, "is off screen");
    else if (!element.contains(over) && !over?.closest(".op-piece")) note(element, `is under ${over?.className}`);
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) note(document.body, "scrolls");
  return [...new Set(faults)];
}"""


def phone_faults(page):
    """Squares under 40 pixels, and whatever must be in view but is off screen or covered."""
    return page.evaluate(FAULTS, [SQUARES, ALWAYS_IN_VIEW])


def on_every_phone(page, find=phone_faults):
    """All that `find` gives at each size. The page then has its own size again."""
    own, found = page.viewport_size, []
    for screen in BROWSER_PHONES:
        page.set_viewport_size(screen)
        found += find(page)
    page.set_viewport_size(own)
    return found
