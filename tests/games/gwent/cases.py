"""Table-driven tests of modern cards. A case is a text, a table, some moves, and what the table must then show.

A row is shown as its cards' powers and marks, as in "3 5:shield,armor2". A pile is shown as its cards' ids, each with
its power if that has changed, as in "u2 u3=5". The plain unit 2 has the id "u2", and the card under test is "it".
"""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count

import pytest

from sampan.cards.game_spec import CardDefinition
from sampan.engine.state import unwrap_state
from sampan.games.gwent.importer.own_wordings import MODERN_ROW_EFFECTS
from sampan.games.gwent.rules.cards import FACTION_BITS, STATUS_NAMES
from sampan.games.gwent.rules.events import GAME_START
from sampan.games.public import unwrap_game
from sampan.i18n.text import bilingual
from tests.games.gwent.table import ENEMY, ME, ROWS, Table, sheet_row
from tests.support import load_with

# Moves: end the turn under way, go on to my next turn, and go on to the next round.
END, WAIT, NEXT_ROUND = "(end)", "(wait)", "(next round)"
# In a layout or among the moves: the card under test.
IT = "(it)"

_numbers = count(50_000)


def _sheet_row(name, text="", **cells):
    return sheet_row(name, text, **{"color": "token", "keyword_rules": "modern", **cells})


@cache
def game():
    """The built-in cards, and some for card text to name."""
    no_power = {"power": ""}
    return load_with(
        "gwent",
        [
            _sheet_row("Pup", power=1, tags="Beast"),
            _sheet_row("Mole", "Spying.", power=2),
            _sheet_row("Spark", "Damage each enemy unit by 2.", type="special", **no_power),
            _sheet_row("Moth", "Shield.", power=8, counts_as="gold"),
            _sheet_row("Usurper", "Order: Gain 7 coins.", type="leader", faction="Syndicate", **no_power),
            _sheet_row("Imp A", "Deploy: Create an Imp.", color="bronze", power=1, tags="Imp, Cutups"),
            _sheet_row("Imp B", color="bronze", power=2, tags="Imp, Firesworn", rarity="legendary"),
            *(_sheet_row(f"Elk {letter}", color="bronze", tags="Elk", faction="Skellige") for letter in "ABCDE"),
            *(_sheet_row(f"New {name}", text, type="hazard", **no_power) for name, text in MODERN_ROW_EFFECTS.items()),
        ],
    )


def pool():
    return unwrap_game(game()).pool


@dataclass(frozen=True)
class Card:
    """A card whose text is read only when a test lays it out."""

    text: str = ""
    name: str = "card"
    type: str = "unit"
    power: int | None = 3
    tags: tuple[str, ...] = ()
    color: str = "bronze"
    faction: str = "neutral"
    provisions: int = 4
    related: tuple[str, ...] = ()
    keyword_rules: str = "modern"


def unit(power, text="", name="", **cells):
    return Card(text, name or f"u{power}", power=power, **cells)


def special(text="", name="special", **cells):
    return Card(text, name, "special", None, **cells)


def artifact(text="", name="artifact", **cells):
    return Card(text, name, "artifact", None, **cells)


def leader(text="", **cells):
    return Card(text, "leader", "leader", None, color="leader", **cells)


@dataclass(frozen=True)
class Theirs:
    """A move: the opponent plays this card."""

    card: Card | int


@cache
def definition_of(card):
    cells = {key: value for key, value in vars(card).items() if key not in ("name", "text", "related")}
    definition = CardDefinition(card.name, bilingual(card.name, card.name), {"counts_as": "", **cells})
    definition.related = card.related
    definition.programs["text"] = pool().language.read(card.text, *pool().spec.reading(definition, "text"))
    return definition


@cache
def face_of(card):
    """A number stands for a plain unit, and an id for a card of `game`."""
    if isinstance(card, str):
        return pool().faces[card]
    face = pool().spec.face(definition_of(unit(card) if isinstance(card, int) else card))
    face.number = next(_numbers)
    return face


def printed(card):
    return pool().language.print(definition_of(card).programs["text"])


def program_of(card):
    return definition_of(card).programs["text"].flat()


