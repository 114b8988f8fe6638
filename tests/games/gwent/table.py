"""A Gwent table laid out by hand. Seat 0 is "me", and it is my turn in round 1."""

from functools import cache
from itertools import count

from sampan.cards.game_spec import CardDefinition
from sampan.engine.card import DECK, GONE, GRAVE, HAND
from sampan.engine.state import unwrap_state
from sampan.games.gwent.ai.card_values import appraise
from sampan.games.gwent.rules.cards import LEADER_ZONE, GwentCard
from sampan.games.gwent.rules.places import place_of
from sampan.games.public import unwrap_game
from sampan.i18n.text import bilingual
from tests.support import load_with, notations, refused, resume

ME, ENEMY = 0, 1
FULL = [1] * 9
ROWS = ("melee", "ranged", "siege")

_numbers = count(1000)


def sheet_row(name, text="", **cells):
    usual = {"faction": "Neutral", "color": "bronze", "type": "unit", "power": 3, "provisions": 4, "rows": ""}
    return {"name": name, **usual, "text": text, **cells}


@cache
def game(beta=False, **options):
    """The built-in cards, and some for card text to name."""
    return load_with(
        "gwent-beta" if beta else "gwent",
        [
            sheet_row("Pup", color="token", power=1, tags="Beast"),
            sheet_row("Mole", "Spying.", color="token", power=2),
            sheet_row("Herald", "Deploy: Boost self by 5.", color="token", power=2),
            sheet_row("Spark", "Damage an enemy unit by 2.", color="token", type="special", power=""),
            *(sheet_row(f"Imp {letter}", power=power, tags="Imp") for power, letter in enumerate("ABCDE", 1)),
        ],
        **options,
    )


@cache
def _face(kind, power, text, name, tags, color, beta=False, **cells):
    pool = unwrap_game(game(beta)).pool
    values = {"faction": "neutral", "provisions": 4, "counts_as": "", "rows": "", **cells}
    definition = CardDefinition(
        name, bilingual(name, name), {"type": kind, "color": color, "power": power, "tags": tags, **values}
    )
    definition.programs["text"] = pool.language.read(text, *pool.spec.reading(definition, "text"))
    face = pool.spec.face(definition)
    face.number = next(_numbers)
    appraise(face, unwrap_game(game(beta)).rules.config)
    return face


def unit(power, text="", name="unit", tags=(), color="bronze", **cells):
    """With `beta=True` its text may speak of the siege row, and `rows` may limit it."""
    return _face("unit", power, text, name, tuple(tags), color, **cells)


def special(text="", name="special", tags=(), **cells):
    return _face("special", None, text, name, tuple(tags), "bronze", **cells)


def artifact(text="", name="artifact"):
    return _face("artifact", None, text, name, (), "bronze")


def leader(text="", beta=False):
    return _face("leader", 4 if beta else None, text, "leader", (), "leader", beta)


def named(card_id, beta=False):
    return unwrap_game(game(beta)).pool.faces[card_id]


