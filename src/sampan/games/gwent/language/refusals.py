"""Text that can be read, and that Gwent's rules would never let act as it says."""

from collections.abc import Iterator, Sequence

from sampan.cards.language.antecedents import BadReference, part_of
from sampan.cards.language.context import unquoted
from sampan.cards.language.instances import instantiate
from sampan.cards.language.mentions import IN_PLAY, mention_of, sides_in
from sampan.cards.language.printer import abilities_in
from sampan.cards.language.tree import Tree
from sampan.effects.abilities import Reacting
from sampan.effects.arithmetic import Unique
from sampan.effects.lasting import Lasting
from sampan.effects.piles import IsInPile
from sampan.effects.pronouns import Self, SpokenOf
from sampan.effects.rounds import RoundEnds
from sampan.effects.targets import Choose, OnCards
from sampan.effects.triggers import WatchedSelf
from sampan.effects.zones import Send
from sampan.engine.card import BOARD
from sampan.engine.phrase import ENEMY, Phrase
from sampan.games.gwent.phrases.abilities import Deathblow, Fee
from sampan.games.gwent.phrases.categories import Categories
from sampan.games.gwent.phrases.gates import GatedPassive
from sampan.games.gwent.phrases.modern_keywords import Echo, InstantThen, StartsIn
from sampan.games.gwent.phrases.nouns import FaceDownToo
from sampan.games.gwent.phrases.passives import Wherever
from sampan.games.gwent.phrases.power import Boost
from sampan.games.gwent.phrases.raising import StandingRaise
from sampan.games.gwent.phrases.summoning import Resurrect, Spawn, Summon
from sampan.games.gwent.phrases.triggers import IsDiscarded, IsRevealed, OwnEvent, YouLoseRound, YouWinRound
from sampan.games.gwent.rules.cards import RESILIENCE
from sampan.i18n.text import Text, bilingual

_OFF_BOARD = ~(1 << BOARD)
_ONE_OF_EACH = (Unique, Categories)


def refuse_if_idle(tree: Tree) -> None:
    """It looks at the outermost phrase, and is to be called for each."""
    if fault := next(_faults(tree), None):
        raise BadReference(fault)


def refuse_if_out_of_place(text: Tree, context: Sequence[str]) -> None:
    """Abilities that need their card to be where one of its type never is."""
    waits_in_a_pile = any(issubclass(inner.phrase, (Wherever, StartsIn, Echo)) for inner in unquoted(text))
    if waits_in_a_pile and ("off_board" in context or "row_effect" in context):
        en, ko = "This card is never in a hand, a deck or a graveyard.", "이 카드는 손, 덱, 무덤에 들어가지 않습니다."
        raise BadReference(bilingual(en, ko))
    for special in (inner for inner in unquoted(text) if inner.phrase is InstantThen):
        if "special" not in context or not all(map(_works_off_board, abilities_in(part_of(special, "text")))):
            en = "A special never stands on a row. Say in which pile this ability works."
            raise BadReference(
                bilingual(en, "특수 카드는 전열에 놓이지 않습니다. 이 능력이 어디에서 작동하는지 써 주세요.")
            )


def refuse_if_too_late(text: Tree) -> None:
    """An ability of a round's end comes after the scoring, and just before the board is cleared."""
    for ability in unquoted(text):
        trigger = ability.part("trigger")
        is_late = isinstance(trigger, Tree) and _holds(trigger, RoundEnds, YouWinRound, YouLoseRound)
        if is_late and any(_is_undone_by_clearing(effect, ability, text) for effect in unquoted(ability)):
            en = (
                "By then the round has been scored, and the board is about to be cleared. "
                "For the next round, write “At the start of the round, …”."
            )
            ko = (
                "그때는 이미 점수 계산이 끝났고, 전장은 곧 비워집니다. "
                "다음 라운드에 쓰려면 “라운드가 시작될 때 …”로 써 주세요."
            )
            raise BadReference(bilingual(en, ko))


