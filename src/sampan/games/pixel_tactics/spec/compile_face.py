"""From a card's parsed text to the two faces that the rules use."""

from collections.abc import Iterator

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree, instantiate, is_filter
from sampan.cards.problems import Invalid
from sampan.effects.amounts import Number, NumberOf, YouControl, YouControlNo
from sampan.effects.nouns import Adjacent, Allied, Enemy, Other
from sampan.effects.selectors import Neighbours, Yours
from sampan.engine.phrase import Amount, Condition, Filter, Noun
from sampan.games.pixel_tactics.phrases import interrupts, nouns
from sampan.games.pixel_tactics.phrases.conditions import InPile
from sampan.games.pixel_tactics.phrases.stat_modifiers import LendsSpell
from sampan.games.pixel_tactics.rules.cards import PixelAbilitySet, PixelFace
from sampan.games.pixel_tactics.rules.turn_flow import WAVE_NAMES
from sampan.games.pixel_tactics.spec.bans import is_banned
from sampan.i18n.text import localized

# Phrases that keep a noun within its player's own unit, and phrases that may reach an opponent whatever they say.
_OWN = (Allied, Adjacent, Neighbours, Yours, YouControl, YouControlNo, nouns.InOwnLine, nouns.Behind, nouns.Ahead)
_OPEN = (
    interrupts.MakesAttack,
    interrupts.CopySpell,
    interrupts.CopyOrder,
    interrupts.CopyDiscardedOrder,
    nouns.BothLeaders,
)
# The filters and amounts that look at no stat and no damage. Auras made of these alone outlast a blow.
_PLACES = (nouns.InRow, nouns.InSidesRow, nouns.InUnit, nouns.InOwnLine, nouns.Behind, nouns.Ahead, nouns.InMelee)
_BLIND_TO_STATS = (*_PLACES, Adjacent, Allied, Enemy, Other, Number, NumberOf)


def hero_face(card: CardDefinition) -> PixelFace:
    """Compile a card into its hero face, whose other side is the leader."""
    rows, leads = [_ability_set(card, row) for row in WAVE_NAMES], [_ability_set(card, "leader_text")] * len(WAVE_NAMES)
    hero = PixelFace(card.id, card.name["en"], card.name["ko"], card["attack"], card["life"], rows)
    hero.hand = _ability_set(card, "hand")
    name = card["leader_name"]
    leader = PixelFace(card.id, name["en"], name["ko"], card["leader_attack"], card["leader_life"], leads)
    hero.other_side, leader.other_side = leader, hero
    hero.is_banned, leader.is_banned = is_banned(card, "hero"), is_banned(card, "leader")
    for ability_set in (*rows, leads[0], hero.hand):
        hero.events |= ability_set.reactions.events
    leader.events = hero.events
    return hero


def _ability_set(card: CardDefinition, column: str) -> PixelAbilitySet:
    ability_set, tree = PixelAbilitySet(), card.programs[column]
    if tree is None:
        return ability_set
    instantiate(tree).install(ability_set)
    for en, ko in _faults(tree, column, ability_set):
        raise Invalid([card.problem(column, localized(en, ko))])
    ability_set.is_conditional = any(issubclass(part.phrase, Condition | InPile) for part in tree.walk())
    ability_set.reads_stats = ability_set.is_conditional or any(_may_read_stats(part) for part in tree.walk())
    for program in (*ability_set.spells, *ability_set.actions, ability_set.order):
        program.names_enemy = isinstance(program.tree, Tree) and _names_enemy(program.tree)
    return ability_set


def _may_read_stats(part: Tree) -> bool:
    return issubclass(part.phrase, Filter | Amount) and part.phrase not in _BLIND_TO_STATS


def _faults(tree: Tree, column: str, ability_set: PixelAbilitySet) -> Iterator[tuple[str, str]]:
    if column == "hand" and any(part.phrase in (Adjacent, Neighbours) for part in tree.walk()):
        yield (
            "A hand ability is not in the unit, so nothing is adjacent to it.",
            "손 능력은 부대 안에 있지 않으므로 인접한 대상이 없습니다.",
        )
    if len(ability_set.spells) > 1 or len(ability_set.actions) > 1:
        yield (
            "There is room for one Spell and one Action here. Join them.",
            "마법과 행동은 하나씩만 둘 수 있습니다. 하나로 합쳐 주세요.",
        )
    for holders in (part.part("target") for part in tree.walk() if part.phrase is LendsSpell):
        if isinstance(holders, Tree) and "choice" in holders.phrase.gives:
            yield (
                "A lasting ability cannot choose a card. Write “each …”, or give it a timing and a duration.",
                "지속 능력은 대상을 고를 수 없습니다. “모든 …”으로 쓰거나 시점과 기간을 정해 주세요.",
            )


def _names_enemy(program: Tree) -> bool:
    """Whether it could matter which opponent "enemy" is (PT-40)."""
    for part in program.walk():
        if part.phrase in _OPEN or part.part("whose") == 1 or part.phrase.names_opponent:
            return True
        if part.part("noun") and not issubclass(part.phrase, Noun) and not _is_own(part):
            return True
    return False


def _is_own(tree: Tree) -> bool:
    if tree.phrase in _OWN or tree.part("whose") == 0:
        return True
    inner = tree.part("noun")
    return isinstance(inner, Tree) and (is_filter(inner) or inner.phrase is InPile) and _is_own(inner)
