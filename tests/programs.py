"""Random programs from a game's phrase table, and cards that carry them."""

import sampan
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, Word, all_slots
from sampan.cards.language.tree import is_filter, is_plain, narrowed, noun_of, tree_of
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.language.wording import slots_of
from sampan.effects.flow import Sentences
from sampan.effects.pronouns import That
from sampan.games.public import unwrap_game

# For each game: the places where text can stand, as a column and the rest of a sheet's row.
_GWENT = {"faction": "Neutral", "color": "bronze", "power": "", "provisions": 4, "tags": "Beast"}
_BETA = {"faction": "Neutral", "color": "bronze", "power": "", "rows": "", "tags": "Beast"}
_PIXEL = dict.fromkeys(("vanguard", "flank", "rear", "hand", "leader_text"), "")
_PIXEL |= {"attack": 2, "life": 4, "leader_name": "Chief", "leader_attack": 3, "leader_life": 15}
_PUNCH = {"health": 4, "attack": 2, "tags": "Hero"}
PLACES = {
    "gwent": [
        ("text", _GWENT | {"type": "unit", "power": 3}),
        ("text", _GWENT | {"type": "unit", "power": 5, "keyword_rules": "modern"}),
        ("text", _GWENT | {"type": "artifact"}),
        ("text", _GWENT | {"type": "special"}),
        ("text", _GWENT | {"type": "leader", "color": "leader", "provisions": 90}),
        ("text", _GWENT | {"type": "special", "keyword_rules": "modern"}),
    ],
    "gwent-beta": [
        ("text", _BETA | {"type": "unit", "power": 3}),
        ("text", _BETA | {"type": "unit", "power": 7, "rows": "ranged, siege"}),
        ("text", _BETA | {"type": "special"}),
        ("text", _BETA | {"type": "leader", "color": "leader", "power": 4}),
    ],
    "pixel-tactics": [(column, _PIXEL) for column in ("vanguard", "flank", "rear", "hand", "hand", "leader_text")],
    "one-punch": [
        ("text", _PUNCH | {"type": "unit", "cost": 1, "speed": 2}),
        ("text", _PUNCH | {"type": "unit", "cost": 3, "speed": 1}),
        ("text", _PUNCH | {"type": "nexus", "cost": "", "speed": "", "health": 15}),
    ],
}
_RECURSIVE_DEPTH = 5


class ProgramGenerator:
    def __init__(self, game_id):
        self.pool = unwrap_game(sampan.load(game_id)).pool
        self.language = self.pool.language
        self.table = self.language.table
        # Phrases to choose more often.
        self.favoured = set()

    def program(self, rng, column, row):
        """A program that means something in this place."""
        category, context = self.pool.spec.reading(row, column)
        while True:
            try:
                tree = self._value(rng, category, 0)
                # No wording gives "that" a noun with a clause.
                if all(is_plain(noun_of(inner)) for inner in tree.walk() if issubclass(inner.phrase, That)):
                    return self.language.bound(tree, context)
            except UnreadableText:
                continue

    def _value(self, rng, category, depth):
        if category in ("n", "count", "signed"):
            return rng.choice({"n": [0, 1, 1, 2, 3, 12], "count": [1, 1, 2, 3, 11], "signed": [-2, -1, 1, 3]}[category])
        words: list[Word] = {**self.table.vocabulary, **self.language.lexicon}.get(category)
        if words:
            return rng.choice(words).value
        phrases = [phrase for phrase in self.table.phrases_in(category) if self._can_fill(all_slots(phrase))]
        if depth > _RECURSIVE_DEPTH or rng.random() < 0.3:
            phrases = [phrase for phrase in phrases if not self._recurs(phrase, category)] or phrases
        elif self.favoured and Sentences in phrases and rng.random() < 0.3:
            # Many phrases refer to an earlier sentence.
            phrases = [Sentences]
        elif self.favoured and rng.random() < 0.5:
            wanted = {phrase.category for phrase in self.favoured}
            leading = [phrase for phrase in phrases if not wanted.isdisjoint(self._inner_categories(phrase))]
            phrases = [phrase for phrase in phrases if phrase in self.favoured] or leading or phrases
        phrase = rng.choice(phrases)
        worded = len(all_slots(phrase)) - len(phrase.hidden_slots)
        fullest = [slots for slots in map(slots_of, phrase.en) if len(slots) == worded and self._can_fill(slots)]
        slots = rng.choice(list(dict.fromkeys(fullest))) if any(slot.takes for slot in fullest[0]) else fullest[0]
        names = {slot.name: slot.category for slot in slots}
        parts = {name: self._value(rng, inner, depth + 1) for name, inner in names.items()}
        if "keyword" in parts and "n" in parts:
            parts["n"] = rng.randint(1, 3) if "{n}" in self.language.keywords.rows[parts["keyword"]].means else 0
        tree = tree_of(phrase, parts)
        return (narrowed(noun_of(tree), tree) or noun_of(tree)) if is_filter(tree) else tree

    def _can_fill(self, slots):
        """False if a slot takes what this game has none of, as a keyword does where no pack defines one."""
        words = self.language.lexicon
        slots = [slot.category for slot in slots]
        gates = words["condition_keyword"] or {"gate", "state_gate"}.isdisjoint(slots)
        return gates and all(words[category] for category in slots if category in KEYWORD_SLOTS)

    def _recurs(self, phrase, category):
        return phrase.category in self._inner_categories(phrase)

    def _inner_categories(self, phrase):
        slots = {slot.category for wording in phrase.en for slot in slots_of(wording)}
        return {category for slot in slots for category in self.table.categories_in(slot)}

    def card(self, rng, name):
        column, row = rng.choice(PLACES[self.pool.spec.cards_id])
        text = self.language.print(self.program(rng, column, row))[rng.choice(("en", "ko"))]
        return {"name": name, **row, column: text}
