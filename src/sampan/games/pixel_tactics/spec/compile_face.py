"""From a card's parsed text to the two faces that the rules use."""

from collections.abc import Iterator

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.instances import instantiate
from sampan.cards.language.tree import Tree
from sampan.cards.problems import Invalid
from sampan.effects.piles import MINE
from sampan.effects.players import EACH_PLAYER, OPPONENT
from sampan.effects.position import OPPONENTS
from sampan.engine.phrase import OWN, Noun
from sampan.games.pixel_tactics.rules.cards import COPIES_ABILITY, PixelAbilitySet, PixelFace
from sampan.games.pixel_tactics.rules.turn_flow import WAVE_NAMES
from sampan.games.pixel_tactics.spec.bans import is_banned
from sampan.i18n.text import localized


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
    for tree in card.programs.values():
        for given in _given_sets(tree):
            hero.given_events |= given.reactions.events
    leader.given_events = hero.given_events
    return hero


def _ability_set(card: CardDefinition, column: str) -> PixelAbilitySet:
    ability_set, tree = PixelAbilitySet(), card.programs[column]
    if tree is None:
        return ability_set
    instantiate(tree).install(ability_set)
    for en, ko in _faults(ability_set, tree):
        raise Invalid([card.problem(column, localized(en, ko))])
    for program in (*ability_set.spells, *ability_set.actions, ability_set.order):
        program.names_enemy = isinstance(program.tree, Tree) and _names_enemy(program.tree)
    return ability_set


def _given_sets(tree: Tree | None) -> Iterator[PixelAbilitySet]:
    """The abilities that a text gives or lends, in quotes or as keywords."""
    for part in tree.walk() if tree else ():
        if part.phrase.is_quote:
            given = PixelAbilitySet(True)
            instantiate(part).install(given)
            yield given


def _faults(ability_set: PixelAbilitySet, tree: Tree) -> Iterator[tuple[str, str]]:
    if ability_set.copies & COPIES_ABILITY and ability_set.actions:
        yield (
            "A leader that copies an ability has no room for an Action of its own.",
            "능력을 복사하는 리더는 자기 행동을 따로 가질 수 없습니다.",
        )
    if len(ability_set.spells) > 1 or len(ability_set.actions) > 1:
        yield (
            "There is room for one Spell and one Action here. Join them.",
            "마법과 행동은 하나씩만 둘 수 있습니다. 하나로 합쳐 주세요.",
        )
    # It would have to work before the abilities that give it (PT-24).
    if any(given.silenced for given in _given_sets(tree)):
        yield (
            "A lasting “no abilities” works only where it is printed, so no card can be given it.",
            "능력을 잃게 하는 지속 능력은 카드에 인쇄되어 있을 때만 작동하므로 다른 카드에 줄 수 없습니다.",
        )


def _names_enemy(program: Tree) -> bool:
    """Whether it could matter which opponent "enemy" is (PT-40)."""
    if program.phrase.names_opponent or program.part("whose") == 1 or program.part("holder") not in (None, MINE):
        return True
    spot = program.part("spot")
    if program.part("player") in (OPPONENT, EACH_PLAYER) or (isinstance(spot, int) and spot & 3 == OPPONENTS):
        return True
    if program.phrase.card_place == "pile":
        parts = [program.part("piles")]
    elif any(program.part(slot) for slot in ("noun", "counted")) and not issubclass(program.phrase, Noun):
        parts = [part for _, part in program.parts]
        if not _is_own(program):
            return True
    else:
        parts = [part for _, part in program.parts]
    return any(_names_enemy(part) for part in parts if isinstance(part, Tree))


def _is_own(tree: Tree) -> bool:
    """Whether the words keep to their player's own unit, or to a pile that they name."""
    phrase = tree.phrase
    if phrase.card_side == OWN or "neighbours" in phrase.reads or phrase.card_place or tree.part("whose") == 0:
        return True
    inner = tree.part("noun") or tree.part("counted")
    return isinstance(inner, Tree) and _is_own(inner)
