"""What an "if" can ask, and the keywords that ask the same before a colon."""

from typing import ClassVar

from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.phrases.piles import Piles
from sampan.games.gwent.phrases.selectors import Target, select_anywhere
from sampan.games.gwent.rules.cards import ANY_ROW, IS_DAMAGED, UNIT
from sampan.games.gwent.rules.position import GwentPosition

GwentCondition = Condition[GwentPosition]


class ThereIs(Condition[GwentPosition]):
    stored_as: ClassVar = "there_is"
    en: ClassVar = ("there is <a|any> {counted}", "there are <{n} or more|at least {n}> {counted:plural}")
    ko: ClassVar = (
        "{counted}<| 하나>이/가 <하나 |><존재한다면|있다면|있으면|있는 경우|있을 경우>",
        "{counted}이/가 {n}<개|명|장|> <이상 존재한다면|이상 있다면|이상 있으면|이상이면>",
    )
    implied: ClassVar = {"n": "1"}
    # In Korean, "you control" begins the same way.
    parse_penalty: ClassVar = 1
    n: int
    counted: GwentNoun

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return len(self.counted.among(position, frame, position.in_play())) >= self.n


class ThereIsAtMost(Condition[GwentPosition]):
    stored_as: ClassVar = "there_is_at_most"
    en: ClassVar = ("there are no {counted:plural}", "there are {n} or <fewer|less> {counted:plural}")
    ko: ClassVar = (
        "{counted}이/가 <존재하지 않는다면|없다면|없으면|없는 경우>",
        "{counted}이/가 {n}<개|명|장|> <이하라면|이하이면|이하면>",
    )
    implied: ClassVar = {"n": "0"}
    parse_penalty: ClassVar = 1
    n: int
    counted: GwentNoun

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return len(self.counted.among(position, frame, position.in_play())) <= self.n


class IsA(Condition[GwentPosition]):
    stored_as: ClassVar = "is_a"
    en: ClassVar[tuple[str, ...]] = ("{pronoun:named}< is|'s> a {noun:singular}",)
    ko: ClassVar[tuple[str, ...]] = ("{pronoun:named}이/가 {noun}<이면/면|이라면|라면|일 경우|인 경우>",)
    pronoun: Target
    noun: GwentNoun

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return len(self.noun.among(position, frame, select_anywhere(self.pronoun, position, frame))) > 0


