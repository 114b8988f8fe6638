"""What each kind of slot in Gwent's wordings takes: the phrases of that category, and those of the ones listed.

A category that only Gwent has is defined here and nowhere else. Those of every game, such as `effect` and `target`,
are here only if Gwent adds to them.
"""

from collections.abc import Mapping

CATEGORIES: Mapping[str, tuple[str, ...]] = {
    # The whole text of a special card or a row effect.
    "instant": (),
    # What follows "Ambush:".
    "ambush_reaction": ("reaction",),
    # A trigger that comes before a card takes effect, which only an Ambush may have.
    "trap": (),
    # Where a moved card goes.
    "way": (),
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
    # One copy of a named card.
    "by_name": (),
    "target": ("by_name",),
    "single": ("by_name",),
    "pile_selector": ("by_name",),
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
    "ability": ("card_keyword", "gated_passive", "off_board_passive", "placed", "growth"),
    # A keyword that may follow a gate.
    "growth": (),
    # A keyword that a card of any type may have, and what may come before a special's effect.
    "card_keyword": (),
    "special_opening": ("card_keyword", "off_board_passive"),
    "off_board_passive": (),
    # An ability that works by itself: under a gate, on a row or in a pile, and where either may stand.
    "gated_passive": (),
    "placed": (),
    "placed_passive": ("passive", "placed", "growth"),
    "chapter_passive": ("passive", "gated_passive"),
    # A gate that is also a trigger, and one that only "instead" may follow.
    "threshold_gate": (),
    "state_gate": ("threshold_gate",),
    "deathblow_gate": (),
    "amending_gate": ("gate", "deathblow_gate"),
    # "As soon as" something holds.
    "state_trigger": (),
    # A sentence that raises a number for now.
    "raise": (),
    "sentence": ("raise",),
    # Any amount but a plain number.
    "worked_out": ("measure", "derived"),
    # What a copy is made of.
    "original": ("nearby",),
    "copied": ("original", "in_pile"),
    # What damage or a boost comes from, and a card in an event that is not this one.
    "cause": ("noun",),
    "watched_other": (),
    "infusion": (),
    "rule_change": (),
    "weathers": (),
    # Statuses joined by "or", and the last of them.
    "statuses": (),
    "last_status": (),
}
