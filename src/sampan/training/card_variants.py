"""Made-up cards, so that a network learns what stats and phrases are worth, and not what each built-in card is."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.tree import Tree
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Invalid
from sampan.effects.amounts import Number
from sampan.games.loaded_game import LoadedGame

# How often a text is that of another card, and how often a number changes a little.
_SWAPPED = 0.4
_CHANGED = 0.4
# Fans also type cards with no text, and cards far too weak or strong. Each set has one of these shares of them.
_BLANK = (0.05, 0.05, 0.2, 0.7)
_FAR_OFF = (0.03, 0.03, 0.15, 0.4)
# Provisions stay, and with them every deck's legality.
_STATS = ("power", "attack", "life", "health", "speed", "cost", "leader_attack", "leader_life")


def varied(game: LoadedGame, rng: Random) -> LoadedGame:
    """The game with the same decks, whose cards have other numbers, and in part each other's texts."""
    spec, cards = game.spec, list(game.pool.cards.values())
    texts: defaultdict[object, list[Tree | None]] = defaultdict(list)
    for card in cards:
        for column, tree in card.programs.items():
            texts[_place_of(spec, card, column)].append(tree)
    variants, blank, far_off = [], rng.choice(_BLANK), rng.choice(_FAR_OFF)
    for card in cards:
        programs: dict[str, Tree | None] = {}
        for column, own in card.programs.items():
            tree = rng.choice(texts[_place_of(spec, card, column)]) if rng.random() < _SWAPPED else own
            programs[column] = None if tree is None or rng.random() < blank else _renumbered(tree, rng)
        change = _far if rng.random() < far_off else _near
        stats = {stat: change(card[stat], rng) for stat in _STATS if card.get(stat)}
        variant = replace(card, values=card.values | stats, programs=programs)
        variants.append(variant if _is_sound(spec, variant) else card)
    pool = CardPool(spec, variants)
    if problems := pool.compile(cached=False):
        raise Invalid(problems)
    return LoadedGame(pool, game.options, game.starters)


def _place_of(spec: GameSpec, card: CardDefinition, column: str) -> object:
    """What two texts must share to be swapped."""
    category, context = spec.reading(card, column)
    return category, tuple(context), card.get("type"), card.get("color") == "token"


def _near(number: int, rng: Random) -> int:
    if rng.random() >= _CHANGED:
        return number
    return max(number + rng.choice((-1, 1)) * rng.randint(1, 1 + number // 4), 1)


def _far(number: int, rng: Random) -> int:
    return max(round(number * rng.uniform(0.2, 2.2)), 1)


def _renumbered(tree: Tree, rng: Random) -> Tree:
    for slot, part in tree.parts:
        if isinstance(part, Tree):
            tree = tree.with_part(slot, _renumbered(part, rng))
        elif tree.phrase is Number and isinstance(part, int) and part > 0:
            tree = tree.with_part(slot, _near(part, rng))
    return tree


def _is_sound(spec: GameSpec, card: CardDefinition) -> bool:
    try:
        spec.face(card)
    except Invalid:
        return False
    return True
