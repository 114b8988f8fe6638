"""A game with its cards and options, from which matches start. `Game` is its public face."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from sampan.cards.decks.deck import DeckList, deck_of, lines_of, read_list
from sampan.cards.game_spec import DeckLine
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Invalid, Problem
from sampan.cards.programs.stored_cards import stored_cards
from sampan.engine.api.errors import Error
from sampan.engine.api.options import unknown
from sampan.engine.api.validation import whole_number
from sampan.engine.limits import FIRST_LIMITS, LIMITS, Limits
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition
from sampan.engine.rng import seeded
from sampan.engine.ui.view_types import OptionValue
from sampan.i18n.text import Text, clipped, localized

RECORD_FORMAT = 2


class LoadedGame:
    """A game with its cards and options. A method that `Game` has too does what it says there."""

    def __init__(
        self,
        pool: CardPool,
        options: Mapping[str, OptionValue],
        decks: Mapping[str, tuple[Text, DeckList]],
        limits: Limits = LIMITS,
        left_out: Sequence[Problem] = (),
        usual_preset: str = "",
    ) -> None:
        self.pool = pool
        self.limits = limits
        # Why some cards and decks of a draft pack are not in it.
        self.left_out = left_out
        # What its packs are played by unless other options are asked for.
        self.usual_preset = usual_preset
        self.spec = pool.spec
        self.options = dict(options)
        self.starters = dict(decks)
        self.rules = self.spec.rules(pool.faces, options)
        self.strategy = self.spec.strategy(self.rules)
        self.presenter = self.spec.presenter(self.spec.id, pool.language.print)
        self.takes_decks = not self.spec.is_drafted(options)
        stock = None if self.takes_decks else self.spec.stock(list(pool.cards.values()), options)
        self._stock = None if stock is None else deck_of(pool, lines_of(stock))

    def __copy__(self) -> "LoadedGame":
        """The same cards and options, with starter decks that can be changed apart from these."""
        return LoadedGame(self.pool, self.options, self.starters, self.limits, self.left_out, self.usual_preset)

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def seats(self) -> int:
        return self.spec.seats

    @property
    def decks(self) -> dict[str, DeckList]:
        return {name: deck for name, (_, deck) in self.starters.items()}

    def new(self, seed: int | None = None, decks: Sequence[str | DeckList | None] | None = None) -> MatchState:
        seed = secrets.randbits(128) if seed is None else whole_number(seed, "seed")
        origin = GameOrigin(self, seed, self._seated(seed, decks) if self._stock is None else [self._stock])
        return MatchState(self.rules, self.strategy, self.presenter, origin.position(False), origin, (), self)

    def _seated(self, seed: int, decks: Sequence[str | DeckList | None] | None) -> list[DeckList]:
        wanted = [None] * self.seats if decks is None else list(decks)
        if len(wanted) != self.seats:
            en, ko = (
                "{game} takes {seats} decks, not {count}.",
                "{game}에는 덱이 {count}개가 아니라 {seats}개 필요합니다.",
            )
            raise Error(localized(en, ko, game=self.id, seats=self.seats, count=len(wanted)))
        given = [None if deck is None else self.checked_deck(deck) for deck in wanted]
        spare = [deck for deck in self.decks.values() if deck not in given] or list(self.decks.values())
        if None in given and not spare:
            en = "No starter deck is legal with these cards and options, so each seat needs a deck."
            ko = "이 카드와 옵션으로는 쓸 수 있는 기본 덱이 없습니다. 자리마다 덱을 정해 주세요."
            raise Error(localized(en, ko), self.spec.deck_rule)
        seeded(seed, "decks").shuffle(spare)
        return [deck or spare[seat % len(spare)] for seat, deck in enumerate(given)]

    def parse_deck(self, text: str) -> DeckList:
        if not isinstance(text, str):
            raise Error(
                localized(
                    "A deck list is text, not {value}.", "덱 목록은 글이어야 합니다: {value}", value=clipped(text)
                )
            )
        lines, problems = read_list(self.pool, text, self.options)
        if problems:
            raise Invalid(problems)
        return deck_of(self.pool, lines)

    def random_deck(self, seed: int) -> DeckList:
        rng = seeded(whole_number(seed, "seed"), "random deck")
        cards = self.spec.random_deck(list(self.pool.cards.values()), self.options, rng)
        return self.checked_deck(deck_of(self.pool, lines_of(cards)))

    def with_current_limits(self) -> "LoadedGame":
        """This game with today's limits, for a new match with the cards of an old record."""
        return self if self.limits is LIMITS else LoadedGame(self.pool, self.options, self.starters)

    def lines_of(self, deck: DeckList) -> list[DeckLine]:
        """The deck's cards with their counts, or an error if this game lacks one."""
        for card_id, _ in deck.counts:
            if deck.cards_id != self.spec.cards_id or card_id not in self.pool.cards:
                en, ko = "This game has no card “{card}”.", "이 게임에는 “{card}” 카드가 없습니다."
                raise Error(localized(en, ko, card=clipped(card_id)), self.spec.deck_rule)
        return [DeckLine(self.pool.cards[card_id], count) for card_id, count in deck.counts]

    def checked_deck(self, deck: str | DeckList) -> DeckList:
        """The deck, or the starter of that name. Raises an error if it is not legal here."""
        if not isinstance(deck, DeckList):
            if deck not in list(self.starters):
                raise unknown(("starter deck", "기본 덱"), deck, list(self.starters))
            return self.starters[deck][1]
        if problems := list(self.spec.deck_problems(self.lines_of(deck), self.options)):
            raise Invalid(problems)
        return deck


class GameOrigin:
    """What a match started from: its game, seed and decks.

    `decks` has one for each seat, or else the one stock that a draft is dealt from.
    """

    def __init__(self, game: LoadedGame, seed: int, decks: Sequence[DeckList]) -> None:
        self.game = game
        self.seed = seed
        self.decks = decks

    def position(self, logged: bool, snapshots: list[AnyPosition] | None = None) -> AnyPosition:
        faces, rules = self.game.pool.faces, self.game.rules
        decks = [[faces[card_id] for card_id, count in deck.counts for _ in range(count)] for deck in self.decks]
        position: AnyPosition = rules.deal(decks, seeded(self.seed, "match"))
        position.keep_to(self.game.limits)
        position.log = () if logged else None
        position.snapshots = snapshots
        rules.settle(position)
        return position

    def record(self, actions: list[tuple[int, str | None]]) -> dict[str, Any]:
        return {
            "format": RECORD_FORMAT,
            **({} if self.game.limits is FIRST_LIMITS else {"budget": self.game.limits.version}),
            "game": self.game.id,
            "options": dict(self.game.options),
            # As text, since JavaScript would round a number of this size.
            "seed": str(self.seed),
            **stored_cards(self.game.pool, (card_id for deck in self.decks for card_id, _ in deck.counts)),
            "decks": [dict(deck.counts) for deck in self.decks],
            "actions": [[seat, notation] for seat, notation in actions],
        }


def origin_of(state: MatchState) -> GameOrigin:
    assert isinstance(state.origin, GameOrigin)
    return state.origin
