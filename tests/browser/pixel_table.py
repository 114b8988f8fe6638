"""Getting to a Pixel Tactics table, in any mode."""

import itertools

from playwright.sync_api import expect

HAND = ".pt-hand [data-handle]"


def at_first_turn(visit, game="pixel-tactics", patch_pushes=None, **how):
    player = visit(home=False, **how)
    if patch_pushes:
        player.patch_pushes(patch_pushes)
    player.start_by_api(game)
    for selector in (".pt-leaders [data-lit]", "[data-kind=leader]"):
        thing = player.page.locator(selector).first
        thing.tap() if player.touch else thing.click()
    expect(player.page.locator("[data-kind=pass]")).to_have_attribute("data-lit", "button")
    player.answers.clear()
    return player


def answer(player, selector):
    """Touches what finishes a move, and waits until the table asks for the next."""
    table = player.page.locator(".table-page")
    decision = table.get_attribute("data-decision")
    player.page.click(selector)
    expect(table).not_to_have_attribute("data-decision", decision)
    player.wait_until_asked()


def fill_table(table):
    """Fills both grids and reserves, and puts eight cards in each hand."""
    view = table["view"]
    if view["phase"] != "play":
        return
    dealt = itertools.cycle([card for card in view["seats"][table["seat"]]["hand"] if card])
    cards = ({**card, "handle": handle} for handle, card in enumerate(dealt, 1000))
    for seat in view["seats"]:
        hurt = {**seat["grid"][1][1], "leader": False, "damage": 12, "life": 10, "doomed": True, "spent": True}
        seat["grid"] = [[fighter or {**hurt, **next(cards)} for fighter in row] for row in seat["grid"]]
        seat["reserve"] = [{"kind": "operation", "name": "", "card": next(cards), "markers": 4} for _ in range(3)]
        seat["discard"] = list(itertools.islice(cards, 2))
        seat["hand"] += itertools.islice(cards, 8 - len(seat["hand"]))
