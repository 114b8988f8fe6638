"""A printed card as numbers: its cells, and what the phrases of its text do. Nothing here names a card.

A feature lists phrases by class name, with `Opponent` before it where the opponent acts, and `InPile` after it for an
effect on a pile. A phrase that is added later goes into an existing feature, or `other`.
"""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree
from sampan.effects.players import EACH_PLAYER, OPPONENT
from sampan.engine.card import Face
from sampan.engine.encoder import LARGEST_INPUT
from sampan.engine.phrase import Amount, Condition, Effect, Trigger

LARGEST_PRINTED = 99
_TAG_GROUPS = 8
_JOINING = "Sentences And Then Choose Gated Options Former MayPay"
_SIZE_SLOTS = ("amount", "n", "count", "signed")

# Features that count their phrases, whatever numbers those have.
_REACH = {
    "chosen": "Chosen UpTo InChosenLine ChosenRow Distinct UpToDistinct ChosenLeader InLineOfBothUnits",
    "random": "AtRandom RandomRow",
    "each": "Each Yours Neighbours BothLeaders InChosenLine EachRow AllRows AllTied AllCopies AtBothEnds "
    "InLineOfBothUnits",
    "self": "Self ThisNexus WatchedSelf",
    "enemy": "Enemy Attacker Defender",
    "allied": "Allied Yours",
    "adjacent": "Adjacent Neighbours Beside NeighboursOfIt NeighboursOf NextTo Behind Ahead",
    "optional": "May MayPay Tribute",
}
_BY_KIND = ("triggered", "conditional", "variable", "other")


def _size(tree: Tree) -> int:
    """The number in a phrase, or 1 if it has none or one that play decides."""
    for slot in _SIZE_SLOTS:
        value = tree.part(slot)
        if isinstance(value, Tree):
            value = value.part("n") if value.phrase.__name__ == "Number" else None
        if isinstance(value, int):
            return value
    return 1


@dataclass(frozen=True)
class CardFeatures:
    cells: Mapping[str, Callable[[CardDefinition], int]]
    # The text columns, each with the prefix of its features' names.
    columns: Mapping[str, str]
    # Features that add up the numbers in their phrases. A negative number goes to `lowers` instead.
    summed: Mapping[str, str]
    # For each view of a card, the columns in each of its groups of text, such as those that work and those to come.
    views: Mapping[int, Sequence[Sequence[str]]]
    # Whether an effect on a pile counts as one phrase, with the number of its cards as its size.
    joins_piles: bool = True

    @cached_property
    def of_text(self) -> list[str]:
        return [*self.summed, "lowers", *_REACH, *_BY_KIND]

    @cached_property
    def of_card(self) -> list[str]:
        return ["cards", *self.cells, *(prefix + name for prefix in self.columns.values() for name in self.of_text)]

    @cached_property
    def of_view(self) -> list[str]:
        groups = range(len(self.views[0]))
        return ["cards", *self.cells, *(f"{name}_{group}" for group in groups for name in self.of_text)]

    def view(self, face: Face, view: int) -> list[float]:
        """What the bots' network is told of a face where it lies. All is 0 for one that stands for a hidden card."""
        card = face.definition
        if not isinstance(card, CardDefinition):
            return [0.0] * len(self.of_view)
        numbers = [1, *(cell(card) for cell in self.cells.values())]
        for columns in self.views[view]:
            texts = [self.text(card.programs[column]) for column in columns] or [self.text(None)]
            numbers += map(sum, zip(*texts, strict=True))
        return [scaled(number) for number in numbers]

    def card(self, card: CardDefinition) -> list[int]:
        cells = [min(max(cell(card), 0), LARGEST_PRINTED) for cell in self.cells.values()]
        return [1, *cells, *(number for column in self.columns for number in self.text(card.programs[column]))]

    def text(self, text: Tree | None) -> list[int]:
        found = dict.fromkeys(self.of_text, 0)
        for tree, name, size in self._counted(text) if text else ():
            summed, reaches = self._summed_of.get(name, ()), _REACH_OF.get(name, ())
            for feature in summed:
                found[feature if size >= 0 else "lowers"] += max(abs(size), 1)
            for feature in (*reaches, *_kinds(tree, bool(summed or reaches))):
                found[feature] += 1
        return [min(number, LARGEST_PRINTED) for number in found.values()]

    def _counted(self, text: Tree) -> Iterator[tuple[Tree, str, int]]:
        """Each phrase that counts, with the name that features list it by, and its size."""
        pending = [text]
        while pending:
            tree = pending.pop()
            name, parts = tree.phrase.__name__, {slot: part for slot, part in tree.parts if isinstance(part, Tree)}
            keyword, player = str(tree.part("keyword")).partition("|")[0], tree.part("player")
            cards = parts.get("target", tree).part("pile_selector") or parts.get("group")
            if self.joins_piles and isinstance(cards, Tree):
                yield tree, f"{name}InPile", _size(cards)
                continue
            if keyword in self._summed_of or (tree.phrase.hidden_slots and issubclass(tree.phrase, Condition)):
                yield tree, keyword, 1
                continue
            gives = parts["modifier"].part("text") if "modifier" in parts else None
            if isinstance(gives, Tree) and gives.phrase.__name__ == "Spell":
                # A given spell counts as the spell alone.
                pending += parts.values()
                continue
            if player != OPPONENT:
                yield tree, name, _size(tree)
            if player in (OPPONENT, EACH_PLAYER):
                yield tree, f"Opponent{name}", _size(tree)
            pending += parts.values()

    @cached_property
    def _summed_of(self) -> dict[str, list[str]]:
        return _by_phrase(self.summed)


def scaled(number: int) -> float:
    """That a card has a feature at all counts for more than one more of it."""
    return min(0.35 + 0.15 * number, LARGEST_INPUT) if number > 0 else 0.0


def _by_phrase(features: Mapping[str, str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for feature, phrases in features.items():
        for phrase in phrases.split():
            found.setdefault(phrase, []).append(feature)
    return found


_REACH_OF = _by_phrase(_REACH)


def _kinds(tree: Tree, is_listed: bool) -> Sequence[str]:
    phrase, name = tree.phrase, tree.phrase.__name__
    if issubclass(phrase, Trigger):
        return ["triggered"]
    if issubclass(phrase, Condition):
        return ["conditional"]
    if (issubclass(phrase, Amount) and name != "Number") or "ForEach" in name:
        return ["variable"]
    is_joint = name in _JOINING.split() or phrase.category == "sentence"
    return ["other"] if issubclass(phrase, Effect) and not is_listed and not is_joint else []


def number_in(column: str) -> Callable[[CardDefinition], int]:
    return lambda card: card.values.get(column) or 0


def one_of(column: str, *words: str) -> dict[str, Callable[[CardDefinition], int]]:
    def is_word(word: str) -> Callable[[CardDefinition], int]:
        return lambda card: int(card[column] == word)

    return {f"is_{word}": is_word(word) for word in words}


def tag_groups() -> dict[str, Callable[[CardDefinition], int]]:
    """Packs bring tags of their own, so a tag's checksum says in which of a few features it counts."""

    def in_group(group: int) -> Callable[[CardDefinition], int]:
        return lambda card: sum(zlib.crc32(tag.encode()) % _TAG_GROUPS == group for tag in card["tags"])

    return {f"tags_{group}": in_group(group) for group in range(_TAG_GROUPS)}
