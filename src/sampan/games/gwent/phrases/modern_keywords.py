"""The keywords of the published game's later years that no sentence can say."""

from typing import Any, ClassVar, Final

from sampan.effects.abilities import Countdown
from sampan.effects.flow import SkipUnless, Step
from sampan.effects.lasting import NO_STEPS
from sampan.effects.nouns import Compared
from sampan.effects.triggers import TURN_END, YourTurnEnds
from sampan.engine.card import BOARD, DECK, GRAVE
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Effect, Phrase, Trigger
from sampan.games.gwent.phrases.abilities import Order
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.modern_triggers import GameStarts
from sampan.games.gwent.phrases.raising import ANY_VALUE, RaiseForGood
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    HAS_AMBUSH,
    HAS_ECHO,
    HAS_FLANKING,
    HAS_INSANITY,
    HAS_PATIENCE,
    LOCK,
    MELEE,
    GwentCard,
    RowAbility,
)
from sampan.games.gwent.rules.events import KEYWORD_FIRED, PATIENCE, PLAYED, SPAWNED, SYMBIOSIS
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import GwentPosition

# As a pile in which a card starts.
LEFT_OF_HAND: Final = -1


class Marking(Ability[Installer]):
    """A keyword that the rules look for on the face."""

    trait: ClassVar[int] = 0

    def install(self, holder: Installer) -> None:
        holder.face.traits |= type(self).trait


class Echo(Marking):
    stored_as: ClassVar = "echo"
    category: ClassVar = "card_keyword"
    en: ClassVar = ("Echo",)
    ko: ClassVar = ("메아리",)
    keywords: ClassVar = ("echo",)
    trait: ClassVar = HAS_ECHO


class Insanity(Marking):
    stored_as: ClassVar = "insanity"
    en: ClassVar = ("Insanity",)
    ko: ClassVar = ("광기",)
    keywords: ClassVar = ("insanity",)
    needs: ClassVar = ("board",)
    trait: ClassVar = HAS_INSANITY


def set_off_turn_end(position: GwentPosition, card: GwentCard) -> None:
    """Start what a card does at the end of its side's turn, other than its Flanking and its timers."""
    active, position.active = position.active, card.side
    for reaction in reversed(card.printed.reactions.by_event.get(TURN_END, [])):
        is_own = isinstance(reaction.trigger, Flanks) or any(_is_timer(step) for step in reaction.steps)
        if not is_own and reaction.trigger.fits(position, Frame(NO_STEPS, card.index, card.side), None):
            position.start(reaction.steps, card.index, card.side)
    position.active = active


def _is_timer(step: Step) -> bool:
    return isinstance(step, SkipUnless) and isinstance(step.condition, Countdown)


def is_flanking(position: GwentPosition, card: GwentCard) -> bool:
    if not card.printed.traits & HAS_FLANKING or card.has(LOCK) or not card.is_open():
        return False
    return len(position.beside(card, False)[:1] + position.beside(card, True)[:1]) == 1


class Flanks(Trigger[GwentPosition, GwentCard]):
    event: ClassVar = TURN_END

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.active == frame.seat and is_flanking(position, position.cards[frame.source])


