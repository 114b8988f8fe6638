"""What a deck builder needs from a game: ways to sort its cards, the limits on a deck, and how to finish one."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from sampan.cards.decks.deck import lines_of
from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.cards.packs.card_pool import CardPool
from sampan.engine.api.errors import Error
from sampan.engine.rng import Rng
from sampan.engine.ui.view_types import OptionValue
from sampan.i18n.text import Text, bilingual, joined, localized

# How much chance counts beside a perfect fit, so that finishing one draft twice gives two decks.
_NOISE = 0.35
_NOISE_STEPS = 1000
# A pack may have thousands, of which none gives a legal deck.
_MOST_HEADS_TRIED = 40


@dataclass(frozen=True)
class Limit:
    """How much a deck has of something, and how much it must and may have."""

    label: Text
    used: int
    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Facet:
    """Something to filter cards by. `of` gives a card's values."""

    key: str
    label: Text
    of: Callable[[CardDefinition], Iterable[Text]]


@dataclass(frozen=True)
class Archetype:
    """How many of a deck's cards serve each of two ways to play, and what that makes it."""

    left: tuple[Text, int]
    right: tuple[Text, int]
    verdict: Text


def capitalised(text: Text) -> Text:
    return bilingual(text["en"][:1].upper() + text["en"][1:], text["ko"])


