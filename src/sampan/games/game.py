"""The public face of a game: its cards and options, from which matches start."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from sampan.cards.decks.deck import Deck, deck_of, lines_of, read_list
from sampan.cards.game_spec import DeckLine
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Invalid
from sampan.engine.api.errors import Error
from sampan.engine.api.options import unknown
from sampan.engine.api.validation import whole_number
from sampan.engine.limits import FIRST_LIMITS, LIMITS, Limits
from sampan.engine.position import AnyPosition
from sampan.engine.rng import seeded
from sampan.engine.state import State
from sampan.engine.ui.view_types import OptionValue
from sampan.i18n.text import Text, clipped, localized

RECORD_FORMAT = 1


class Game:
    """A game with its cards and options. Get one from `sampan.load`."""

    def __init__(
        self,
        pool: CardPool,
        options: Mapping[str, OptionValue],
        decks: Mapping[str, tuple[Text, Deck]],
        limits: Limits = LIMITS,
    ) -> None:
        self._pool = pool
        self._limits = limits
        self._spec = pool.spec
        self._options = dict(options)
        self._starters = dict(decks)
        self._rules = self._spec.rules(pool.faces, options)
        self._strategy = self._spec.strategy(self._rules)
        self._presenter = self._spec.presenter(self._spec.id, pool.language.print)
        stock = None if self._spec.takes_decks else self._spec.stock(list(pool.cards.values()), options)
        self._stock = None if stock is None else deck_of(pool, lines_of(stock))

    @property
    def id(self) -> str:
        return self._spec.id

    @property
    def seats(self) -> int:
        return self._spec.seats

    @property
    def decks(self) -> dict[str, Deck]:
        """The starter decks, by name."""
        return {name: deck for name, (_, deck) in self._starters.items()}

    def new(self, seed: int | None = None, decks: Sequence[str | Deck | None] | None = None) -> State:
        """Start a match. With no seed it gets a secret one; the seed picks a starter deck for a seat with none.

        A draft ignores `decks`.
        """
        seed = secrets.randbits(128) if seed is None else whole_number(seed, "seed")
        origin = GameOrigin(self, seed, self._seated(seed, decks) if self._stock is None else [self._stock])
        return State(self._rules, self._strategy, self._presenter, origin.position(False), origin, ())

    def _seated(self, seed: int, decks: Sequence[str | Deck | None] | None) -> list[Deck]:
        wanted = [None] * self.seats if decks is None else [decks] if isinstance(decks, str | Deck) else list(decks)
        if len(wanted) != self.seats:
            en, ko = (
                "{game} takes {seats} decks, not {count}.",
                "{game}에는 덱이 {count}개가 아니라 {seats}개 필요합니다.",
            )
            raise Error(localized(en, ko, game=self.id, seats=self.seats, count=len(wanted)))
        given = [None if deck is None else self._checked(deck) for deck in wanted]
        spare = [deck for deck in self.decks.values() if deck not in given] or list(self.decks.values())
        if None in given and not spare:
            en = "No starter deck is legal with these cards and options, so each seat needs a deck."
            ko = "이 카드와 옵션으로는 쓸 수 있는 기본 덱이 없습니다. 자리마다 덱을 정해 주세요."
            raise Error(localized(en, ko), self._spec.deck_rule)
        seeded(seed, "decks").shuffle(spare)
        return [deck or spare[seat % len(spare)] for seat, deck in enumerate(given)]

    def parse_deck(self, text: str) -> Deck:
        """Read a deck list. If it is not a legal deck, the error lists every problem with its line and rule."""
        if not isinstance(text, str):
            raise Error(
                localized(
                    "A deck list is text, not {value}.", "덱 목록은 글이어야 합니다: {value}", value=clipped(text)
                )
            )
        lines, problems = read_list(self._pool, text, self._options)
        if problems:
            raise Invalid(problems)
        return deck_of(self._pool, lines)

    def random_deck(self, seed: int) -> Deck:
        """A legal deck from all the loaded cards."""
        rng = seeded(whole_number(seed, "seed"), "random deck")
        cards = self._spec.random_deck(list(self._pool.cards.values()), self._options, rng)
        return self._checked(deck_of(self._pool, lines_of(cards)))

    def _with_current_limits(self) -> "Game":
        """For a new match with the cards of an old record."""
        return self if self._limits is LIMITS else Game(self._pool, self._options, self._starters)

    def __repr__(self) -> str:
        return f"<Game {self.id}, {len(self._pool.cards)} cards>"

    def _lines(self, deck: Deck) -> list[DeckLine]:
        for card_id, _ in deck._counts:
            if deck._game != self._spec.cards_id or card_id not in self._pool.cards:
                en, ko = "This game has no card “{card}”.", "이 게임에는 “{card}” 카드가 없습니다."
                raise Error(localized(en, ko, card=clipped(card_id)), self._spec.deck_rule)
        return [DeckLine(self._pool.cards[card_id], count) for card_id, count in deck._counts]

    def _checked(self, deck: str | Deck) -> Deck:
        if not isinstance(deck, Deck):
            if deck not in list(self._starters):
                raise unknown(("starter deck", "기본 덱"), deck, list(self._starters))
            return self._starters[deck][1]
        if problems := list(self._spec.deck_problems(self._lines(deck), self._options)):
            raise Invalid(problems)
        return deck


class GameOrigin:
    """What a match started from: its game, seed and decks.

    `decks` has one for each seat, or else the one stock that a draft is dealt from.
    """

    def __init__(self, game: Game, seed: int, decks: Sequence[Deck]) -> None:
        self.game = game
        self.seed = seed
        self.decks = decks

    def position(self, logged: bool, snapshots: list[AnyPosition] | None = None) -> AnyPosition:
        faces, rules = self.game._pool.faces, self.game._rules
        decks = [[faces[card_id] for card_id, count in deck._counts for _ in range(count)] for deck in self.decks]
        position: AnyPosition = rules.deal(decks, seeded(self.seed, "match"))
        position.keep_to(self.game._limits)
        position.log = () if logged else None
        position.snapshots = snapshots
        rules.settle(position)
        return position

    def record(self, actions: list[tuple[int, str | None]]) -> dict[str, Any]:
        pool, limits = self.game._pool, self.game._limits
        cards, tags = pool.needed_by(card_id for deck in self.decks for card_id, _ in deck._counts)
        return {
            "format": RECORD_FORMAT,
            **({} if limits is FIRST_LIMITS else {"budget": limits.version}),
            "game": self.game.id,
            "options": dict(self.game._options),
            # As text, since JavaScript would round a number of this size.
            "seed": str(self.seed),
            "cards": [pool.cells(card) for card in cards],
            "tags": tags,
            "decks": [dict(deck._counts) for deck in self.decks],
            "actions": [[seat, notation] for seat, notation in actions],
        }


def origin_of(state: State) -> GameOrigin:
    assert isinstance(state._origin, GameOrigin)
    return state._origin
