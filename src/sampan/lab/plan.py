"""Which matches a simulation plays. A match depends on the plan and its own number alone."""

import json
from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from itertools import combinations

from sampan.bots.registry import BotLike, for_each_seat
from sampan.cards.decks.deck import DeckList
from sampan.cards.problems import Invalid
from sampan.cards.programs.stored_cards import stored_cards
from sampan.engine.api.errors import Error
from sampan.engine.rng import seeded
from sampan.games import records
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import bilingual, clipped, localized
from sampan.lab.sent_bots import packed_bots

# A starter deck's name, or a deck with a name for it.
NamedDeck = str | tuple[str, DeckList]
Pairing = tuple[str, str]

DRAFTED = "draft"
MOST_DECKS = 100


@dataclass(frozen=True)
class Variant:
    """A game in a form that a worker on another machine can load: it carries its cards, as a record does."""

    description: str
    decks: Mapping[str, DeckList]

    def game(self) -> LoadedGame:
        return records.described_game(self.description)


@dataclass(frozen=True)
class Plan:
    variants: Sequence[Variant]
    # By seat.
    bots: Sequence[str]
    # The decks of the even seats and of the odd ones. Matches go round this list.
    pairings: Sequence[Pairing]
    seed: int
    # The decks that are there only as opponents.
    field: Sequence[str] = ()
    # By name, the bots that were given as a class or an instance.
    pickled_bots: Mapping[str, bytes] = dataclass_field(default_factory=dict)

    def pairing(self, number: int) -> Pairing:
        return self.pairings[number % len(self.pairings)]

    def deal(self, number: int) -> int:
        rng = seeded(self.seed, f"match {number}")
        return rng.word() << 32 | rng.word()


def plan_for(
    games: Sequence[LoadedGame],
    bots: Sequence[BotLike],
    decks: Sequence[NamedDeck],
    field: Sequence[NamedDeck],
    seed: int,
) -> Plan:
    first = games[0]
    if games[-1].id != first.id:
        raise Error(localized("A and B must be the same game.", "A와 B는 같은 게임이어야 합니다."))
    if any(isinstance(each, str) or not isinstance(each, Sized) for each in (bots, decks, field)):
        raise Error(localized("bots, decks and field are lists.", "bots, decks, field는 목록이어야 합니다."))
    if first.takes_decks:
        keeps_seats = len(decks) == 2 and not field
        decks = decks or ([] if field else list(first.decks))
        field = field or ([name for name in first.decks if name not in decks] if len(decks) == 1 else [])
        names, named = list(map(name_of, decks)), [*decks, *field]
        pairings = [(names[0], names[1])] if keeps_seats else _pairings(names, list(map(name_of, field)), seed)
    elif decks or field:
        raise Error(localized("A draft takes no decks.", "드래프트에는 덱을 가져올 수 없습니다."))
    else:
        pairings, named = [(DRAFTED, DRAFTED)], []
    variants = [_variant(game, _decks(game, named, game is not first)) for game in games]
    opponents = sorted({*map(name_of, field)} - {*map(name_of, decks)})
    seated, pickles = packed_bots(for_each_seat(bots, first.seats))
    return Plan(variants, seated, pairings, seed, opponents, pickles)


def name_of(deck: object) -> str:
    match deck:
        case str(name) | (str(name), DeckList()):
            return name
    en = "A deck is a starter deck's name, or a pair of a name and a Deck; not {value}."
    raise Error(
        localized(en, "덱은 기본 덱의 이름이거나 이름과 Deck의 쌍이어야 합니다: {value}", value=clipped(repr(deck)))
    )


def _pairings(decks: list[str], field: list[str], seed: int) -> list[Pairing]:
    """Each pair of decks, from both sides of the table."""
    if not 0 < len(decks) <= MOST_DECKS or len(field) > MOST_DECKS:
        en, ko = "Name from 1 to {most} decks to play.", "겨룰 덱을 1~{most}개 정해 주세요."
        raise Error(localized(en, ko, most=MOST_DECKS))
    if len(decks) == 1 and not field:
        return [(decks[0], decks[0])]
    pairs = [(deck, other) for deck in decks for other in field] if field else list(combinations(decks, 2))
    # So that a short run is not all of the first deck.
    seeded(seed, "pairings").shuffle(pairs)
    return [pairing for one, other in pairs for pairing in ((one, other), (other, one))]


def _decks(game: LoadedGame, named: Sequence[NamedDeck], is_b: bool) -> dict[str, DeckList]:
    decks: dict[str, DeckList] = {}
    for each in named:
        name = name_of(each)
        if is_b and isinstance(each, str) and name not in game.decks:
            en = "The starter deck {name} is not legal with B's cards and options. Name the decks to play."
            ko = "B의 카드와 옵션으로는 기본 덱 {name}을/를 쓸 수 없습니다. 겨룰 덱을 정해 주세요."
            raise Error(localized(en, ko, name=name), game.spec.deck_rule)
        try:
            deck = game.checked_deck(each if isinstance(each, str) else each[1])
        except Invalid as error:
            en, ko = "The deck {name} is not legal{where}. {why}", "{name} 덱은 {where}규칙에 맞지 않습니다. {why}"
            where = bilingual(" with B's cards and options", "B의 카드와 옵션으로는 ") if is_b else ""
            error.text = localized(en, ko, name=clipped(name), where=where, why=error.text)
            raise
        if decks.setdefault(name, deck) != deck:
            en, ko = "Two different decks are called {name}.", "서로 다른 두 덱의 이름이 {name}(으)로 같습니다."
            raise Error(localized(en, ko, name=clipped(name)))
    return decks


def _variant(game: LoadedGame, decks: Mapping[str, DeckList]) -> Variant:
    """The game with only the cards that can come up: every worker compiles them, and a pack may have thousands."""
    held = [card for deck in decks.values() for card, _ in deck.counts]
    cards = stored_cards(game.pool, held or game.pool.cards)
    return Variant(json.dumps({"game": game.id, "options": game.options, **cards}), decks)
