"""What each kind of slot in Gwent's wordings takes: the phrases of that category, and those of the ones listed.

A category that only Gwent has is defined here and nowhere else. Those of every game, such as `effect` and `target`,
are here only if Gwent adds to them.
"""

from collections.abc import Mapping

CATEGORIES: Mapping[str, tuple[str, ...]] = {
    # The whole text of a special card or a row effect.
    "instant": (),
    "ability": ("passive",),
    # An ability that works by itself.
    "passive": ("reaction",),
    # A passive that waits for an event.
    "reaction": (),
    # What follows "Ambush:".
    "ambush_reaction": ("reaction",),
    # A trigger that comes before a card's Deploy, which only an Ambush may have.
    "trap": (),
    # A trigger that holds only during its player's turn.
    "timed_trigger": (),
    "any_trigger": ("trigger", "timed_trigger"),
    # The start or the end of a turn, for a timer to count.
    "turn": (),
    "body": ("gated",),
    # Sentences under a keyword that is a condition.
    "gated": (),
    # Such a keyword, which may ask for a payment as Tribute does.
    "gate": ("state_gate",),
    # One that costs nothing.
    "state_gate": ("table_gate",),
    # One that looks at the table, and not at its own card.
    "table_gate": (),
    "scalable": ("numeric",),
    # An effect on cards that has an amount.
    "numeric": (),
    # Where a moved card goes.
    "way": (),
    "amount": ("derived",),
    # An amount that is worked out from a measure, such as half of it.
    "derived": (),
    "measure": ("simple_measure",),
    # A measure with no noun in it: this unit's stat, or its player's Coins.
    "simple_measure": (),
    # What a card's stat is compared with.
    "threshold": ("simple_measure",),
    "noun": ("kinds",),
    # One kind of card, or either of two.
    "kinds": ("kind",),
    # A noun that goes by what a card prints: its type, tag or name.
    "kind": (),
    # The name of a unit, an artifact or a special card.
    "name": ("title",),
    # The name of a special card.
    "title": (),
    # Several names joined by "or".
    "name_choice": (),
    "names": ("name", "name_choice"),
    "bare_names": ("title", "name_choice"),
    # What "spawn" makes, and what "create" offers.
    "made": (),
    "created": (),
    # The cards that a copy may be made of.
    "original": ("group", "pronoun"),
    "group": ("ranked",),
    "target": ("nearby", "pair", "by_name"),
    # Cards picked by a stat or by standing at an end of a row, with no question asked.
    "ranked": (),
    # The top or bottom cards of a pile.
    "stacked": (),
    # Cards picked by standing near another.
    "nearby": (),
    # One copy of a named card.
    "by_name": (),
    # Targets joined by "and". The first is `single`, and the rest are a `target_list`.
    "pair": (),
    "single": ("group", "pronoun", "nearby", "by_name"),
    "target_list": ("single", "pair"),
    # Hands, decks and graveyards.
    "piles": (),
    # A way to pick cards that asks nobody, so it can pick for the opponent too.
    "automatic_selector": ("ranked", "stacked"),
    # Any way to pick cards out of a pile.
    "pile_selector": ("group", "pronoun", "pair", "automatic_selector", "by_name"),
    # Cards picked from named piles.
    "in_pile": (),
    # Those, or a pronoun, for the verbs that take cards which are not on the board.
    "off_board": ("in_pile", "pronoun"),
    # Cards on the board or in a pile.
    "anywhere": ("target", "in_pile"),
    # Where a card comes into play: a row, or a place on one.
    "landing": ("rows",),
    # Any rows. Each category after it takes fewer: not "this row", then not a row picked by its power.
    "rows": ("some_rows",),
    "some_rows": ("plain_rows", "heavy_row"),
    "plain_rows": ("known_rows",),
    # A row picked by its power.
    "heavy_row": (),
    # A row that follows from where a card stands, such as the opposite row.
    "known_rows": (),
}