class IsNotA(IsA):
    stored_as: ClassVar = "is_not_a"
    en: ClassVar = ("{pronoun:named}< is|'s> not a {noun:singular}",)
    ko: ClassVar = ("{pronoun:named}이/가 {noun}이/가 <아니라면|아니면|아닌 경우>",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        cards = select_anywhere(self.pronoun, position, frame)
        return len(self.noun.among(position, frame, cards)) < len(cards)


class IsInState(Condition[GwentPosition]):
    stored_as: ClassVar = "is_in_state"
    en: ClassVar = ("{pronoun:named}< is|'s> <|already >{trait@state}",)
    ko: ClassVar = ("{pronoun:named}이/가 <|이미 >{trait@state} <상태라면|상태이면|경우>",)
    pronoun: Target
    trait: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return any(card.traits() & self.trait for card in select_anywhere(self.pronoun, position, frame))


class HasStatus(Condition[GwentPosition]):
    stored_as: ClassVar = "has_status"
    en: ClassVar = ("{pronoun:named}< has| is|'s| has a> {status}",)
    ko: ClassVar = ("{pronoun:named}에게 {status}이/가 <있다면|있으면>",)
    pronoun: Target
    status: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return any(card.has(self.status) for card in select_anywhere(self.pronoun, position, frame))


class IsInPile(Condition[GwentPosition]):
    stored_as: ClassVar = "is_in_pile"
    en: ClassVar = ("{pronoun:named} is in {piles}",)
    ko: ClassVar = ("{pronoun:named}이/가 {piles}에 <있다면|있으면|있는 경우>",)
    pronoun: Target
    piles: Piles

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return len(self.pronoun.find(position, frame, self.piles.cards(position, frame))) > 0


class WasDestroyed(Condition[GwentPosition]):
    stored_as: ClassVar = "was_destroyed"
    en: ClassVar = ("it <was destroyed|is destroyed|dies|died>", "any <were|was|are> destroyed", "this destroys it")
    ko: ClassVar = ("<그|해당> <유닛|적>이/가 <파괴되었다면|파괴됐다면|파괴되면>", "파괴되는 유닛이 있으면")
    needs: ClassVar = ("it",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        named = [frame.source] if frame.it is None else frame.it
        return any(position.cards[index].zone != BOARD for index in named)


class Survived(Condition[GwentPosition]):
    stored_as: ClassVar = "survived"
    en: ClassVar = ("<it|the unit> <survives|survived|was not destroyed>",)
    ko: ClassVar = ("<그 |해당 |><유닛|적>이/가 <살아남았다면|살아남으면>",)
    needs: ClassVar = ("it",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        named = [frame.source] if frame.it is None else frame.it
        return any(position.cards[index].zone == BOARD for index in named)


class FoundNone(Condition[GwentPosition]):
    stored_as: ClassVar = "found_none"
    en: ClassVar = ("there <was none|are no targets|is no target>",)
    ko: ClassVar = ("<대상|파괴할 유닛>이 <없었다면|없으면>",)
    needs: ClassVar = ("it",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return frame.it is not None and len(frame.it) == 0


class PlayedFrom(Condition[GwentPosition]):
    stored_as: ClassVar = "played_from"
    en: ClassVar = ("<this card was |this unit was |>played from <your|the> {pile}",)
    ko: ClassVar = ("이 카드를 {pile}에서 <냈다면|낼 경우|낸 경우>", "{pile}에서 이 카드를 냈다면")
    pile: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.cards[frame.source].played_from == self.pile


class RevealedTheStronger(Condition[GwentPosition]):
    stored_as: ClassVar = "revealed_the_stronger"
    en: ClassVar = ("yours has <more|higher> power",)
    ko: ClassVar = ("<내|당신|당신이 공개한> 유닛의 전력이 더 <높다면|높으면>",)
    needs: ClassVar = ("joust",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return frame.value > 0


class OpponentPassed(Condition[GwentPosition]):
    stored_as: ClassVar = "opponent_passed"
    en: ClassVar = ("your opponent has passed",)
    ko: ClassVar = ("상대가 <패스했다면|패스한 경우>",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.sides[1 - frame.seat].passed


class NobodyPassed(Condition[GwentPosition]):
    stored_as: ClassVar = "nobody_passed"
    en: ClassVar = ("neither player has passed",)
    ko: ClassVar = ("아무도 패스하지 않았다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return not position.sides[0].passed and not position.sides[1].passed


class Standing(Condition[GwentPosition]):
    stored_as: ClassVar = "standing"
    en: ClassVar = ("you are {standing}<| the round>", "you are {standing}<| the round> by more than {n}<| power>")
    ko: ClassVar = ("내가 {standing} 있다면", "내가 {n}점 넘게 {standing} 있다면")
    implied: ClassVar = {"n": "0"}
    standing: int
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return self.standing * lead_of(position, frame.seat) > self.n


def lead_of(position: GwentPosition, seat: int) -> int:
    return position.sides[seat].score() - position.sides[1 - seat].score()


class Outnumbered(Condition[GwentPosition]):
    stored_as: ClassVar = "outnumbered"
    en: ClassVar = ("you control fewer {noun:plural} than your opponent",)
    ko: ClassVar = ("<내|전장에 당신의> {noun}이/가 상대보다 <적다면|적은 경우>",)
    noun: GwentNoun

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        cards = self.noun.among(position, frame, position.in_play())
        return 2 * sum(card.side == frame.seat for card in cards) < len(cards)


class UsedLeader(Condition[GwentPosition]):
    stored_as: ClassVar = "used_leader"
    en: ClassVar = ("you used your leader this turn", "your leader's ability was used this turn")
    ko: ClassVar = ("<이번|이> 턴에 <|당신의 >리더를 <사용했다면|사용한 경우>",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.used_leader and position.active == frame.seat


class NoDuplicates(Condition[GwentPosition]):
    stored_as: ClassVar = "no_duplicates"
    en: ClassVar = ("your starting deck has no duplicates",)
    ko: ClassVar = ("<내 시작|당신의 원래> 덱에 중복된 카드가 없다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        deck = position.starting_decks[frame.seat]
        return len({face.number for face in deck}) == len(deck)


class RowEffectIsOut(Condition[GwentPosition]):
    stored_as: ClassVar = "row_effect_is_out"
    en: ClassVar = ("{row_effect} is <|anywhere >on the <board|battlefield>",)
    ko: ClassVar = ("{row_effect}이/가 적용된 전열이 있다면",)
    row_effect: str

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return any(effect.printed.id == self.row_effect for effect in position.row_effects)


class StandsOn(Condition[GwentPosition]):
    def __init__(self, row: int) -> None:
        super().__init__()
        self.row = row

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.cards[frame.source].row in (self.row, ANY_ROW)


class Gate(Condition[GwentPosition]):
    """A keyword that is true or false of the table, and costs nothing to ask."""

    category: ClassVar = "state_gate"


class Dominance(Gate):
    stored_as: ClassVar = "dominance"
    category: ClassVar = "table_gate"
    en: ClassVar = ("Dominance",)
    ko: ClassVar = ("지배",)
    keywords: ClassVar = ("dominance",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        mine = theirs = 0
        for card in position.in_play():
            if card.side == frame.seat:
                mine = max(mine, card.power)
            else:
                theirs = max(theirs, card.power)
        return mine > 0 and mine >= theirs


class Bloodthirst(Gate):
    stored_as: ClassVar = "bloodthirst"
    category: ClassVar = "table_gate"
    en: ClassVar = ("Bloodthirst {n}",)
    ko: ClassVar = ("피의 굶주림 {n}",)
    keywords: ClassVar = ("bloodthirst",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return sum(card.traits() & IS_DAMAGED != 0 for card in position.in_play() if card.side != frame.seat) >= self.n


class Crew(Gate):
    stored_as: ClassVar = "crew"
    en: ClassVar = ("Crew",)
    ko: ClassVar = ("운용",)
    keywords: ClassVar = ("crew",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        neighbours = position.neighbours(position.cards[frame.source])
        return sum(card.printed.kind == UNIT and "Soldier" in card.printed.tags for card in neighbours) == 2


class Inspired(Gate):
    stored_as: ClassVar = "inspired"
    en: ClassVar = ("Inspired",)
    ko: ClassVar = ("고무",)
    keywords: ClassVar = ("inspired",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        return card.power > card.base


class Hoard(Gate):
    stored_as: ClassVar = "hoard"
    category: ClassVar = "table_gate"
    en: ClassVar = ("Hoard {n}",)
    ko: ClassVar = ("비축 {n}",)
    keywords: ClassVar = ("hoard",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.sides[frame.seat].coins >= self.n


class Brave(Gate):
    stored_as: ClassVar = "brave"
    en: ClassVar = ("Brave",)
    ko: ClassVar = ("용맹",)
    keywords: ClassVar = ("brave",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return lead_of(position, frame.seat) < 0


class HasGate(Condition[GwentPosition]):
    stored_as: ClassVar = "has_gate"
    en: ClassVar = ("you have {gate@table_gate}", "<this unit has|this unit is|you have|you are> {gate@state_gate}")
    ko: ClassVar = ("{gate@state_gate} <상태라면|상태이면>",)
    gate: GwentCondition

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return self.gate.holds(position, frame)


class Tribute(Condition[GwentPosition]):
    stored_as: ClassVar = "tribute"
    category: ClassVar = "gate"
    en: ClassVar = ("Tribute {n}",)
    ko: ClassVar = ("공물 {n}",)
    keywords: ClassVar = ("tribute",)
    n: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        if position.sides[frame.seat].coins < self.n or not position.confirm(frame, "tribute"):
            return False
        position.gain_coins(frame.seat, -self.n)
        return True
