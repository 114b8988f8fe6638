"""Stats that auras and granted modifiers change, for the games whose cards fight."""

from typing import Any, ClassVar, Final, TypeVar, final

from sampan.effects.selectors import Source
from sampan.engine.card import Card, Face
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect, Phrase, Selector
from sampan.engine.position import Position, S
from sampan.engine.rng import Rng

# A game numbers its own stats from FIRST_GAME_STAT.
ATTACK: Final = 0
LIFE: Final = 1
LESS_FROM_ATTACKS: Final = 2
LESS_DAMAGE: Final = 3
FIRST_GAME_STAT: Final = 4

# Durations, shortest first.
THIS_TURN: Final = 0
THIS_WAVE: Final = 1
THIS_ROUND: Final = 2
FOR_GOOD: Final = 3


class Modifier(Phrase):
    """What an aura or an effect gives a card: so much of a stat."""

    category: ClassVar[str] = "perk"

    def which(self) -> int:
        raise NotImplementedError

    def size(self, position: Position[Any, Any], frame: Frame) -> int:
        raise NotImplementedError

    def is_personal(self) -> bool:
        """Whether its size differs from card to card."""
        return False

    def size_on(self, position: Position[Any, Any], frame: Frame, card: Card) -> int:
        return self.size(position, frame)

    def singles(self) -> "list[Modifier]":
        """This modifier split into modifiers of one stat each."""
        return [self]

    def worth(self) -> float:
        return 1.0


@final
class Aura:
    def __init__(self, target: Selector[Any, Any], modifier: Modifier) -> None:
        self.target = target
        self.modifier = modifier
        self.stat = modifier.which()
        self.is_personal = modifier.is_personal()
        self.is_on_source = isinstance(target, Source)


@final
class Grant:
    def __init__(
        self, stat: int, size: int, duration: int, giver: int = NOBODY, modifier: Modifier | None = None
    ) -> None:
        self.stat = stat
        self.size = size
        self.duration = duration
        # For a modifier that is more than a number: the card that gave it, and the words that did.
        self.giver = giver
        self.modifier = modifier


NO_GRANTS: Final[list[Grant]] = []
NO_AURAS: Final[list[Aura]] = []
NO_STEPS: Final[list[Effect[Any]]] = []


class Fighter(Card):
    def __init__(self, face: Face, index: int, owner: int) -> None:
        super().__init__(face, index, owner)
        self.damage = 0
        # Replaced, never changed, so that copies can share it.
        self.grants = NO_GRANTS
        # Worked out by `CombatPosition.refresh`.
        self.attack = 0
        self.life = 0
        self.less_from_attacks = 0
        self.less_damage = 0

    def copy_stats_into(self, twin: "Fighter") -> None:
        self.copy_into(twin)
        twin.damage = self.damage
        twin.grants = self.grants
        twin.attack = self.attack
        twin.life = self.life
        twin.less_from_attacks = self.less_from_attacks
        twin.less_damage = self.less_damage

    def take_printed_stats(self) -> None:
        raise NotImplementedError

    def auras(self) -> list[Aura]:
        raise NotImplementedError

    def adjust(self, stat: int, size: int) -> None:
        if stat == ATTACK:
            self.attack += size
        elif stat == LIFE:
            self.life += size
        elif stat == LESS_FROM_ATTACKS:
            self.less_from_attacks += size
        elif stat == LESS_DAMAGE:
            self.less_damage += size

    def damage_from(self, amount: int, is_attack: bool) -> int:
        return max(0, amount - self.less_damage - (self.less_from_attacks if is_attack else 0))


FighterT = TypeVar("FighterT", bound=Fighter)


class CombatPosition(Position[FighterT, S]):
    def __init__(self, cards: list[FighterT], sides: list[S], rng: Rng) -> None:
        super().__init__(cards, sides, rng)
        # Set by whatever could change a stat. Stats are worked out again only when they are next read.
        self.stale = True

    def aura_sources(self, in_play: list[FighterT]) -> list[FighterT]:
        return in_play

    def can_affect(self, seat: int, card: FighterT) -> bool:
        return True

    def hurt(self, card: FighterT, amount: int, source: FighterT, is_attack: bool) -> None:
        raise NotImplementedError

    def stat_name(self, stat: int) -> str:
        raise NotImplementedError

    def aftermath(self) -> None:
        """What follows at once from an effect, after it has touched all its targets."""

    def targets(self, frame: Frame, selector: Selector[Any, Any]) -> list[FighterT]:
        cards: list[FighterT] = selector.select(self, frame)
        return [card for card in cards if self.can_affect(frame.seat, card)]

    def refresh(self) -> None:
        if not self.stale:
            return
        # Cleared first, since an aura may look at stats. It sees them without any aura, so their order cannot matter.
        self.stale = False
        cards = self.in_play()
        for card in cards:
            card.less_from_attacks = 0
            card.less_damage = 0
            card.take_printed_stats()
            for grant in card.grants:
                card.adjust(grant.stat, grant.size)
        takers: list[FighterT] = []
        grants: list[Grant] = []
        for source in self.aura_sources(cards):
            for aura in source.auras():
                frame = Frame(NO_STEPS, source.index, source.side)
                grant = Grant(aura.stat, aura.modifier.size(self, frame), FOR_GOOD)
                touched: list[FighterT] = aura.target.find(self, frame, cards)
                for card in touched:
                    if self.can_affect(source.side, card):
                        takers.append(card)
                        grants.append(grant)
        for card, grant in zip(takers, grants):  # noqa: B905
            card.adjust(grant.stat, grant.size)

    def note_damage(self) -> None:
        """A card's damage has changed, which an aura may look at."""
        self.stale = True

    def mend(self, card: FighterT, amount: int, source: FighterT) -> None:
        healed = min(amount, card.damage)
        if healed > 0:
            card.damage -= healed
            self.note_damage()
            self.emit("heal", card.side, card, source, healed)

    def grant(self, card: FighterT, grant: Grant) -> None:
        card.grants = [*card.grants, grant]
        self.note_bulk(len(card.grants))
        self.stale = True
        self.emit("grant", card.side, card, self.cards[grant.giver], grant.size, self.stat_name(grant.stat))

    def expire(self, duration: int) -> None:
        """End the grants that last this long or less."""
        for card in self.cards:
            if card.grants:
                card.grants = [grant for grant in card.grants if grant.duration > duration]
                self.stale = True
