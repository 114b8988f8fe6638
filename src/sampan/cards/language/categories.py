"""What each kind of slot takes in every game: the phrases of that category, and those of the ones listed."""

from collections.abc import Mapping

SHARED_CATEGORIES: Mapping[str, tuple[str, ...]] = {
    "text": ("ability",),
    "ability": ("passive",),
    # An ability that works by itself, and one of those that waits for an event.
    "passive": ("reaction",),
    "reaction": (),
    "any_trigger": ("trigger", "timed_trigger"),
    # A trigger that holds only during its player's turn.
    "timed_trigger": (),
    # The start or the end of a turn, for a timer to count.
    "turn": (),
    "body": ("sentence", "gated"),
    # Sentences under a keyword that is a condition. That may ask for a payment, unless it is a `state_gate`.
    "gated": (),
    "gate": ("state_gate",),
    "state_gate": (),
    "sentence": ("clause",),
    "clause": ("effect",),
    "effect": ("scalable",),
    # An effect that "for each" can multiply, and one of those that has an amount.
    "scalable": ("numeric",),
    "numeric": (),
    # The options of a "choose one".
    "options": (),
    # What an "if" takes. "And" and "or" do not mix, since nobody could tell how they group.
    "test": ("positive", "negation"),
    "positive": ("condition", "conjunction", "disjunction"),
    "conjunct": ("condition", "conjunction"),
    "disjunct": ("condition", "disjunction"),
    # The cards that a condition asks about.
    "tested": ("pronoun", "any_of"),
    "amount": ("measure", "derived"),
    # An amount that is worked out from a measure, such as half of it.
    "derived": (),
    "measure": ("simple_measure",),
    # A measure with no noun in it.
    "simple_measure": (),
    # What a card's stat is compared with.
    "threshold": ("simple_measure",),
    # What "for each" counts: cards, or the points of a measure.
    "tally": ("counted", "points"),
    "counted": ("noun",),
    "noun": ("kinds",),
    # A noun that says no more than a kind and a side.
    "plain_noun": ("noun",),
    # One kind of card, or either of two.
    "kinds": ("kind",),
    # A noun that goes by what a card prints: its type, tag or name.
    "kind": (),
    "target": ("group", "pronoun", "nearby", "pair"),
    "group": ("ranked",),
    # Cards picked by a stat or by their place, with no question asked.
    "ranked": (),
    # Cards picked by standing near another.
    "nearby": (),
    # Targets joined by "and". The first is `single`, and the rest are a `target_list`.
    "pair": (),
    "single": ("group", "pronoun", "nearby"),
    "target_list": ("single", "pair"),
    # The cards that a stat may be read from, or a copy made of.
    "original": ("group", "pronoun"),
    # The top or bottom cards of a pile.
    "stacked": (),
    # A way to pick cards that asks nobody, so it can pick for the opponent too.
    "automatic_selector": ("ranked", "stacked"),
    # Any way to pick cards out of a pile.
    "pile_selector": ("group", "pronoun", "pair", "automatic_selector"),
    # Cards picked from named piles; those or a pronoun; and those or any cards in play.
    "in_pile": (),
    "off_board": ("in_pile", "pronoun"),
    "anywhere": ("target", "in_pile"),
}
