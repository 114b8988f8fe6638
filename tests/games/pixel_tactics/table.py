"""A table laid out by hand, on which a test plays by notation. "I" am seat 0, and go first in the round."""

import json
from functools import lru_cache
from types import SimpleNamespace

from sampan.cards.decks.deck import DeckList
from sampan.cards.packs.card_definition import definition_of
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.problems import Invalid
from sampan.cards.sheets.columns import LONGEST_TEXT
from sampan.cards.sheets.rows import Row
from sampan.engine.api.options import settle_options
from sampan.engine.card import ASIDE, DECK, HAND
from sampan.engine.state import State, unwrap_state
from sampan.games.catalog import spec_of
from sampan.games.loaded_game import LoadedGame
from sampan.games.pixel_tactics.rules.cards import CENTER
from tests.support import notations, refused, resume

ME, THEM = 0, 1
WAVES = ("vanguard", "flank", "rear")
SLOTS = [f"{row}-{column}" for row in WAVES for column in ("left", "center", "right")]
LEADER = "flank-center"
CORPSE = {"corpse": True}

_PLAIN = {
    **dict.fromkeys((*WAVES, "hand", "leader_text"), ""),
    "attack": 1,
    "life": 5,
    "leader_attack": 1,
    "leader_life": 20,
}
_NOT_PRINTED = ("damage", "corpse")


def hero(text="", **columns):
    """A card that has `text` in all three rows. `damage` is what it has taken already."""
    return {**dict.fromkeys(WAVES, text), **columns}


def leader(text="", attack=1, life=20, damage=0):
    return {"leader_text": text, "leader_attack": attack, "leader_life": life, "damage": damage}


def held(name, text="", **columns):
    """A card that a test names in its moves, with `text` as its hand ability."""
    return {"name": name, "hand": text, **columns}


def sheet_row(name, card):
    printed = {column: cell for column, cell in card.items() if column not in _NOT_PRINTED}
    return {"name": name, "leader_name": f"{card.get('name', name)} the leader", **_PLAIN, **printed}


@lru_cache(maxsize=32)
def _game(game_id, rows, keywords=(), **options):
    spec, problems = spec_of(game_id), []
    rows = (Row("cards", number, cells) for number, cells in enumerate(json.loads(rows), 1))
    cards = [card for row in rows if (card := definition_of(row, spec, LONGEST_TEXT, problems))]
    for card in cards:
        card.keywords = keywords
    pool = CardPool(spec, cards)
    if problems := problems or pool.compile():
        raise Invalid(problems)
    preset = spec.presets.get(options.pop("preset", None), {})
    return LoadedGame(pool, settle_options(spec.options, {**preset, **options}), {})


def _dealt(game_id, decks, **options):
    """A match with these sheet rows, filled up to 25 with plain cards. Alone, they load much faster than a pack."""
    decks = [[*deck, *(sheet_row(f"plain{number}", {}) for number in range(25 - len(deck)))] for deck in decks]
    rows = {row["name"]: {column: str(cell) for column, cell in row.items()} for deck in decks for row in deck}
    game = _game(game_id, json.dumps(list(rows.values())), **options)
    lists = [DeckList(game.spec.cards_id, tuple(sorted({(row["name"], 1) for row in deck})), "") for deck in decks]
    return State(game.new(0, lists))


def battle(
    mine=(),
    theirs=(),
    *,
    hand=(),
    their_hand=(),
    reserve=(),
    their_reserve=(),
    my_deck=(),
    their_deck=(),
    mode="",
    deck=None,
    round=2,
    wave="vanguard",
    **options,
):
    """The start of my turn. `deck` is how many cards I have left to draw; `my_deck` and `their_deck` are in them."""
    layouts = [
        _layout("my", mine, hand, reserve, my_deck, mode),
        _layout("their", theirs, their_hand, their_reserve, their_deck, mode),
    ]
    table = _laid_out(mode, layouts, round, wave, ME, options)
    if deck is not None:
        del unwrap_state(table.state).position.sides[ME].deck[deck:]
        resume(table.state)
    return table


def teams(mode, units=None, *, hands=None, reserves=None, first=0, round=2, wave="vanguard", **options):
    """The start of the first player's turn in a duel or in king and knights. The layouts are by seat."""
    layouts = [
        _layout(f"p{seat}", *((by_seat or {}).get(seat, ()) for by_seat in (units, hands, reserves)), (), mode)
        for seat in range(4 if mode == "duel" else 6)
    ]
    return _laid_out(mode, layouts, round, wave, first, options)


