"""From a card's parsed text to the two faces that the rules use."""

from collections.abc import Iterator

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.instances import instantiate
from sampan.cards.language.tree import Tree
from sampan.cards.problems import Invalid
from sampan.effects.piles import MINE
from sampan.effects.players import EACH_PLAYER, OPPONENT
from sampan.effects.position import OPPONENTS
from sampan.engine.phrase import OWN, Noun, Trigger
from sampan.games.pixel_tactics.rules.cards import PixelAbilitySet, PixelFace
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
    leader.given_events = hero.given_events = _given_events(card)
    return hero


def _ability_set(card: CardDefinition, column: str) -> PixelAbilitySet:
    ability_set, tree = PixelAbilitySet(), card.programs[column]
    if tree is None:
        return ability_set
    instantiate(tree).install(ability_set)
    for en, ko in _faults(ability_set):
        raise Invalid([card.problem(column, localized(en, ko))])
    for program in (*ability_set.spells, *ability_set.actions, ability_set.order):
        program.names_enemy = isinstance(program.tree, Tree) and _names_enemy(program.tree)
    return ability_set


def _given_events(card: CardDefinition) -> int:
    """The events that the abilities in its quotes wait for."""
    quotes = (part for tree in card.programs.values() if tree for part in tree.walk() if part.phrase.is_quote)
    parts = (part for quote in quotes for part in instantiate(quote).walk())
    return sum({event for part in parts if isinstance(part, Trigger) for event in part.events()})


def _faults(ability_set: PixelAbilitySet) -> Iterator[tuple[str, str]]:
    if len(ability_set.spells) > 1 or len(ability_set.actions) > 1:
        yield (
            "There is room for one Spell and one Action here. Join them.",
            "마법과 행동은 하나씩만 둘 수 있습니다. 하나로 합쳐 주세요.",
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
