"""One-Punch text that could never work as it reads, or that would give a hidden card away."""

from collections.abc import Sequence

from sampan.cards.language.antecedents import BadReference, part_of
from sampan.cards.language.context import unquoted
from sampan.cards.language.instances import instantiate
from sampan.cards.language.printer import abilities_in
from sampan.cards.language.tree import Tree, is_clause, is_filter, noun_of
from sampan.effects import history, nouns, stats
from sampan.effects.amounts import HighestAmong
from sampan.effects.combat.interrupts import CancelAttack, Redirect, Survives
from sampan.effects.lasting import Granting, Lasting
from sampan.effects.piles import MINE, Piles
from sampan.effects.pronouns import AmongThem
from sampan.effects.repeats import Later
from sampan.effects.replacements import Replacement
from sampan.engine.card import GRAVE, HAND
from sampan.engine.phrase import Ability, Phrase
from sampan.games.one_punch.phrases import abilities, costs, prices, triggers
from sampan.games.one_punch.phrases.interrupts import AttackChange, NegateUse, PreventThat
from sampan.games.one_punch.rules.perks import Versus
from sampan.games.one_punch.rules.secrets import piles_read, tells_cards_apart
from sampan.i18n.text import bilingual

INTERRUPTS = (CancelAttack, Redirect, AttackChange, NegateUse)
_ACTIVATED = (
    *(abilities.Special, abilities.LimitedAbility, abilities.TimedAbility),
    *(abilities.PaidAbility, abilities.PricedAbility),
)
# The filters that go by what a card prints, and by whose it is.
_PRINTED = (nouns.Allied, nouns.Enemy, nouns.ByStat, nouns.NotOfKind)


def check(text: Tree, context: Sequence[str]) -> None:
    for tree in text.walk():
        for each in (
            _check_delay,
            _check_survival,
            _check_prevention,
            _check_price,
            _check_killer,
            _check_centre,
            _check_cost,
            _check_lasting,
            _check_versus,
        ):
            each(tree)
    if "nexus" not in context and any(tree.phrase is triggers.GameStarts for tree in text.walk()):
        refuse("Only a nexus is in play when the game starts.", "게임이 시작될 때 전장에 있는 것은 넥서스뿐입니다.")


def holds(tree: Tree, phrases: tuple[type[Phrase], ...]) -> bool:
    return any(issubclass(inner.phrase, phrases) for inner in unquoted(tree))


def _has_own(ability: Tree, phrase: type[Phrase]) -> bool:
    """Whether an ability has a phrase, other than in an ability within it."""
    parts = [part for _, part in ability.parts if isinstance(part, Tree) and not issubclass(part.phrase, Ability)]
    return issubclass(ability.phrase, Ability) and any(holds(part, (phrase,)) for part in parts)


def refuse(en: str, ko: str) -> None:
    raise BadReference(bilingual(en, ko))


def _check_delay(tree: Tree) -> None:
    if tree.phrase is Later and holds(tree, INTERRUPTS):
        refuse(
            "By then the attack or the ability is over, and cannot be changed (OP-32).",
            "그때는 공격이나 능력이 이미 끝나서 바꿀 수 없습니다(OP-32).",
        )


def _check_survival(tree: Tree) -> None:
    saves = tree.phrase is Replacement and tree.part("happening") == stats.WOULD_BE_DESTROYED
    if not saves and _has_own(tree, Survives):
        refuse(
            "A card survives only in place of retiring. Write “If this unit would retire, it survives … instead”.",
            "살아남는 것은 리타이어를 대신할 때뿐입니다. “이 유닛이 리타이어하려 하면 대신 …”으로 써 주세요.",
        )
    if tree.phrase is Survives and tree.part("n") == 0:
        refuse("No card survives with 0 health.", "체력 0으로는 살아남을 수 없습니다.")


def _check_prevention(tree: Tree) -> None:
    prevents = tree.phrase is Replacement and tree.part("happening") == stats.WOULD_TAKE_DAMAGE
    if not prevents and _has_own(tree, PreventThat):
        refuse(
            "By then the damage has been dealt. Write “If this unit would take damage, prevent that damage”.",
            "그때는 이미 피해를 받은 뒤입니다. “이 유닛이 피해를 받게 되면 그 피해를 막는다”로 써 주세요.",
        )


