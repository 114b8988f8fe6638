"""Cards that any visitor could save, and that ask for far more than a match may take."""

import random
from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase

import sampan
from tests.programs import PLACES, ProgramGenerator
from tests.support import load_with

_GWENT = {"faction": "Neutral", "color": "bronze", "type": "unit", "power": 3, "provisions": 4, "text": ""}
_PIXEL = dict.fromkeys(("vanguard", "flank", "rear", "hand", "leader_text"), "")
_PIXEL |= {"attack": 1, "life": 99, "leader_attack": 1, "leader_life": 99}
_PUNCH = {"type": "unit", "cost": 1, "health": 99, "attack": 1, "speed": 4, "tags": "", "text": ""}
_PLAIN = {"gwent": _GWENT, "gwent-beta": _GWENT | {"rows": ""}, "pixel-tactics": _PIXEL, "one-punch": _PUNCH}
_HEADS = {
    "gwent": {"faction": "Monsters", "color": "leader", "type": "leader", "power": "", "provisions": 15},
    "gwent-beta": {"faction": "Monsters", "color": "leader", "type": "leader"},
    "one-punch": {"type": "nexus", "cost": "", "speed": ""},
}
_NOT_DEALT = ("leader", "nexus")
SPECIAL = {"type": "special", "power": ""}


@dataclass(frozen=True, eq=False)
class Runaway:
    """`cards()` are a pack's rows and `deck()` a deck list from them. A deck holds the card under many names."""

    game_id: str
    name: str
    columns: dict

    @property
    def family(self):
        return "pixel-tactics" if self.game_id.startswith("pixel") else self.game_id

    @property
    def deck_size(self):
        return 20 if self.game_id == "one-punch" else 25

    def _names(self, stem):
        return [stem, *(f"{stem} {letter}" for letter in ascii_uppercase[1 : self.deck_size])]

    def cards(self):
        plain = _PLAIN[self.family]
        rows = [{"name": name, **plain, **self.columns} for name in self._names(self.name)]
        rows += [{"name": name, **plain} for name in self._names("Bystander")]
        if self.family == "pixel-tactics":
            return [row | {"leader_name": f"{row['name']} the Elder"} for row in rows]
        return [*rows, {"name": "Figurehead", **plain, **_HEADS[self.family]}]

    def deck(self, copies=None):
        """By default all its cards are the runaway, so that any deal has it. Else the rest have no text."""
        copies = self.deck_size if copies is None else copies
        names = self._names(self.name)[:copies] + self._names("Bystander")[copies:]
        return "\n".join(["Figurehead"] * (self.family in _HEADS) + [f"1 {name}" for name in names])

    def new(self, seed=1, copies=None):
        game = _game(self)
        return game.new(seed, [game.parse_deck(self.deck(copies))] * game.seats)


@cache
def _game(runaway):
    return load_with(runaway.game_id, runaway.cards())


def eager_action(state, rng):
    """Any action but a mulligan, a discard, a pass or a refusal, so that the cards get played."""
    legal = state.legal_actions()
    idle = ("mulligan", "discard", "pass", "decline", "finish")
    eager = [action for action in legal[:-1] if not state.notation(action).startswith(idle)]
    if len(legal) > 1 and state.notation(legal[-1]).startswith(("place", "target")):
        eager.append(legal[-1])
    return rng.choice(eager or legal[-1:])


def play_out(state, seed=1):
    rng = random.Random(seed)
    while not state.over:
        state.apply(eager_action(state, rng))
    return state


def _gwent(name, text, game_id="gwent", **columns):
    return Runaway(game_id, name, {"text": text, **columns})


def _pixel(name, text, game_id="pixel-tactics"):
    return Runaway(game_id, name, dict.fromkeys(("vanguard", "flank", "rear", "leader_text"), text))


def _punch(name, text):
    return Runaway("one-punch", name, {"text": text})


# The first to be played draws the match: by its frames, by its new cards, and by its reactions.
ECHO = _gwent("Echo", "Deploy: Repeat the Deploy ability. Repeat 999 times.")
WILD = _gwent("Wild", "Spawn and play 999 Wild.", **SPECIAL)
SWARM = _gwent(
    "Swarm", "Deploy: Spawn 8 base copies of self. Boost self by 1. When a unit is boosted, boost each unit by 1."
)

_ARMOR = "Deploy: Give self 999 Armor. Repeat 99 times."
_FEUD = "When a hero takes damage, deal 1 damage to each hero. " * 15
_GROWTH = "When a hero takes damage, give each hero +1 life and deal 1 damage to this hero."
_AURAS = "Each hero has +1 life for each damaged hero. " * 18 + "When a hero takes damage, deal 1 damage to it."

# Each of these draws a match too, in the way that its name tells.
OTHERS = [
    _gwent("Beta Wild", "Spawn and play 999 Beta Wild.", "gwent-beta", **SPECIAL),
    _gwent("Long Duel", f"{_ARMOR} Duel an enemy unit.", power=1),
    _gwent("Hail", f"{_ARMOR} Split 999 damage randomly between all units. Repeat 999 times."),
    _gwent("Postponer", "Deploy: At the end of this turn, boost self by 1. Repeat the Deploy ability."),
    _gwent("Endless Asker", "Deploy: Boost self by 1. When this unit is boosted, boost an allied unit by 1."),
    _gwent("Chatterbox", "Zeal. Order: Boost self by 1. Repeat 999 times. Gain 1 Charge."),
    _gwent("Idler", "Zeal. Order: Gain 1 Charge."),
    _gwent(
        "Hoarder",
        "Deploy: Spawn 9 Bystander on this row. Destroy each unit other than self. Repeat the Deploy ability.",
    ),
    _pixel("Feud", _FEUD),
    _pixel("Team Feud", _FEUD, "pixel-tactics-kings"),
    _pixel("Growth", _GROWTH, "pixel-tactics-duel"),
    _pixel("Auras", _AURAS),
    _punch("Brawl", "When a unit takes damage, heal each unit by 9 and deal 1 damage to each unit. " * 12),
    _punch("Bulking", "When a unit takes damage, give each unit +9 health and deal 1 damage to this unit."),
]
RUNAWAYS = [ECHO, WILD, SWARM, *OTHERS]


class _LargeNumberGenerator(ProgramGenerator):
    def _value(self, rng, category, depth):
        if category in ("n", "count") and rng.random() < 0.6:
            return 999
        return super()._value(rng, category, depth)


@cache
def _generator(game_id):
    return _LargeNumberGenerator(game_id)


def generated(game_id, seed):
    """A match whose decks are of random cards with the largest numbers, and their text repeated to fill its cell."""
    rng, generator = random.Random(seed), _generator(game_id)
    frame = Runaway(game_id, "Random", {})
    rows = frame.cards()
    texts = {}
    for number, row in enumerate(rows[: frame.deck_size], 2):
        column, place = rng.choice([each for each in PLACES[frame.family] if each[1].get("type") not in _NOT_DEALT])
        text = generator.language.print(generator.program(rng, column, place))["en"]
        row |= place | {column: " ".join([text] * rng.choice((1, 900 // (len(text) + 1) or 1)))}
        texts[number] = (row, column, text)
    while True:
        try:
            game = load_with(game_id, rows)
        except sampan.Error as error:
            # A text that is refused is written once, and then left out.
            for number in {problem.row for problem in error.problems}:
                row, column, text = texts[number]
                row[column] = "" if row[column] == text else text
        else:
            return game.new(seed, [game.parse_deck(frame.deck())] * game.seats)
