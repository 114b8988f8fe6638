"""A table to test on. I am Blue (seat 0), in my main phase, and they are Red."""

from functools import cache
from itertools import chain

import sampan
from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.card_language import CardLanguage
from sampan.engine.card import DECK, GRAVE, HAND
from sampan.engine.match_state import MatchState
from sampan.engine.rng import seeded
from sampan.engine.state import State
from sampan.games.one_punch.rules.position import DECK_SIZE, MAIN
from sampan.games.one_punch.rules.squares import SQUARES, square_name
from sampan.games.public import unwrap_game
from sampan.i18n.text import bilingual
from tests.support import notations, refused, resume

ME, THEM = 0, 1
SQUARE_NUMBERS = {square_name(square): square for square in range(SQUARES)}


def unit(text="", *, name=None, cost=1, health=5, attack=2, speed=2, tags="Hero"):
    """A row of a sheet. Name it if a move has to."""
    stats = {"cost": cost, "health": health, "attack": attack, "speed": speed}
    return {"name": name, "type": "unit", **stats, "tags": tags, "text": text}


def nexus(text="", *, health=20, attack=0):
    return {"name": None, "type": "nexus", "cost": "", "health": health, "attack": attack, "speed": "", "text": text}


def side(units=None, *, hand=(), deck=None, retired=(), base=None, deploy=0, energy=0):
    """Units take the pieces A to D in the order given, and a deck is listed from its top.

    Fillers that nobody can pay for make up the twenty: in the deck, or the retire zone if the deck is given.
    """
    units = units or {}
    fillers = [FILLER] * (DECK_SIZE - len(units) - len(hand) - len(deck or ()) - len(retired))
    return {
        "units": units,
        "piles": {
            HAND: list(hand),
            DECK: fillers if deck is None else list(reversed(deck)),
            GRAVE: list(retired) + ([] if deck is None else fillers),
        },
        "nexus": base or nexus(),
        "tokens": (deploy, energy),
    }


FILLER = unit(name="Filler", cost=99, tags="")


def battle(mine=None, theirs=None, *, turn=3, seed=1, keywords=(), **options):
    """`mine` and `theirs` are each a `side`, or just its units by square."""
    sides = [given if given and "piles" in given else side(given) for given in (mine, theirs)]
    game, faces = _game(**options), {}

    def face_of(row):
        key = tuple(row.items())
        if key not in faces:
            faces[key] = _face(unwrap_game(game).pool.spec, _language(keywords), row, len(faces))
        return faces[key]

    decks = [[each["nexus"], *each["units"].values(), *chain(*each["piles"].values())] for each in sides]
    position = unwrap_game(game).rules.deal([list(map(face_of, deck)) for deck in decks], seeded(seed, "test"))
    for seat, wanted in enumerate(sides):
        _arrange(position, seat, wanted, face_of)
    position.turn, position.active, position.stage, position.log = turn, ME, MAIN, ()
    loaded = unwrap_game(game)
    state = State(MatchState(loaded.rules, loaded.strategy, loaded.presenter, position, None, ()))
    resume(state)
    return Table(state)


@cache
def _game(**options):
    return sampan.load("one-punch", **options)


@cache
def _language(keywords):
    language = unwrap_game(_game()).pool.language
    return CardLanguage(language.table, language.lexicon, keywords=keywords) if keywords else language


def _face(spec, language, row, number):
    """Made without a sheet, since loading one for each test would take most of the suite's time."""
    name = row["name"] or f"Card {number}"
    definition = CardDefinition(name.lower(), bilingual(name, name), {**row, "tags": row.get("tags", "").split()})
    definition.programs["text"] = language.read(row["text"], *spec.reading(definition, "text"))
    face = spec.face(definition)
    face.number, tree = number, definition.programs["text"]
    face.needs_history = tree is not None and any("history" in inner.phrase.reads for inner in tree.walk())
    return face


def _arrange(position, seat, wanted, face_of):
    own = position.sides[seat]
    own.deploy, own.energy = wanted["tokens"]
    loose = list(own.deck)

    def card_for(row):
        card = next(card for card in loose if card.face is face_of(row))
        loose.remove(card)
        position.remove_from_zone(card)
        return card

    for square, row in wanted["units"].items():
        card = card_for(row)
        position.reveal(card)
        position.enter(card, SQUARE_NUMBERS[square])
    for zone, pile in wanted["piles"].items():
        for card in map(card_for, pile):
            position.put(card, zone, seat)
            position.show(card, 0 if zone == DECK else 1 << seat)


class Seen(dict):
    """Part of a view, read with dots."""

    def __getattr__(self, key):
        return self[key]


class Table:
    def __init__(self, state):
        self.state = state

    def step(self, *moves):
        """Each move is made by whoever is asked."""
        for move in moves:
            self.state.apply(move)
        return self

    def play(self, *moves):
        """The same, with every chance to respond declined."""
        for move in moves:
            self.step(move)
            while self.asked and self.asked[1] == "respond":
                self.step("decline")
        return self

    def refused(self, move, seat=None):
        return refused(self.state, move, seat)

    def choices(self, starting=""):
        return [move for move in notations(self.state) if move.startswith(starting)]

    def events(self, kind, seat=ME):
        return [event for event in self.state.events(seat) if event["type"] == kind]

    def view(self, seat=ME):
        return Seen(self.state.view(seat))

    @property
    def asked(self):
        """Who must decide, and the kind of their prompt."""
        seat = self.state.to_move
        return None if seat is None else (seat, self.view(seat).prompt["kind"])

    @property
    def me(self):
        return Seen(self.view(ME).seats[ME])

    @property
    def them(self):
        return Seen(self.view(THEM).seats[THEM])

    def __getitem__(self, square):
        """The unit or nexus on a square, or None."""
        pieces = (piece for held in self.view().seats for piece in (held["nexus"], *held["units"]))
        return next((Seen(piece) for piece in pieces if piece["square"] == square), None)


def names(cards):
    return [card and card["name"] for card in cards]
