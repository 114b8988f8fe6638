"""Decks in which to measure cards that have none: starter decks with those cards swapped in."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from sampan.cards.decks.deck import DeckList, deck_of, lines_of
from sampan.cards.game_spec import CardDefinition, DeckLine
from sampan.engine.api.errors import Error
from sampan.engine.rng import seeded
from sampan.games.deck_builders import builder_for
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Text, bilingual, localized

Starters = Mapping[str, tuple[Text, DeckList]]

_MOST_COPIES = 3
# So that most of a deck stays as it was built.
_PLACES_PER_NEW_CARD = 5
_NO_HOST = ""


@dataclass(frozen=True)
class TrialDeck:
    """A deck, the starter deck that it was made from, and the ids of the cards that it is there for."""

    host: str
    cards: Sequence[str]
    deck: DeckList


class TrialDeckMaker:
    def __init__(self, game: LoadedGame, starters: Starters) -> None:
        """`starters` may include a deck that is no longer legal, as after a card's cost has risen."""
        self._game, self._cards, self._builder = game, game.pool.cards, builder_for(game)
        self._starters = {
            name: each for name, each in starters.items() if all(card in self._cards for card, _ in each[1].counts)
        }
        self._proven = {card for _, deck in self._starters.values() for card, _ in deck.counts}

    def spread(self, card_ids: Sequence[str]) -> list[TrialDeck]:
        """As few trial decks as hold all these cards. A card that no legal deck can hold is left out."""
        fits: list[TrialDeck] = []
        for card in dict.fromkeys(filter(None, map(self._deck_card_for, card_ids))):
            host = max(self._starters, key=lambda name: self._suits(name, card), default=_NO_HOST)
            last = next((fit for fit in reversed(fits) if fit.host == host), None)
            has_room = last is not None and len(last.cards) < self._builder.size // _PLACES_PER_NEW_CARD
            if last and has_room and (fuller := self.fit(host, [*last.cards, card.id])):
                fits[fits.index(last)] = fuller
            elif alone := self.fit(host, [card.id]) or self.fit(_NO_HOST, [card.id]):
                fits.append(alone)
        return fits

    def fit(self, host: str, card_ids: Sequence[str]) -> TrialDeck | None:
        new_cards = [self._cards[card] for card in card_ids]
        try:
            lines = self._lines(host) if host else self._builder.finish(lines_of(new_cards), seeded(0, "fitting"))
        except Error:
            return None
        deck = next((each for each in self._tries(lines, new_cards) if self._is_legal_with(each, new_cards)), None)
        return None if deck is None else TrialDeck(host, card_ids, deck_of(self._game.pool, deck))

    def without(self, deck: DeckList, card_ids: Container[str], usual: Container[str]) -> DeckList | None:
        """A legal deck with the nearest cards in place of these. Cards of `usual` and of starter decks come first."""
        held = [line.card for line in self._game.lines_of(deck) for _ in range(line.count)]
        for card in dict.fromkeys(each for each in held if each.id in card_ids):
            kept = [each for each in held if each is not card]
            spare = [each for each in self._spare_like(card, kept) if each.id not in card_ids]
            spare.sort(key=lambda each: (each.id not in usual, each.id not in self._proven, self._distance(each, card)))
            tries = self._refills(kept, spare, len(held) - len(kept))
            legal = next((each for each in tries if self._is_legal_with(each, [])), None)
            if legal is None or any(line.card.id in card_ids and line.card not in kept for line in legal):
                return None
            held = [line.card for line in legal for _ in range(line.count)]
        return deck_of(self._game.pool, lines_of(held))

    def _refills(
        self, kept: Sequence[CardDefinition], spare: Sequence[CardDefinition], count: int
    ) -> Iterator[list[DeckLine]]:
        """Decks with `count` of the spare cards added, legal or not. Those that change the least come first."""
        for first in range(len(spare) - count + 1):
            yield lines_of([*kept, *spare[first : first + count]])
        # Another leader may allow less, so that the rest must change too.
        body = list(filter(self._builder.is_of_body, kept))
        for head in filter(self._builder.is_head, spare):
            if all(self._builder.admits(head, card) for card in body):
                yield from self._tries(lines_of([head, *kept]), [head])

    def _spare_like(self, card: CardDefinition, kept: Sequence[CardDefinition]) -> Iterator[CardDefinition]:
        """Each copy that could join `kept` in this card's role."""
        builder, held = self._builder, Counter(kept)
        head, role = next(filter(builder.is_head, kept), None), (builder.is_head(card), builder.is_of_body(card))
        for each in filter(builder.offers, self._cards.values()):
            if (builder.is_head(each), builder.is_of_body(each)) != role:
                continue
            if not builder.is_of_body(each):
                yield each
            elif builder.admits(head, each):
                yield from [each] * (min(_MOST_COPIES, builder.most_copies(each)) - held[each])

    def named(self, fit: TrialDeck) -> tuple[str, Text]:
        """A trial deck's name and title."""
        title, deck = self._starters.get(fit.host, (bilingual("A new deck", "새 덱"), None))
        if deck == fit.deck:
            return fit.host, title
        first, more = self._cards[fit.cards[0]], len(fit.cards) - 1
        en, ko = "{deck} + {card}" + " and {more} more" * bool(more), "{deck} + {card}" + " 외 {more}종" * bool(more)
        return f"{fit.host}+{first.id}", localized(en, ko, deck=title, card=first.name, more=more)

    def _lines(self, host: str) -> list[DeckLine]:
        return self._game.lines_of(self._starters[host][1])

    def _is_legal_with(self, lines: Sequence[DeckLine], new_cards: Sequence[CardDefinition]) -> bool:
        is_legal = not any(self._game.spec.deck_problems(lines, self._game.options))
        return is_legal and {line.card for line in lines} >= set(new_cards)

    def _deck_card_for(self, card_id: str) -> CardDefinition | None:
        """The card itself, or for a token a card that brings it into play, from a starter deck if there is one."""
        card, pool = self._cards[card_id], self._game.pool
        if self._builder.offers(card):
            return card
        makers = [each for each in self._builder.usable() if card in pool.named_by(each)]
        return max(makers, key=lambda each: each.id in self._proven, default=None)

    def _suits(self, host: str, card: CardDefinition) -> tuple[int, ...]:
        head, body = self._builder.split(self._lines(host))
        leader = card if self._builder.is_head(card) else head
        admitted = all(self._builder.admits(leader, each) for each in (card, *body))
        tags = set(card.values.get("tags", ()))
        sharing_tags = sum(not tags.isdisjoint(each.values.get("tags", ())) for each in body)
        return admitted, card in (head, *body), sharing_tags

    def _tries(self, lines: Sequence[DeckLine], new_cards: Sequence[CardDefinition]) -> Iterator[list[DeckLine]]:
        """Decks with the new cards swapped in, legal or not. Those that change the least come first."""
        builder = self._builder
        head, body = builder.split(lines)
        head, held = next(filter(builder.is_head, new_cards), head), Counter(body)
        heads = [head, *builder.side_cards(head, [*new_cards, *(line.card for line in lines)])] if head else []
        new_cards = list(filter(builder.is_of_body, new_cards))
        wanted = [card for card in new_cards for _ in range(held[card] or min(_MOST_COPIES, builder.most_copies(card)))]
        kept = [card for card in body if card not in new_cards]
        kept.sort(key=lambda card: min((self._distance(card, new_card) for new_card in new_cards), default=0))
        leaving = len(wanted) + len(kept) - len(body)
        for first in range(len(kept) if leaving else 1):
            yield lines_of([*heads, *wanted, *kept[:first], *kept[first + leaving :]])
        others = [card for card in builder.usable() if builder.admits(head, card) and builder.is_of_body(card)]
        spare = [
            card for card in others if card not in new_cards for _ in range(builder.most_copies(card) - held[card])
        ]
        # A new card's price may be made up by trading one card for a cheaper.
        trades = product(range(leaving, len(kept)), dict.fromkeys(card for card in spare if card.id in self._proven))
        for place, card in sorted(trades, key=lambda trade: self._distance(kept[trade[0]], trade[1])):
            yield lines_of([*heads, *wanted, *kept[leaving:place], card, *kept[place + 1 :]])
        admitted = [card for card in reversed(kept) if builder.admits(head, card)]
        yield lines_of([*heads, *builder.filled(head, wanted, [*admitted, *spare])])

    def _distance(self, card: CardDefinition, other: CardDefinition) -> int:
        return sum(abs((card[column] or 0) - (other[column] or 0)) for column in self._builder.curves)