def _laid_out(mode, layouts, round, wave, first, options):
    state = _dealt(f"pixel-tactics-{mode}".rstrip("-"), [[row for _, row, _ in each] for each in layouts], **options)
    position = unwrap_state(state).position
    for side in position.sides:
        for card in list(side.hand):
            _send(position, card, DECK)
            card.seen = 0
    position.round, position.wave, position.first, position.active = round, WAVES.index(wave), first, first
    if mode == "siege":
        _build_plain_walls(position)
    else:
        for side, layout in zip(position.sides, layouts, strict=True):
            _send(position, _named(side.deck, next(row for place, row, _ in layout if place == LEADER)), ASIDE)
        # The leaders come out. No events are kept of this, nor of the rest of the laying out.
        resume(state)
    for side, layout in zip(position.sides, layouts, strict=True):
        for place, row, card in layout:
            _lay(position, side, place, row, card)
    position.log = ()
    resume(state)
    return Table(state)


def _build_plain_walls(position):
    for wall in position.walls:
        for at, card in enumerate(wall):
            deck = position.sides[card.owner].deck
            plain = next(other for other in deck if other.face.id.startswith("plain"))
            wall[at], deck[deck.index(plain)] = plain, card
            plain.zone, card.zone = card.zone, plain.zone


def _layout(whose, grid, hand, reserve, deck, mode):
    placed = list((dict(grid) if mode == "siege" else {LEADER: leader(), **dict(grid)}).items())
    placed += [(place, card) for place, pile in (("hand", hand), ("reserve", reserve), ("deck", deck)) for card in pile]
    return [(place, sheet_row(f"{whose}-{place}", card), card) for place, card in placed]


def _named(pile, row):
    return next(card for card in pile if card.face.name == row["name"])


def _send(position, card, zone):
    position.remove_from_zone(card)
    position.put(card, zone, card.owner)


def _lay(position, side, place, row, wanted):
    card = (place == LEADER and side.grid[CENTER]) or _named(side.deck, row)
    if place == "hand":
        _send(position, card, HAND)
        position.show(card, 1 << card.owner)
    elif place == "reserve":
        position.show(card, 1 << card.owner)
        position.hold(card)
    elif place != "deck":
        position.remove_from_zone(card)
        position.reveal(card)
        position.station(card, card.owner, SLOTS.index(place))
        card.damage, card.is_corpse = wanted.get("damage", 0), wanted.get("corpse", False)


class Table:
    """Everything that it reports is read from the players' own views."""

    def __init__(self, state):
        self.state = state

    def play(self, *moves):
        """Each move is made by whoever is to act."""
        for move in moves:
            self.state.apply(move)
        return self

    def end_wave(self, waves=1):
        """Everyone passes until so many waves have ended."""
        for _ in range(waves):
            wave = self.view.wave
            while self.view.wave == wave and not self.state.over:
                self.play("pass")
        return self

    def pass_to(self, seat):
        """Everyone passes until this seat's next turn."""
        self.play("pass")
        while self.state.to_move != seat:
            self.play("pass")
        return self

    def refuses(self, move):
        return refused(self.state, move)

    def choices(self, kind=""):
        return [move for move in notations(self.state) if move.startswith(kind)]

    def events(self, *kinds):
        """The events of these kinds that I have seen, each as its kind and the id of its card."""
        seen = [event for event in self.state.events(ME) if event["type"] in kinds]
        return [f"{event['type']} {(event.get('card') or {}).get('id', '')}".strip() for event in seen]

    def pile(self, name, seat=ME):
        """The ids in a hand, a reserve row or a discard pile."""
        return [card.get("card", card)["id"] for card in self.state.view(seat)["seats"][seat][name] if card]

    @property
    def view(self):
        return SimpleNamespace(**self.state.view(ME))

    @property
    def asked(self):
        """Who must decide, and the kind of decision."""
        seat = self.state.to_move
        return seat, self.state.view(seat)["prompt"]["kind"]

    @property
    def mine(self):
        return self.unit(ME)

    @property
    def theirs(self):
        return self.unit(THEM)

    def unit(self, seat):
        cards = [card for row in self.view.seats[seat]["grid"] for card in row]
        return {slot: SimpleNamespace(**card) for slot, card in zip(SLOTS, cards, strict=True) if card}


def each(grid, stat):
    """A stat of everyone in a grid, leaving out those for whom it is 0 or false."""
    return {slot: getattr(card, stat) for slot, card in grid.items() if getattr(card, stat)}


def ordered(text, mine=(), theirs=(), hand=(), **more):
    """A table at which I have just used an order with this text."""
    return battle(mine, theirs, hand=[held("word", f"Order: {text}"), *hand], **more).play("order word")