class Table:
    """Takes hand, deck (top first), grave, each row, leader, coins and spares, each also with `enemy_` before it.

    A number stands for a plain unit. Each hand also holds `spares` blank cards, so that nobody is passed for.
    """

    def __init__(self, seed=0, beta=False, options=None, **layout):
        self._beta = beta
        self.state = self._game(options or {}).new(seed)
        position = unwrap_state(self.state).position
        position.hidden_trigger_events = 0
        self.play("keep", "keep")
        self._earlier_events = len(self.state.events(ME))
        for card in position.cards:
            card.zone = GONE
        for seat, prefix in ((ME, ""), (ENEMY, "enemy_")):
            parts = ("hand", "deck", "grave", *ROWS, "leader", "coins", "spares")
            self._lay_out(seat, {part: layout.pop(prefix + part) for part in parts if prefix + part in layout})
        assert not layout
        position.starter = position.active = ME
        position.began_empty = not position.sides[ME].hand
        resume(self.state)

    def _game(self, options):
        return game(self._beta, **options)

    def _lay_out(self, seat, layout):
        position = unwrap_state(self.state).position
        side = position.sides[seat]

        def new(face):
            card = GwentCard(unit(face) if isinstance(face, int) else face, len(position.cards), seat)
            position.cards.append(card)
            position.hidden_trigger_events |= card.printed.hidden_trigger_events
            return card

        side.hand.clear()
        side.deck.clear()
        side.coins = layout.get("coins", 0)
        side.leader = new(layout.get("leader", leader(beta=self._beta)))
        side.leader.zone = LEADER_ZONE
        position.reveal(side.leader)
        position.rechecks = position.rechecks or bool(side.leader.printed.auras)
        for face in reversed(layout.get("deck", ())):
            position.put(new(face), DECK, seat)
        for face in [*layout.get("hand", ()), *[special(name="spare")] * layout.get("spares", 6)]:
            position.put(new(face), HAND, seat)
            position.show(side.hand[-1], 1 << seat)
        for face in layout.get("grave", ()):
            position.put(new(face), GRAVE, seat)
            position.reveal(side.grave[-1])
        for row, name in enumerate(ROWS):
            for gap, face in enumerate(layout.get(name, ())):
                card = new(face)
                position.bring_out(card, seat)
                position.insert(card, place_of(seat, row), gap)

    def play(self, *moves):
        for move in moves:
            self.state.apply(move)
        return self

    def idle(self, turns=1):
        """Spend turns, whoever's they are, on a blank card."""
        for _ in range(turns):
            self.play("play spare" if self._beta else "discard spare")
            if "end" in self.moves:
                self.play("end")
        return self

    def refusal(self, move, seat=None):
        return refused(self.state, move, seat)

    def told(self, kind, part="card"):
        """One part of each event of a kind. A card is given by its id."""
        events = self.state.events(ME)[self._earlier_events :]
        parts = [event.get(part) for event in events if event["type"] == kind]
        return [part["id"] if isinstance(part, dict) else part for part in parts]

    def ids(self, pile, seat=ME):
        """The cards of a hand or a graveyard, without the spares."""
        return [card["id"] for card in self.state.view(seat)["seats"][seat][pile] if card["id"] != "spare"]

    def deck(self, seat=ME):
        """Its cards' ids, top first."""
        return [card.face.id for card in reversed(unwrap_state(self.state).position.sides[seat].deck)]

    def hand_powers(self, seat=ME):
        return [card["power"] for card in self.state.view(seat)["seats"][seat]["hand"] if card["id"] != "spare"]

    def hazards(self, seat):
        return [effect and effect["card"]["id"] for effect in self.view["seats"][seat]["row_effects"]]

    def __getitem__(self, place):
        """The card at a place in my notation, such as "enemy-melee-1"."""
        *enemy, row, number = place.split("-")
        return self.view["seats"][len(enemy)]["rows"][ROWS.index(row)][int(number) - 1]

    def _powers(self, seat, row):
        return [card and card["power"] for card in self.view["seats"][seat]["rows"][row]]

    view = property(lambda self: self.state.view(ME))
    moves = property(lambda self: notations(self.state))
    turn = property(lambda self: self.state.to_move)
    me = property(lambda self: self.view["seats"][ME])
    enemy = property(lambda self: self.view["seats"][ENEMY])
    wins = property(lambda self: (self.me["wins"], self.enemy["wins"]))
    melee = property(lambda self: self._powers(ME, 0))
    ranged = property(lambda self: self._powers(ME, 1))
    siege = property(lambda self: self._powers(ME, 2))
    enemy_siege = property(lambda self: self._powers(ENEMY, 2))
    enemy_melee = property(lambda self: self._powers(ENEMY, 0))
    enemy_ranged = property(lambda self: self._powers(ENEMY, 1))


def cast(text, *answers, hand=(), **layout):
    """The table after I play a special card with this text."""
    return Table(hand=[special(text), *hand], **layout).play("play special", *answers)


def deploy(card, place="melee-1", *answers, hand=(), **layout):
    """The table after I play this card."""
    return Table(hand=[card, *hand], **layout).play(f"play {card.id}", f"place {place}", *answers)
