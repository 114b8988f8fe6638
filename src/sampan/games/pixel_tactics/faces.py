"""From a card's parsed text to the two faces that the rules use."""

from collections.abc import Iterator

from sampan.cards.edition import Design
from sampan.cards.problems import Invalid
from sampan.cards.tree import Tree, instantiate, is_filter
from sampan.engine.phrase import Amount, Condition, Filter, Noun
from sampan.engine.words import say
from sampan.games.common.amounts import Number, NumberOf, YouControl, YouControlNo
from sampan.games.common.nouns import Adjacent, Allied, Enemy, Other
from sampan.games.common.selectors import Neighbours, Yours
from sampan.games.pixel_tactics.bans import is_banned
from sampan.games.pixel_tactics.cards import PixelFace, PixelPowers
from sampan.games.pixel_tactics.phrases import answers, nouns
from sampan.games.pixel_tactics.phrases.conditions import InPile
from sampan.games.pixel_tactics.phrases.perks import LendsSpell
from sampan.games.pixel_tactics.rules import WAVE_NAMES

# Phrases that keep a noun within its player's own unit, and phrases that may reach an opponent whatever they say.
_OWN = (Allied, Adjacent, Neighbours, Yours, YouControl, YouControlNo, nouns.InOwnLine, nouns.Behind, nouns.Ahead)
_OPEN = (answers.MakesAttack, answers.CopySpell, answers.CopyOrder, answers.CopyDiscardedOrder, nouns.BothLeaders)
# The filters and amounts that look at no stat and no damage. Auras made of these alone outlast a blow.
_PLACES = (nouns.InRow, nouns.InSidesRow, nouns.InUnit, nouns.InOwnLine, nouns.Behind, nouns.Ahead, nouns.InMelee)
_BLIND_TO_STATS = (*_PLACES, Adjacent, Allied, Enemy, Other, Number, NumberOf)


def hero_face(card: Design) -> PixelFace:
    """The hero side. Its other side is the leader."""
    rows, leads = [_powers(card, row) for row in WAVE_NAMES], [_powers(card, "leader_text")] * len(WAVE_NAMES)
    hero = PixelFace(card.id, card.name["en"], card.name["ko"], card["attack"], card["life"], rows)
    hero.hand = _powers(card, "hand")
    name = card["leader_name"]
    leader = PixelFace(card.id, name["en"], name["ko"], card["leader_attack"], card["leader_life"], leads)
    hero.other_side, leader.other_side = leader, hero
    hero.is_banned, leader.is_banned = is_banned(card, "hero"), is_banned(card, "leader")
    for powers in (*rows, leads[0], hero.hand):
        hero.events |= powers.reactions.events
    leader.events = hero.events
    return hero


def _powers(card: Design, column: str) -> PixelPowers:
    powers, tree = PixelPowers(), card.programs[column]
    if tree is None:
        return powers
    instantiate(tree).install(powers)
    for en, ko in _faults(tree, column, powers):
        raise Invalid([card.problem(column, say(en, ko))])
    powers.is_fickle = any(issubclass(part.phrase, Condition | InPile) for part in tree.walk())
    powers.minds_stats = powers.is_fickle or any(_may_read_stats(part) for part in tree.walk())
    for program in (*powers.spells, *powers.actions, powers.order):
        program.names_enemy = isinstance(program.tree, Tree) and _names_enemy(program.tree)
    return powers


def _may_read_stats(part: Tree) -> bool:
    return issubclass(part.phrase, Filter | Amount) and part.phrase not in _BLIND_TO_STATS


def _faults(tree: Tree, column: str, powers: PixelPowers) -> Iterator[tuple[str, str]]:
    if column == "hand" and any(part.phrase in (Adjacent, Neighbours) for part in tree.walk()):
        yield (
            "A hand ability is not in the unit, so nothing is adjacent to it.",
            "손 능력은 부대 안에 있지 않으므로 인접한 대상이 없습니다.",
        )
    if len(powers.spells) > 1 or len(powers.actions) > 1:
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
        if part.phrase in _OPEN or part.part("whose") == 1 or "opponent" in part.phrase.en[0]:
            return True
        if part.part("noun") and not issubclass(part.phrase, Noun) and not _is_own(part):
            return True
    return False


def _is_own(tree: Tree) -> bool:
    if tree.phrase in _OWN or tree.part("whose") == 0:
        return True
    inner = tree.part("noun")
    return isinstance(inner, Tree) and (is_filter(inner) or inner.phrase is InPile) and _is_own(inner)
