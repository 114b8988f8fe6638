"""Plays any table to its result in few moves, by mouse, by touch or by keys alone."""

_ROW = ":is(.pt-table > .pt-unit[data-side=mine], [data-me]) [data-current]"
_ANYTHING = ["[data-lit=target], [data-lit=place]", "[data-lit=button]:not([data-insist])", "[data-lit]"]
# What it would touch, best first: with a card picked up, and with none.
PREFERENCES = {
    # Two units a round, and then it passes.
    "gwent": (
        ["[data-lit=target], [data-lit=place]", ".choice-menu [data-lit]", *_ANYTHING],
        [
            "[data-lit=target], [data-lit=place], [data-kind=keep], [data-kind=end][data-lit]",
            ":root:has(.gw-side[data-side=mine] .gw-spot ~ .gw-spot) [data-kind=pass][data-lit]",
            ".gw-hand [data-lit], .picker [data-lit]",
            *_ANYTHING,
        ],
    ),
    # It attacks if it can, else recruits, else draws or passes.
    "pixel-tactics": (
        [
            "[data-kind=pick], [data-kind=leader]",
            ".pt-unit[data-side=theirs] [data-lit=target]",
            ":root:has(.pt-hand [data-picked]) [data-lit=place]",
            "[data-picked]",
        ],
        [
            ":is(.pt-pack, .pt-leaders) [data-lit=card]",
            f":root:not(:has(.pt-ceasefire)) {_ROW} [data-lit=card]:has(.pt-fighter)",
            f":root:has({_ROW} .pt-empty) .pt-hand [data-lit=card]",
            *_ANYTHING,
        ],
    ),
    # It attacks and advances with whatever is picked, and then finishes it.
    "one-punch": (
        ["[data-lit=target]", "[data-lit=place]", "[data-kind=finish]", *_ANYTHING],
        ["[data-kind=decline]", "[data-lit=card]", *_ANYTHING],
    ),
}

NEXT_TOUCH = """([preferences, aims]) => {
  const { status, decision } = document.querySelector(".table-page")?.dataset ?? {};
  if (status !== "asked") return status === "over" && "over";
  if (window.tried?.decision !== decision) window.tried = { decision, handles: new Set() };
  const [holding, free] = preferences[document.documentElement.dataset.game];
  const wanted = document.querySelector("[data-picked]") ? [...aims, ...holding] : free;
  for (const element of wanted.flatMap((selector) => [...document.querySelectorAll(selector)])) {
    const { lit, picked, handle } = element.dataset;
    const picksUp = lit === "card" && !picked;
    const box = element.getBoundingClientRect();
    const point = [0.5, 0.15, 0.85]
      .map((part) => [box.x + box.width * part, box.y + box.height * part])
      .find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    if (!point || (picksUp && tried.handles.has(handle))) continue;
    if (picksUp) tried.handles.add(handle);
    window.preferred = element;
    return point;
  }
}"""
# The key that brings the focus nearer to the preferred element, or presses it.
NEXT_KEY = """() => {
  const [here, there] = [document.activeElement, preferred].map((each) => each.getBoundingClientRect());
  if (document.activeElement === preferred) return "Enter";
  const east = there.x + there.width / 2 - here.x - here.width / 2;
  const south = there.y + there.height / 2 - here.y - here.height / 2;
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? "ArrowRight" : "ArrowLeft";
  return south > 0 ? "ArrowDown" : "ArrowUp";
}"""
MOST_ARROWS, MOST_TABS = 12, 80
ENEMY_LEADER = "[data-side=theirs] [data-lit=target]:has([data-leader])"


def press_preferred(page):
    for presses in range(MOST_ARROWS + MOST_TABS):
        key = page.evaluate(NEXT_KEY)
        page.keyboard.press("Tab" if presses >= MOST_ARROWS and key != "Enter" else key)
        if key == "Enter":
            return
    raise AssertionError(f"No key reaches {page.evaluate('preferred.outerHTML')[:300]}")


def play_until(player, aims=(), done=lambda: False, by_keys=False):
    """Gives the result, if the match ends first. `aims` are what it would most like to attack."""
    for _ in range(1500):
        point = player.page.wait_for_function(NEXT_TOUCH, arg=[PREFERENCES, list(aims)]).json_value()
        if point == "over":
            return player.page.locator("[data-result]").get_attribute("data-result")
        if done():
            return None
        if by_keys:
            press_preferred(player.page)
        else:
            player.tap(point)
    raise AssertionError("The match does not end.")