class DeckBuilder:
    """A game's help with building a deck.

    A deck's *head* is its leader or nexus, its *side card* is its stratagem, and its *body* is every copy of its other
    cards.
    """

    # The options that change which decks are legal.
    deck_options: ClassVar[Sequence[str]] = ()
    # The number columns to draw a curve of. The first is the nearest thing that the game has to a cost.
    curves: ClassVar[Mapping[str, Text]]
    # The size of a finished body.
    size: ClassVar[int]
    has_head: ClassVar[bool] = True

    def __init__(self, pool: CardPool, options: Mapping[str, OptionValue], starters: Iterable[Iterable[str]]) -> None:
        self.pool = pool
        self.options = options
        self._starters = [set(card_ids) for card_ids in starters]

    def most_copies(self, card: CardDefinition) -> int:
        """How many copies of a card a deck may hold; 0 if none."""
        raise NotImplementedError

    def limits(self, head: CardDefinition | None, body: Sequence[CardDefinition]) -> list[Limit]:
        """The limits on a deck and how much of each it uses, the deck's size first."""
        raise NotImplementedError

    def own_facets(self) -> list[Facet]:
        raise NotImplementedError

    def admits(self, head: CardDefinition | None, card: CardDefinition) -> bool:
        return True

    def archetype(self, cards: Sequence[CardDefinition]) -> Archetype | None:
        return None

    def merit(self, card: CardDefinition) -> float:
        """How good a card is in any deck, from about -0.5 to 0.5."""
        return 0.0

    def filled(
        self, head: CardDefinition | None, wanted: Sequence[CardDefinition], spare: Sequence[CardDefinition]
    ) -> list[CardDefinition]:
        """A body with as many of the `wanted` copies as fit, and then `spare` ones. Both have the best first."""
        return [*wanted, *spare][: self.size]

    def is_head(self, card: CardDefinition) -> bool:
        return self.pool.spec.heading(card) is not None

    def is_side_card(self, card: CardDefinition) -> bool:
        return self.pool.spec.side_heading(card) is not None

    def is_of_body(self, card: CardDefinition) -> bool:
        return not self.is_head(card) and not self.is_side_card(card)

    def offers(self, card: CardDefinition) -> bool:
        """Whether a deck may hold a card, and a match with these options would use it."""
        return self.most_copies(card) > 0

    def usable(self) -> list[CardDefinition]:
        return list(filter(self.offers, self.pool.cards.values()))

    def number(self, card: CardDefinition, column: str) -> int | None:
        """A card's value in the column of a curve, or None if no curve counts it."""
        return card[column] if self.is_of_body(card) else None

    def word_facet(self, column: str, label: Text) -> Facet:
        words = next(each.words for each in self.pool.spec.columns if each.name == column)
        names = {word.value: capitalised(bilingual(word.spelled("en"), word.spelled("ko"))) for word in words}
        return Facet(column, label, lambda card: [names[card[column]]])

    def _number_facet(self, column: str) -> Facet:
        def of(card: CardDefinition) -> list[Text]:
            number = self.number(card, column)
            return [] if number is None else [bilingual(str(number), str(number))]

        return Facet(column, self.curves[column], of)

    def facets(self) -> list[Facet]:
        return [
            *self.own_facets(),
            *map(self._number_facet, self.curves),
            Facet("keyword", bilingual("Keyword", "키워드"), lambda card: [k["name"] for k in self.pool.glossed(card)]),
            Facet("tag", bilingual("Tag", "태그"), self.pool.tag_names),
        ]

    def side_cards(self, head: CardDefinition | None, cards: Iterable[CardDefinition]) -> list[CardDefinition]:
        """The first side card among these that goes with the head, if there is one."""
        return [card for card in cards if self.is_side_card(card) and self.admits(head, card)][:1]

    def split(self, lines: Iterable[DeckLine]) -> tuple[CardDefinition | None, list[CardDefinition]]:
        """A deck's head, the first if it has several, and its body."""
        cards = [line.card for line in lines for _ in range(line.count)]
        return next(filter(self.is_head, cards), None), list(filter(self.is_of_body, cards))

    def finish(self, lines: Sequence[DeckLine], rng: Rng) -> list[DeckLine]:
        """A legal deck that keeps what it can of a draft."""
        problems = list(self.pool.spec.deck_problems(lines, self.options))
        if not problems:
            return list(lines)
        chosen, body = self.split(lines)
        drafted = [line.card for line in lines]
        for head in (
            [chosen] if chosen or not self.has_head else self._heads_for([*body, *self.side_cards(None, drafted)], rng)
        ):
            heads = [head, *self.side_cards(head, drafted)] if head else []
            deck = lines_of([*heads, *self.filled(head, *self._candidates(head, body, rng))])
            problems = list(self.pool.spec.deck_problems(deck, self.options))
            if not problems:
                return deck
        en, ko = "These cards cannot finish the deck. {why}", "지금 있는 카드로는 덱을 완성할 수 없습니다. {why}"
        raise Error(localized(en, ko, why=joined([problem.text for problem in problems], " ")), problems[0].rule)

    def _heads_for(self, body: Sequence[CardDefinition], rng: Rng) -> Sequence[CardDefinition | None]:
        """The heads to try for a body. Those that admit most of it come first."""
        score = self._scores(body, rng)
        heads, held = [card for card in self.usable() if self.is_head(card)], Counter(body)
        heads.sort(key=lambda head: (-sum(held[card] for card in held if self.admits(head, card)), -score[head]))
        return heads[:_MOST_HEADS_TRIED]

    def _candidates(
        self, head: CardDefinition | None, body: Sequence[CardDefinition], rng: Rng
    ) -> tuple[list[CardDefinition], list[CardDefinition]]:
        held = Counter(body)
        score = self._scores([*body, *([head] if head else [])], rng)
        cards = [card for card in self.usable() if self.is_of_body(card) and self.admits(head, card)]
        cards.sort(key=score.__getitem__, reverse=True)
        wanted = [card for card in cards for _ in range(min(held[card], self.most_copies(card)))]
        return wanted, [card for card in cards for _ in range(self.most_copies(card) - held[card])]

    def _scores(self, draft: Sequence[CardDefinition], rng: Rng) -> dict[CardDefinition, float]:
        """How well each card suits a draft: it does if a starter deck has them together, or if they share tags."""
        ids = {card.id for card in draft}
        tags = Counter(tag for card in set(draft) for tag in card.values.get("tags", ()))
        overlaps = [(starter, len(starter & ids)) for starter in self._starters]

        def score(card: CardDefinition) -> float:
            together = max((shared for starter, shared in overlaps if card.id in starter), default=0)
            shared_tags = max((tags[tag] for tag in card.values.get("tags", ())), default=0)
            fit = (together + 0.5 * shared_tags) / max(len(ids), 1)
            return fit + self.merit(card) + _NOISE * rng.below(_NOISE_STEPS) / _NOISE_STEPS

        return {card: score(card) for card in self.usable()}