class Flank(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if card.row == MELEE:
            set_off_turn_end(position, card)
        else:
            card.armor += 1
            position.emit("armor", card.side, card, None, 1, "gained")

    def worth(self) -> float:
        return 0.5


class Flanking(Ability[Installer]):
    stored_as: ClassVar = "flanking"
    en: ClassVar = ("Flanking",)
    ko: ClassVar = ("측면 공격",)
    keywords: ClassVar = ("flanking",)
    needs: ClassVar = ("board",)

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_FLANKING
        holder.face.reactions.add(Flanks(), [Flank()])


class Wait(RaiseForGood):
    def reach(self, words: list[Phrase]) -> list[Phrase]:
        return [inner for each in words if isinstance(each, Order) for inner in each.walk()]

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if card.charges != 0 and not card.cooldown:
            super().run(position, frame)
            position.remember("patience", card.side, card, None, card.noted(self.key))
            position.announce(KEYWORD_FIRED, card, frame.seat, detail=PATIENCE)


class Patience(Ability[Installer]):
    stored_as: ClassVar = "patience"
    en: ClassVar = ("Patience", "Patience ({row})")
    ko: ClassVar = ("인내", "인내 ({row})")
    implied: ClassVar = {"row": "anywhere"}
    keywords: ClassVar = ("patience",)
    needs: ClassVar = ("board", "printed")
    row: int
    wait: Wait

    def prepare(self) -> None:
        self.wait = Wait()
        self.wait.change_sign, self.wait.raised, self.wait.n = 1, ANY_VALUE, 1
        self.parts.append(self.wait)

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_PATIENCE
        holder.narrowed(self.row).add_reaction(YourTurnEnds(), self.wait, None)


class SpawnJointly(Effect[GwentPosition]):
    def __init__(self, card: str) -> None:
        super().__init__()
        self.card = card

    def run(self, position: GwentPosition, frame: Frame) -> None:
        side = position.sides[frame.seat]
        givers = [card for card in [*side.on_rows(), side.leader] if card.printed.symbiosis and not card.has(LOCK)]
        rows = [row for row in position.rows_of(frame.seat) if position.has_room(row)]
        if rows and givers and givers[0].index == frame.source:
            card, row = position.create(position.config.faces[self.card], frame.seat), position.rng.pick(rows)
            card.power = sum(giver.printed.symbiosis for giver in givers)
            position.enter(card, row, len(position.row(row)))
            position.emit("spawn", frame.seat, card, givers[0])
            position.announce(SPAWNED, card, frame.seat, 1)
            position.announce(KEYWORD_FIRED, givers[0], frame.seat, detail=SYMBIOSIS)

    def worth(self) -> float:
        return 1.0


class Contribution(Ability[Installer]):
    """All of a side's cards with this spawn one unit together, whose power is the sum of their numbers."""

    stored_as: ClassVar = "contribution"
    en: ClassVar = ("{trigger}, contribute {n} power to one new {card} on a random allied row",)
    ko: ClassVar = ("{trigger:when} 무작위 아군 전열에 함께 생성하는 {card} 하나에 전력 {n}을/를 보탠다",)
    trigger: Trigger[Any, Any]
    n: int
    card: str

    def install(self, holder: Installer) -> None:
        if not holder.face.symbiosis:
            holder.face.reactions.add(self.trigger, [SpawnJointly(self.card)])
        holder.face.symbiosis += max(self.n, 1)


class Spring(Ability[Installer]):
    stored_as: ClassVar = "spring"
    en: ClassVar = ("Spring: {body}",)
    ko: ClassVar = ("발동: {body}",)
    keywords: ClassVar = ("spring",)
    needs: ClassVar = ("board", "printed")
    body: Step

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_AMBUSH
        holder.face.zeal = True
        holder.add_used(holder.face.orders, RowAbility(ANY_ROW, 0, self.body.steps()))


class Begin(Effect[GwentPosition]):
    def __init__(self, zone: int) -> None:
        super().__init__()
        self.zone = zone

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        if self.zone == GRAVE:
            position.leave(card, False)
        else:
            # It is then the first card to be dealt, or the second so that it displaces no other.
            deck = position.sides[card.side].deck
            deck.remove(card)
            deck.insert(len(deck) - int(self.zone != LEFT_OF_HAND), card)


class StartsIn(Ability[Installer]):
    stored_as: ClassVar = "starts_in"
    category: ClassVar = "off_board_passive"
    en: ClassVar = ("this card starts in your {pile@opening_pile}",)
    ko: ClassVar = ("이 카드는 내 {pile@opening_pile}에서 시작한다",)
    pile: int

    def install(self, holder: Installer) -> None:
        holder.narrowed(zones=1 << DECK).add_reaction(GameStarts(), Begin(self.pile), None)


class KeywordThen(Ability[Installer]):
    stored_as: ClassVar = "keyword_then"
    category: ClassVar = "instant"
    en: ClassVar = ("{ability@special_opening}. {instant}",)
    ko: ClassVar = ("{ability@special_opening}. {instant}",)
    ability: Ability[Installer]
    instant: Ability[Installer]

    def install(self, holder: Installer) -> None:
        self.ability.install(holder)
        self.instant.install(holder)


class InstantThen(Ability[Installer]):
    """A special card's effect, and the abilities that it has in a pile."""

    stored_as: ClassVar = "instant_then"
    category: ClassVar = "instant"
    en: ClassVar = ("{body}. {text}",)
    ko: ClassVar = ("{body}. {text}",)
    parse_penalty: ClassVar = 2
    body: Step
    text: Ability[Installer]

    def install(self, holder: Installer) -> None:
        holder.face.when_played.append(RowAbility(ANY_ROW, 0, self.body.steps()))
        self.text.install(holder)


def offer_again(position: GwentPosition, seat: int, card: GwentCard, word: type[Phrase]) -> None:
    """Set off, as if a card had just been played, those of a side's reactions whose trigger has such a word."""
    position.player = seat
    for unit in position.cards_in(seat, BOARD):
        for reaction in [] if unit.has(LOCK) else unit.printed.reactions.by_event.get(PLAYED, []):
            is_meant = any(isinstance(part, word) for part in reaction.trigger.walk())
            if is_meant and reaction.trigger.fits(position, Frame(NO_STEPS, unit.index, unit.side), card):
                position.start(reaction.steps, unit.index, unit.side)


class ThriveAgain(Effect[GwentPosition]):
    stored_as: ClassVar = "thrive_again"
    en: ClassVar = ("this unit triggers Thrive an additional time",)
    ko: ClassVar = ("이 유닛으로 번창을 한 번 더 발동시킨다",)
    keywords: ClassVar = ("thrive",)
    needs: ClassVar = ("board",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        offer_again(position, frame.seat, position.cards[frame.source], Compared)


class TriggersThrive(OnGwentCards):
    stored_as: ClassVar = "triggers_thrive"
    en: ClassVar = ("trigger your Thrive abilities with {target@pronoun}",)
    ko: ClassVar = ("{target@pronoun}의 전력을 기준으로 내 번창을 발동시킨다",)
    keywords: ClassVar = ("thrive",)
    touches: ClassVar = ("unit",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        offer_again(position, frame.seat, card, Compared)