def _is_undone_by_clearing(effect: Tree, ability: Tree, text: Tree) -> bool:
    if effect.phrase in (Spawn, Summon, Resurrect):
        keeping = text if _holds(effect, Self) else ability
        return not any(inner.part("status") == RESILIENCE for inner in keeping.walk())
    if effect.phrase is not Boost or _holds(ability, Send, IsInPile) or _holds(text, Wherever):
        return False
    target = part_of(effect, "target")
    return not _holds(target, SpokenOf) and mention_of(target).place == IN_PLAY


def _holds(tree: Tree, *phrases: type[Phrase]) -> bool:
    return any(issubclass(inner.phrase, phrases) for inner in unquoted(tree))


def _works_off_board(ability: Tree) -> bool:
    if ability.phrase is GatedPassive:
        return _works_off_board(part_of(ability, "passive"))
    if not issubclass(ability.phrase, Reacting):
        return issubclass(ability.phrase, (Wherever, StartsIn, StandingRaise, Deathblow))
    reaction: Reacting = instantiate(ability)
    return isinstance(reaction.trigger, OwnEvent) or _waits_in_a_pile(reaction)


def _faults(tree: Tree) -> Iterator[Text]:
    if issubclass(tree.phrase, Lasting):
        if any(inner.phrase is FaceDownToo for inner in unquoted(tree)):
            yield bilingual(
                "A lasting ability that takes in your face-down cards would show what they are. Use a trigger instead.",
                "뒷면 카드를 세거나 가리키는 지속 능력은 그 카드의 정체를 드러냅니다. 발동 능력으로 써 주세요.",
            )
        if _is_itself_in_a_pile(tree.part("condition")):
            yield bilingual(
                "A lasting ability works only while its card is on the board.",
                "지속 능력은 그 카드가 전장에 있는 동안에만 적용됩니다.",
            )
    if _is_out_of_reach(tree):
        yield bilingual(
            "A face-down card can only be returned or counted, and only by its own player (GK-1).",
            "뒷면 카드는 그 주인이 되돌리거나 셀 수만 있습니다(GK-1).",
        )
    if tree.phrase in _ONE_OF_EACH and _holds(part_of(tree, "noun"), *_ONE_OF_EACH):
        yield bilingual(
            "Count different names or different categories, and not both at once.",
            "서로 다른 이름과 서로 다른 태그는 한 번에 하나만 셀 수 있습니다.",
        )
    for given in tree.walk() if tree.phrase.is_quote else ():
        if given.phrase is Fee and given.part("n") == 0:
            yield bilingual("A Fee costs at least 1 coin.", "요금은 동전 1개 이상이어야 합니다.")
        is_waiting = issubclass(given.phrase, Reacting) and _waits_in_a_pile(instantiate(given))
        if is_waiting or issubclass(given.phrase, (Wherever, StartsIn)):
            yield bilingual(
                "A given ability is lost when its card leaves the board, so it cannot wait in a pile.",
                "받은 능력은 카드가 전장을 떠나면 사라지므로 손, 덱, 무덤에서는 발동할 수 없습니다.",
            )


def _is_itself_in_a_pile(condition: object) -> bool:
    if not isinstance(condition, Tree) or condition.phrase is not IsInPile:
        return False
    asked: IsInPile = instantiate(condition)
    return isinstance(asked.pronoun, Self) and not asked.piles.zones >> BOARD & 1


def _is_out_of_reach(tree: Tree) -> bool:
    if tree.phrase is FaceDownToo:
        return ENEMY in sides_in(tree)
    is_touching = issubclass(tree.phrase, OnCards) and not issubclass(tree.phrase, (Send, Choose))
    return is_touching and _picks_face_down(tree.part("target"))


def _picks_face_down(words: object) -> bool:
    if not isinstance(words, Tree):
        return False
    inner = (words.part(slot) for slot in ("target", "target2", "group", "noun"))
    return words.phrase is FaceDownToo or any(map(_picks_face_down, inner))


def _waits_in_a_pile(reaction: Reacting) -> bool:
    trigger = reaction.trigger
    if isinstance(trigger, (IsDiscarded, IsRevealed)) and isinstance(trigger.watched, WatchedSelf):
        return True
    piles = 0
    for part in reaction.body.walk():
        piles |= part.own_piles()
    return trigger.heard_in(piles) & _OFF_BOARD != 0
