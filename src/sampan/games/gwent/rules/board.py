"""Gwent's board as data, and what can be asked of it. position.py adds what can happen on it."""

from typing import Any, Final, cast, final

from sampan.effects import stats
from sampan.effects.position import EffectPosition
from sampan.effects.pronouns import Known
from sampan.effects.stats import IS_UNDAMAGED
from sampan.engine.card import BOARD, EVERYONE, GONE, GRAVE, PLAYING, Face
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.log import Happening
from sampan.engine.phrase import Selector, Trigger
from sampan.engine.position import AnyPosition
from sampan.engine.rng import Rng
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    ARMOR,
    ARTIFACT,
    BASE_POWER,
    BLEEDING_TURNS,
    BOOSTS,
    CHARGES,
    COOLDOWN,
    DEFENDER,
    DISLOYAL,
    FIXED_POWER,
    HAS_AMBUSH,
    HELD,
    IMMUNE,
    LEADER_ZONE,
    LOCK,
    NO_BOOSTS,
    POWER,
    PROVISIONS,
    ROW_EFFECT_ZONE,
    SPECIAL,
    STATUS_COUNT,
    STATUS_NAMES,
    TAG_COUNT,
    UNIT,
    VITALITY_TURNS,
    ZEAL,
    GwentCard,
    GwentFace,
    Origin,
    RowAbility,
    blank_face,
)
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.rules.places import ROW_SIZE, place_of, row_at, seat_at
from sampan.games.gwent.rules.ratings import NO_RATINGS
from sampan.games.gwent.rules.side import Cards, GwentSide

BLANK_KINDS: Final = [SPECIAL, UNIT, ARTIFACT]
NO_STRATAGEMS: Final[list[GwentFace | None]] = [None, None]
NO_CARDS: Final[Cards] = []
NO_SCORES: Final[list[tuple[int, int]]] = []


@final
class Watch:
    """A reaction that an effect has set up, which needs no card in play. It lasts for a duration, or acts once."""

    def __init__(self, trigger: Trigger[Any, Any], frame: Frame, duration: int, is_once: bool) -> None:
        self.trigger = trigger
        self.frame = frame
        self.duration = duration
        self.is_once = is_once
        self.events = sum(trigger.events())
        self.origin: Origin | None = None


NO_WATCHES: Final[list[Watch]] = []

_STAT_NAMES: Final = {
    POWER: "power",
    ZEAL: "zeal",
    NO_BOOSTS: "no_boosts",
    FIXED_POWER: "fixed_power",
}


