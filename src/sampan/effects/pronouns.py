"""Words for cards that are already known. Reading binds each to one thing: see cards/language/references.py."""

from typing import Any, ClassVar

from sampan.engine.card import BOARD, Card, is_among
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect, Noun, Selector
from sampan.engine.position import AnyPosition


class Known(Selector[AnyPosition, Card]):
    """Cards that the words pick out by themselves, if they are still where the effect looks."""

    category: ClassVar = "pronoun"

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        raise NotImplementedError

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        wanted = self.indexes(position, frame)
        if not wanted:
            return []
        if len(wanted) == 1 and wanted[0] != NOBODY:
            only = position.cards[wanted[0]]
            return [only] if is_among(only, pool) else []
        among = set(wanted)
        return [card for card in pool if card.index in among]

    def select(self, position: AnyPosition, frame: Frame) -> list[Card]:
        cards = [position.cards[index] for index in self.indexes(position, frame)]
        return [card for card in cards if card.zone == BOARD]

    def select_from(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.find(position, frame, pool)

    def in_passing(self, position: AnyPosition, frame: Frame) -> list[Card]:
        """Its cards, wherever they are, for words that leave "it" as it was."""
        next_it = frame.next_it
        cards = [position.cards[index] for index in self.indexes(position, frame)]
        frame.next_it = next_it
        return cards


class Self(Known):
    stored_as: ClassVar = "self"
    en: ClassVar[tuple[str, ...]] = ("<self|itself>", "this <card|unit>")
    ko: ClassVar[tuple[str, ...]] = ("<자신|자기 자신|스스로>", "이 <카드|유닛>")
    wording_for: ClassVar[dict[str, int]] = {"named": 1, "singular": 1, "copied": 1}
    needs: ClassVar[tuple[str, ...]] = ("self",)
    is_positional: ClassVar = True

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [frame.source]
        return frame.next_it


class SpokenOf(Known):
    """The cards last spoken of, or else the card of the event."""

    needs: ClassVar = ("it",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        return [frame.source] if frame.it is None else frame.it


class It(SpokenOf):
    stored_as: ClassVar = "it"
    en: ClassVar = ("it",)
    ko: ClassVar = ("<그|해당> 대상", "그것")


class Them(SpokenOf):
    stored_as: ClassVar = "them"
    en: ClassVar = ("<them|they>",)
    ko: ClassVar = ("<그|해당> 대상들",)
    plural: ClassVar = True


class That(SpokenOf):
    """Another card than this one, and one that the noun can mean. Binding puts other words in its place."""

    stored_as: ClassVar = "that"
    en: ClassVar[tuple[str, ...]] = ("<that|the same> {noun@plain_noun:singular}",)
    ko: ClassVar[tuple[str, ...]] = ("<그|해당> {noun@plain_noun}",)
    noun: Noun[Any, Any]


class Those(That):
    stored_as: ClassVar = "those"
    en: ClassVar = ("those {noun@plain_noun:plural}",)
    ko: ClassVar = ("<그|해당> {noun@plain_noun}들",)
    plural: ClassVar = True


class Triggering(Known):
    stored_as: ClassVar = "triggering"
    en: ClassVar = ("the triggering <card|unit|hero>",)
    ko: ClassVar = ("<이 효과를 |>발동시킨 <카드|유닛|영웅>",)
    needs: ClassVar = ("it",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [] if frame.subject == NOBODY else [frame.subject]
        return frame.next_it


class Earlier(Known):
    """The cards of some earlier effects: of the one that ran last, and none if none ran."""

    needs: ClassVar = ("it",)

    def __init__(self) -> None:
        super().__init__()
        self.effects: list[Effect[Any]] = []

    def track(self, effects: list[Effect[Any]]) -> None:
        self.effects = effects
        for effect in effects:
            effect.tracked_as = effect

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        result = frame.result_of(self.effects)
        frame.next_it = [] if result is None or result.cards is None else result.cards
        return frame.next_it


class ByResult(Earlier):
    stored_as: ClassVar = "by_result"
    en: ClassVar = ("the {result} <card/cards|unit|hero|ally|enemy>",)
    ko: ClassVar = ("{result} <카드|유닛|영웅|아군|적>",)
    # In Korean, "the damaged card" may begin as "a damaged card" does.
    parse_penalty: ClassVar = 2
    result: str

    def link(self, earlier: list[Effect[Any]]) -> None:
        self.track([effect for effect in earlier if type(effect).result_name == self.result])


class ByOrder(Earlier):
    """The cards of the first, the second or a later effect among those that pick or make cards."""

    stored_as: ClassVar = "by_order"
    en: ClassVar = ("the {ordinal} target",)
    ko: ClassVar = ("{ordinal} 대상",)
    ordinal: int

    def link(self, earlier: list[Effect[Any]]) -> None:
        self.track([effect for effect in earlier if effect.names_new_cards()][self.ordinal - 1 : self.ordinal])


class OneOfThem(SpokenOf):
    stored_as: ClassVar = "one_of_them"
    en: ClassVar = ("<one of them|one|1>",)
    ko: ClassVar = ("그중 <하나|한 장|1장>", "<한|1> 장")
    gives: ClassVar = ("it", "choice")

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        offered = position.choosable(frame.seat, [position.cards[index] for index in frame.it or []])
        offered = [card for card in offered if card.is_seen_by(frame.seat)]
        card = position.choose_card(frame, "target", offered) if offered else None
        frame.next_it = [] if card is None else [card.index]
        frame.others = [other.index for other in offered if other is not card]
        return frame.next_it


class TheOthers(Known):
    stored_as: ClassVar = "the_others"
    en: ClassVar = ("the <others|rest|other>",)
    ko: ClassVar = ("나머지<| 카드| 한 장>",)
    needs: ClassVar = ("it",)
    plural: ClassVar = True
    # After a search of the deck, "shuffle the others back" is only the usual shuffle.
    parse_penalty: ClassVar = 1

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = frame.others
        return frame.others


class AmongThem(SpokenOf):
    stored_as: ClassVar = "among_them"
    en: ClassVar = ("<the |all |>{noun:plural} among them",)
    ko: ClassVar = ("그중 모든 {noun}",)
    plural: ClassVar = True
    # Such a noun works its pronoun out for each card, so each level of nesting would multiply the time.
    forbids: ClassVar = ("pronoun_in_noun",)
    noun: Noun[AnyPosition, Card]

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        cards = self.noun.among(position, frame, [position.cards[index] for index in frame.it or []])
        return [card.index for card in cards]


class AnyOf(Known):
    """Cards of which a condition asks only that one should fit."""

    stored_as: ClassVar = "any_of"
    category: ClassVar = "any_of"
    en: ClassVar = ("any of {pronoun}",)
    ko: ClassVar = ("{pronoun} 중 <어느 하나|하나라도>",)
    pronoun: Known

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        return self.pronoun.indexes(position, frame)