def _check_price(tree: Tree) -> None:
    if tree.phrase is prices.UseOnlyIf and not issubclass(part_of(tree, "activated").phrase, _ACTIVATED):
        refuse(
            "Only a special or an activated ability can be used “only if”. For any other, write “if …”.",
            "사용 조건은 필살기와 직접 사용하는 능력에만 붙습니다. 다른 능력에는 “…라면”으로 써 주세요.",
        )
    if tree.phrase is prices.DeployPrice and not holds(tree, (prices.DiscardPrice, prices.AllyPrice)):
        refuse(
            "An additional cost is to discard cards, or to retire another allied unit (OP-30).",
            "추가 비용으로는 카드를 버리거나 다른 아군 유닛을 리타이어시킬 수 있습니다(OP-30).",
        )
    if sum(each.phrase is prices.DeployPrice for each in abilities_in(tree)) > 1:
        refuse("A unit has one additional cost at most.", "추가 비용은 유닛마다 하나까지입니다.")


def _check_killer(tree: Tree) -> None:
    if _has_own(tree, triggers.Killer) and not _has_own(tree, triggers.Retires):
        refuse(
            "“The killer” needs a trigger in which a unit retires.",
            "“처치자”는 유닛이 리타이어하는 조건 뒤에서만 쓸 수 있습니다.",
        )


def _check_centre(tree: Tree) -> None:
    """Korean could not tell which of the two nouns an earlier clause narrows."""
    if is_filter(tree) and holds(tree, (AmongThem,)) and sum(map(is_clause, tree.walk())) > 1:
        refuse(
            "Choose the cards among them first, and then say “them”.",
            "그중의 카드를 먼저 고른 뒤 “그 대상들”로 써 주세요.",
        )


def _check_cost(tree: Tree) -> None:
    if issubclass(tree.phrase, (costs.CardsCost, costs.CostEffect)):
        filters = [inner for inner in noun_of(tree).walk() if is_filter(inner)]
        if not all(issubclass(inner.phrase, _PRINTED) for inner in filters):
            refuse(
                "A cost is paid from the hand. Name the cards by their side, tags and printed stats (OP-30).",
                "비용은 패에서 낼 때 치릅니다. 카드는 진영, 태그, 적힌 수치로만 가리켜 주세요(OP-30).",
            )
    piles = part_of(tree, "target").part("piles") if tree.phrase is costs.ChangeCost else None
    if isinstance(piles, Tree) and piles.part("zones") != 1 << HAND:
        refuse(
            "Only a card in a hand can have its cost changed (OP-30).", "패의 카드만 비용을 바꿀 수 있습니다(OP-30)."
        )


def _check_lasting(tree: Tree) -> None:
    """What a lasting ability gives or allows is always on show, so it must not depend on what a hidden card is."""
    is_allowing = tree.phrase in (prices.UseOnlyIf, prices.DeployOnlyIf)
    if not is_allowing and not issubclass(tree.phrase, (Lasting, costs.LastingCost)):
        return
    words = part_of(tree, "condition") if is_allowing else tree
    pasts = [inner for inner in unquoted(words) if inner.phrase is history.Happened]
    if any(tells_cards_apart(instantiate(noun_of(past))) for past in pasts):
        refuse(
            "This cannot tell apart cards that may since have been hidden. Count units of any kind.",
            "그사이 숨겨졌을 수 있는 카드는 여기서 구별할 수 없습니다. 종류를 가리지 않고 유닛을 세어 주세요.",
        )
    if is_allowing and any("choice" in inner.phrase.gives for inner in words.walk()):
        refuse("A condition of use cannot choose, or go by luck.", "사용 조건은 고르거나 운에 맡길 수 없습니다.")
    # For a plain count in a lasting ability, references.py has a refusal of its own.
    if holds(words, (HighestAmong,) if issubclass(tree.phrase, Lasting) else (Piles,)):
        rule = instantiate(words)
        is_private = is_allowing or (isinstance(rule, costs.LastingCost) and rule.works_in_hand())
        if not all(piles.holder == MINE if is_private else piles.zones == 1 << GRAVE for piles in piles_read(rule)):
            refuse(
                "This would show what is in a hidden pile. Count cards of any kind (OP-30).",
                "숨겨진 더미의 내용이 드러나게 됩니다. 종류를 가리지 않고 카드 수를 세어 주세요(OP-30).",
            )


def _check_versus(tree: Tree) -> None:
    modifier = tree.part("modifier") if tree.phrase is Granting else None
    is_versus = isinstance(modifier, Tree) and issubclass(modifier.phrase, Versus)
    if is_versus and holds(part_of(tree, "modifier"), (nouns.Compared, nouns.Different)):
        refuse(
            "This may outlast the card that gives it, so it cannot go by that card. Compare with a number.",
            "이 효과는 준 카드보다 오래 남을 수 있어 그 카드를 기준으로 삼을 수 없습니다. 수치를 직접 써 주세요.",
        )