class Board(EffectPosition[GwentCard, GwentSide]):
    def __init__(
        self, cards: Cards, sides: list[GwentSide], rng: Rng, config: GwentConfig, starting_decks: list[list[GwentFace]]
    ) -> None:
        super().__init__(cards, sides, rng)
        self.config = config
        # Without their leaders, and in an order that tells nothing.
        self.starting_decks = starting_decks
        self.round = 0
        self.starter = 0
        # Oldest first, which is the order in which they act (GW-12).
        self.row_effects: Cards = []
        self.round_scores = NO_SCORES
        self.used_card = False
        self.used_ability = False
        self.used_leader = False
        self.began_empty = False
        self.last_rank = 0
        # Whether a card has lain face down, and the events that a card of this match may wait for in a pile.
        self.has_ambushes = False
        self.hidden_trigger_events = 0
        # Who caused the event that is being fired: not the side of its card, if that is a spy.
        self.player = NOBODY
        # The card whose effect it is, and which status, keyword or part of a deck it is about.
        self.event_source = NOBODY
        self.event_detail = 0
        # Those that the running effect's damage has killed. They still stand between the others until it is over.
        self.just_killed = NO_CARDS
        # The events that a card which has been on the board, or a watch, waits for.
        self.awaited = 0
        # Replaced, never changed.
        self.watches = NO_WATCHES
        # Whether a card has changed a player's rules or sorted a deck, and the stratagem that each deck names.
        self.has_rule_changes = False
        self.has_sorted_deck = False
        self.stratagems = NO_STRATAGEMS
        # On a bot's own copy: for each seat, what its cards did in playouts.
        self.ratings = NO_RATINGS

    def in_play(self) -> Cards:
        cards = self.on_rows()
        return [card for card in cards if not card.face_down] if self.has_ambushes else cards

    def on_rows(self) -> Cards:
        cards: Cards = []
        mine, theirs = self.sides[self.active].rows, self.sides[1 - self.active].rows
        for row in range(len(mine)):
            cards.extend(mine[row])
            cards.extend(theirs[row])
        return cards

    def concealed(self, owner: int) -> Cards:
        side = self.sides[owner]
        piles = side.aside + side.hand + side.grave + side.deck
        if not self.has_ambushes:
            return piles
        in_flight = [card for card in self.cards if card.face_down and card.zone == PLAYING and card.side == owner]
        return side.face_down() + in_flight + piles

    def could_be(self, card: GwentCard, face: Face) -> bool:
        return not card.face_down or (isinstance(face, GwentFace) and face.traits & HAS_AMBUSH != 0)

    def has_face_down_card(self, owner: int) -> bool:
        return self.sides[owner].has_face_down()

    def hide_deck_list(self, owner: int, hidden: Cards, viewer: int, variant: int) -> None:
        for number, card in enumerate(hidden):
            kind = BLANK_KINDS[number % len(BLANK_KINDS)] if variant and not card.face_down else UNIT
            card.face = blank_face(variant, kind, card.face_down)
        # Any deck will do, so long as making a card from it takes luck, and the variants' differ.
        self.starting_decks = self.starting_decks.copy()
        self.starting_decks[owner] = self.starting_decks[viewer] * (1 + variant)
        self.stratagems = [self.stratagems[viewer]] * 2
        self.hidden_trigger_events = 0
        for card in self.cards:
            if card not in hidden:
                self.hidden_trigger_events |= card.printed.hidden_trigger_events

    # Rows

    def row(self, place: int) -> Cards:
        return self.sides[seat_at(place)].rows[row_at(place)]

    def rows_of(self, seat: int) -> list[int]:
        return [place_of(seat, row) for row in range(self.config.rows)]

    def has_room(self, place: int) -> bool:
        return len(self.row(place)) < ROW_SIZE

    def total(self, place: int) -> int:
        return sum(card.power for card in self.row(place))

    def side_for(self, face: GwentFace, seat: int) -> int:
        """The side on which a card lands when `seat` brings it into play (GW-9)."""
        return 1 - seat if face.traits & DISLOYAL else seat

    def row_effect(self, place: int) -> GwentCard | None:
        for effect in self.row_effects:
            if place_of(effect.side, effect.row) == place:
                return effect
        return None

    def beside(self, card: GwentCard, to_the_right: bool) -> Cards:
        """The cards to one side of a card, or of the gap that it left, nearest first."""
        if card.row == ANY_ROW or card.zone == ROW_EFFECT_ZONE:
            return []
        row = self.sides[card.side].rows[card.row]
        if to_the_right:
            return [other for other in row if other.rank > card.rank]
        return [other for other in reversed(row) if other.rank < card.rank]

    def are_adjacent(self, one: GwentCard, other: GwentCard) -> bool:
        if one.side != other.side or one.row != other.row or other.zone != BOARD or one is other:
            return False
        row = self.sides[other.side].rows[other.row]
        if one.zone == BOARD:
            return abs(row.index(one) - row.index(other)) == 1 and not (
                self.just_killed and self._is_parted(one, other)
            )
        # A card that has left is adjacent to those on either side of its gap.
        gap = sum(card.rank < one.rank for card in row)
        return one.zone != ROW_EFFECT_ZONE and gap - 1 <= row.index(other) <= gap

    def _is_parted(self, one: GwentCard, other: GwentCard) -> bool:
        left, right = min(one.rank, other.rank), max(one.rank, other.rank)
        dead = [card for card in self.just_killed if card.side == one.side and card.row == one.row]
        return one.printed.is_modern and any(left < card.rank < right for card in dead)

    def neighbours(self, card: GwentCard) -> Cards:
        return [other for other in self.in_play() if self.are_adjacent(card, other)]

    def crew_of(self, card: GwentCard) -> int:
        return sum(other.printed.crewmen for other in self.neighbours(card) if not other.has(LOCK))

    # Cards

    def stat(self, card: GwentCard, stat: int) -> int:
        if stat == POWER:
            return card.power
        if stat == ARMOR:
            return card.armor
        if stat == BASE_POWER:
            return card.base
        if stat == CHARGES:
            return max(card.charges, 0) if card.printed.orders else 0
        if stat == PROVISIONS:
            return card.printed.provisions
        if stat == STATUS_COUNT:
            return card.status_bits().bit_count()
        if stat == TAG_COUNT:
            return len(card.printed.tags)
        if stat in (BLEEDING_TURNS, VITALITY_TURNS):
            return max(card.turns if stat == VITALITY_TURNS else -card.turns, 0)
        if stat == COOLDOWN:
            return card.cooldown
        return max(0, card.power - card.base if stat == BOOSTS else card.base - card.power)

    def last_stat(self, card: GwentCard, stat: int) -> int:
        has_left = card.zone == GRAVE or card.zone == GONE
        return card.last_power if stat == POWER and has_left else self.stat(card, stat)

    def own_stat(self, frame: Frame, stat: int) -> int:
        """An Order's text counts the Charge that is being spent."""
        return self.last_stat(self.cards[frame.source], stat) + int(stat == CHARGES and frame.actor == frame.source)

    def stat_name(self, stat: int) -> str:
        if stat in _STAT_NAMES:
            return _STAT_NAMES[stat]
        return STATUS_NAMES[1 << stat - HELD] if HELD <= stat < ZEAL else stats.STAT_NAMES[stat]

    def as_it_was(self, happening: Happening) -> GwentCard:
        card, face = self.cards[happening.card], happening.face
        if happening.kind != "play" or not isinstance(face, GwentFace):
            return card
        side = self.side_for(face, happening.seat)
        if card.face is face and card.side == side:
            return card
        played = GwentCard(face, card.index, side)
        played.zone, played.seen = GONE, EVERYONE
        return played

    def is_in_play(self, card: GwentCard) -> bool:
        return card.is_open()

    def is_beside_board(self, card: GwentCard) -> bool:
        return card.zone == LEADER_ZONE

    def has_life(self, card: GwentCard) -> bool:
        return card.printed.kind == UNIT

    def life_left(self, card: GwentCard) -> int:
        return card.power

    def damage_on(self, card: GwentCard) -> int:
        return max(card.base - card.power, 0)

    def is_in_state(self, card: GwentCard, state: int) -> bool:
        return card.power >= card.base if state == IS_UNDAMAGED else card.traits() & state != 0

    def status(self, card: GwentCard, status: int) -> int:
        return int(card.traits() & status != 0)

    def is_revealed(self, card: GwentCard) -> bool:
        return card.revealed

    def can_carry(self, card: GwentCard) -> bool:
        return True

    def owner_of(self, card: GwentCard) -> int:
        """A card belongs to the side that it stands on (GW-9)."""
        return card.side

    def cards_in(self, seat: int, zone: int) -> Cards:
        side = self.sides[seat]
        return [card for card in side.on_rows() if not card.face_down] if zone == BOARD else side.pile(zone)

    def referents(self, frame: Frame, selector: Selector[Any, Any]) -> Cards:
        known: object = selector
        if isinstance(known, Known):
            return [self.cards[index] for index in known.indexes(cast(AnyPosition, self), frame)]
        return selector.select(self, frame)

    def targets(self, frame: Frame, selector: Selector[Any, Any]) -> Cards:
        cards = self.referents(frame, selector)
        self.work += len(cards) >> 2
        return cards

    def note_picked(self, frame: Frame, cards: Cards) -> None:
        for card in cards:
            # From here on "its power" is what it has in the pile, not what it died with.
            card.last_power = card.power

    def with_leaders(self, cards: Cards) -> Cards:
        """These cards, and the leaders that act from beside the board."""
        return cards if self.config.leader_is_card else [*cards, self.sides[0].leader, self.sides[1].leader]

    def choosable(self, seat: int, cards: Cards) -> Cards:
        return [card for card in cards if card.zone != BOARD or not self._is_protected(card, seat)]

    def _is_protected(self, card: GwentCard, chooser: int) -> bool:
        if card.grants and card.side != chooser and card.granted(stats.UNCHOOSABLE):
            return True
        return card.has(IMMUNE) or self.is_defended(card, chooser)

    def is_defended(self, card: GwentCard, chooser: int) -> bool:
        if card.side == chooser or card.has(DEFENDER):
            return False
        return any(other.has(DEFENDER) for other in self.sides[card.side].rows[card.row])

    def order_has_waited(self, card: GwentCard) -> bool:
        return card.order_is_charged() and (not card.just_arrived or self._is_granted_zeal(card))

    def order_is_ready(self, card: GwentCard) -> bool:
        ability = card.ability_here(card.printed.orders) if self.order_has_waited(card) else None
        return ability is not None and self.is_offered(card, ability)

    def order_looks_ready(self, card: GwentCard, viewer: int) -> bool:
        """Only its player is told whether its condition holds, since Devotion tells of a deck list."""
        return self.order_is_ready(card) if viewer == card.side and card.index >= 0 else self.order_has_waited(card)

    def is_offered(self, card: GwentCard, ability: RowAbility) -> bool:
        return ability.condition is None or ability.condition.holds(self, Frame([], card.index, card.side))

    def _is_granted_zeal(self, card: GwentCard) -> bool:
        if card.granted(ZEAL):
            return True
        for giver in self.with_leaders(self.in_play()):
            for grant in giver.printed.zeal_grants:
                if giver.has(LOCK) or grant.row not in (ANY_ROW, giver.row):
                    continue
                frame = Frame([], giver.index, giver.side)
                given = [giver] if grant.target is None else grant.target.find(self, frame, self.in_play())
                if card in given and (grant.condition is None or grant.condition.holds(self, frame)):
                    return True
        return False