class ModernTable(Table):
    """It keeps a history. A starting deck is `starting` or `enemy_starting`, and empty unless given."""

    def __init__(self, starting=(), enemy_starting=(), starts_game=False, **layout):
        self._starting, self._starts_game = (starting, enemy_starting), starts_game
        super().__init__(**layout)

    def _game(self, options):
        return game()

    def _lay_out(self, seat, layout):
        faces = {part: list(map(face_of, cards)) for part, cards in layout.items() if isinstance(cards, list)}
        super()._lay_out(seat, layout | faces | {"leader": face_of(layout.get("leader", leader()))})
        position, side = self.position, self.position.sides[seat]
        position.history = ()
        position.starting_decks = [list(map(face_of, deck)) for deck in self._starting]
        position.note_abilities(side.leader)
        side.faction = side.leader.printed.traits & FACTION_BITS
        if seat == ENEMY and self._starts_game:
            position.fire(GAME_START, None)

    position = property(lambda self: unwrap_state(self.state).position)

    def do(self, *moves):
        """A card among the moves is played on its player's next free turn, a unit at the right of the melee row.

        A question with one answer needs no move.
        """
        for at, move in enumerate(moves):
            if move == END:
                self._end()
            elif move == WAIT:
                self._end_turn_of(ME)._end_turn_of(ENEMY)
            elif move == NEXT_ROUND:
                self._next_round()
            elif isinstance(move, str):
                self.play(move)
            else:
                is_placed = any(str(each).startswith("place ") for each in moves[at + 1 : at + 2])
                self._play_card(*((move.card, ENEMY) if isinstance(move, Theirs) else (move, ME)), is_placed)
            while self.position.question and len(self.moves) == 1 and self.moves[0] not in moves[at + 1 : at + 2]:
                self.play(self.moves[0])
        return self

    def _end(self):
        turn = self.position.turn
        if not self.position.used_card:
            self.play("discard spare")
        return self.play("end") if self.position.turn == turn else self

    def _end_turn_of(self, seat):
        return self._end() if self.position.active == seat else self

    def _next_round(self):
        ended = self.position.round
        while self.position.round == ended:
            self.play("pass" if "pass" in self.moves else "end")
        while "keep" in self.moves:
            self.play("keep")

    def _play_card(self, card, seat, is_placed):
        while self.position.active != seat or self.position.used_card:
            self._end()
        self.play(f"play {face_of(card).id}")
        ends = [move for move in self.moves if move.startswith(("place melee", "place enemy-melee"))]
        if ends and not is_placed and face_of(card).kind != face_of(special()).kind:
            self.play(ends[-1])

    def shown(self, part):
        side = self.position.sides[int(part.startswith("enemy_"))]
        match part.removeprefix("enemy_"):
            case "melee" | "ranged" as row:
                return " ".join(f"{card.power}{_marks(card)}" for card in side.rows[ROWS.index(row)])
            case "hand" | "grave" | "deck" as pile:
                cards = side.deck[::-1] if pile == "deck" else getattr(side, pile)
                return " ".join(_in_pile(card) for card in cards if card.face.id != "spare")
            case "effects":
                effects = [each for each in self.position.row_effects if self.position.sides[each.side] is side]
                return " ".join(sorted(f"{ROWS[each.row]}:{each.face.id},{each.turns}" for each in effects))
            case "score":
                return side.score()
            case "coins":
                return side.coins
            case "offered":
                usual = ("play ", "discard ", "pass", "end")
                return ", ".join(sorted(move for move in self.moves if not move.startswith(usual)))
        raise KeyError(part)


def _marks(card):
    marks = [name for status, name in STATUS_NAMES.items() if card.has(status)]
    counted = {"armor": card.armor, "vitality": card.turns, "bleeding": -card.turns, "counter": card.counter()}
    marks += [f"{name}{number}" for name, number in counted.items() if number > 0]
    marks += ["infused"] * card.is_infused() + ["face-down"] * card.face_down
    return ":" + ",".join(marks) if marks else ""


def _in_pile(card):
    return card.face.id + (f"={card.power}" if card.power != card.printed.power else "") + _marks(card)


@dataclass(frozen=True)
class Case:
    card: Card
    moves: tuple
    layout: dict
    korean: str = ""
    expected: dict = field(default_factory=dict)

    def gives(self, **expected):
        return replace(self, expected=expected)

    def table(self):
        card = self.card

        def filled(value):
            return [filled(each) for each in value] if isinstance(value, list) else card if value == IT else value

        layout, moves = {part: filled(value) for part, value in self.layout.items()}, filled(list(self.moves))
        mine = [move for move in moves if isinstance(move, Card | int)]
        layout["hand"] = [*(move for move in mine if move not in layout.get("hand", [])), *layout.get("hand", [])]
        theirs = [move.card for move in moves if isinstance(move, Theirs)]
        layout["enemy_hand"] = [*theirs, *layout.get("enemy_hand", [])]
        return ModernTable(**layout).do(*moves)

    def check(self):
        """A Korean text that the case gives is played too. The one that the card prints must be the same program."""
        assert self.expected
        for text in filter(None, (self.card.text, self.korean)):
            table = replace(self, card=replace(self.card, text=text)).table()
            assert {part: table.shown(part) for part in self.expected} == self.expected, text
        in_korean = replace(self.card, text=printed(self.card)["ko"])
        assert program_of(in_korean) == program_of(self.card), in_korean.text


def given(text, *moves, **layout):
    """`text` is English, a pair of English and Korean, or a card. Of `layout`, a card's cells go to the card.

    It is a 3-power unit unless they say otherwise, and stands alone on my melee row if IT is named nowhere.
    """
    text, korean = text if isinstance(text, tuple) else (text, "")
    cells = {key: layout.pop(key) for key in list(layout) if key in Card.__dataclass_fields__}
    card = replace(text if isinstance(text, Card) else Card(text), **{"name": "it", **cells})
    if IT not in [*moves, *(each for part in layout.values() for each in (part if isinstance(part, list) else [part]))]:
        layout["melee"] = [IT, *layout.get("melee", [])]
    return Case(card, moves, layout, korean)


def deploy(text, *moves, **layout):
    """I play a unit with this text."""
    return given(text, IT, *moves, **layout)


def cast(text, *moves, **layout):
    """I play a special card with this text."""
    return given(text, IT, *moves, type="special", power=None, **layout)


def each_case(*cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.card.text[:70])
