"""No answer to a request that changes nothing may depend on a secret.

Each request goes to two tables that differ only in what its seat cannot see: the other deck lists, the hidden cards,
and the luck to come.
"""

import random

import pytest
from fastapi.routing import iter_route_contexts

import sampan
from sampan.cards.decks.deck import DeckList
from sampan.engine.actions import seat_of
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state
from sampan.games.loaded_game import GameOrigin, origin_of
from sampan.server.advice import analysis
from sampan.server.catalog.schema import TableSetup
from sampan.server.tables import commands
from sampan.server.tables.history import Occupant
from sampan.server.tokens import token_hash
from tests.games.conformance import deal, with_other_secrets
from tests.support import notations

TOKEN = {"Authorization": "Bearer 0"}
# There an invitation has no QR code, which would differ with the table's id.
AT_THE_MACHINE = {"Host": "localhost"}
TABLE, OURS, REPLAY = "/api/tables/{table_id}", "/api/client/tables/{table_id}", "/api/client/replays/{replay_id}"
# Besides moves and previews, which depend on the position.
REQUESTS = {
    ("GET", TABLE): None,
    ("GET", f"{TABLE}/cards"): None,
    ("POST", f"{TABLE}/join"): None,
    ("GET", f"{OURS}/invitation"): None,
    ("GET", f"{OURS}/room"): None,
    ("GET", f"{OURS}/ratings"): None,
    ("POST", f"{OURS}/decks"): {"ids": []},
    ("POST", f"{OURS}/sit"): {},
    ("POST", f"{OURS}/change"): {},
    ("POST", f"{OURS}/vacate"): {"seat": 1},
    ("POST", f"{OURS}/start"): {},
    ("POST", f"{OURS}/hint"): {"decision": 0},
    ("POST", f"{OURS}/watch"): {"decision": 0, "seconds": 2},
    ("POST", f"{OURS}/takeback"): {"decision": 0},
    ("POST", f"{OURS}/reply"): {"agrees": True},
    ("POST", f"{OURS}/hand-over"): {"seat": 1},
    ("POST", f"{OURS}/return"): None,
    ("POST", f"{OURS}/rematch"): None,
    ("GET", f"{OURS}/rematch"): None,
    ("POST", f"{OURS}/cancel-rematch"): None,
    ("POST", f"{OURS}/chat"): {"text": "Hello"},
    ("POST", f"{OURS}/signal"): {"signal": "attack"},
    ("POST", f"{OURS}/concede"): None,
    ("GET", REPLAY): None,
    ("GET", f"{REPLAY}/record"): None,
    ("GET", f"{REPLAY}/pictures"): None,
    ("POST", f"{REPLAY}/continue"): {"actions": 0, "seat": 1},
    ("POST", f"{REPLAY}/review"): {"seat": 1, "start": 0},
    ("POST", f"{REPLAY}/retry/table"): {"at": 0, "seat": 1, "trail": [], "steps": []},
    ("POST", f"{REPLAY}/retry/preview"): {"at": 0, "seat": 1, "trail": [], "steps": []},
}


def with_other_lists(state, seat, rng):
    """The same match, had the others brought different cards in place of all that the seat has not seen."""
    origin = origin_of(state)
    game, cards = origin.game, state.position.cards
    if not game.spec.takes_decks:
        return state
    seen = {card.face.id for card in cards if card.is_seen_by(seat)}
    seen |= {event[role]["id"] for event in state.events(seat) for role in ("card", "source") if event.get(role)}
    hidden = [card for card in cards if not card.is_seen_by(seat)]
    others = [game.pool.faces[card_id] for card_id, _ in game.random_deck(rng.getrandbits(32)).counts]
    others = [face for face in others if not getattr(face, "is_leader", False) and not getattr(face, "is_nexus", False)]

    def swapped(card_id):
        places = [card for card in hidden if card.face.id == card_id]
        fitting = [face.id for face in others if all(state.position.could_be(card, face) for card in places)]
        return card_id if card_id in seen or not fitting else rng.choice(fitting)

    decks = [
        deck if holder == seat else DeckList(deck.cards_id, tuple((swapped(each), n) for each, n in deck.counts), "")
        for holder, deck in enumerate(origin.decks)
    ]
    other = GameOrigin(game, origin.seed, decks)
    twin = MatchState(game.rules, game.strategy, game.presenter, other.position(True), other, ())
    for action in state.actions_taken():
        mover = seat_of(action)
        if action not in twin.legal_actions(mover):
            return state
        twin.apply(action, mover)
    # The other lists may have played out differently in the open.
    return twin if (twin.events(seat), twin.view(seat)) == (state.events(seat), state.view(seat)) else state


def positions(game_id, count):
    """Where seat 0 alone is asked, or is in its first decision. Half have generated cards."""
    for seed in range(count):
        state, rng, found = unwrap_state(deal(game_id, seed)), random.Random(seed), []
        for _ in range(70):
            if state.over:
                break
            if state.waiting == (0,) or (not found and 0 in state.waiting):
                found.append(state.clone())
            state.apply(rng.choice(state.legal_actions()))
        yield from ((each, rng) for each in found[: seed == 0] + rng.sample(found, min(2, len(found))))


def lines_of_play(states, rng):
    """Moves, each followed by nonsense or by steps that are legal at one of the tables."""
    first = notations(states[0], 0)
    for action in rng.sample(first, min(3, len(first))):
        for state in states:
            state, steps = state.clone(), [action]
            state.apply(action, 0)
            while 0 in state.waiting and len(steps) < 4:
                steps.append(rng.choice(notations(state, 0)))
                state.apply(steps[-1], 0)
            yield from (steps, [*steps, "zzz"])
        yield from ([action], [action, "zzz"])
    yield from (
        ["zzz"],
        [move.notation for move, _ in states[0].presenter.refusals(states[0].position, 0)][:1],
    )


class Twins:
    def __init__(self, client, states, players):
        self.client, self.states, self.players = client, states, players
        self.tables = None

    async def _open(self, state):
        manager = self.client.app.state.services.manager
        setup = TableSetup(game=origin_of(state).game.id, players=self.players, clock=True)
        table = await manager.open_table(state.clone(), setup)
        for seat in table.history.free_seats:
            await manager.commit(table, lambda seat=seat: commands.sit(table, Occupant(token_hash(str(seat))), seat))
        # As if a move had just been shown, so that there is time to grant for watching it.
        table.scenes_since_move[0] = 1
        return table

    def check(self, method, route, body, headers=TOKEN):
        """Gives the status."""
        self.tables = self.tables or [self.client.portal.call(self._open, state) for state in self.states]
        told = []
        for table in self.tables:
            table_id, length = table.history.id, table.history.length
            url = route.format(table_id=table_id, replay_id=table_id)
            answer = self.client.request(method, url, json=body, headers=headers | AT_THE_MACHINE)
            is_changed = table.history.length != length
            told.append((answer.status_code, None if is_changed else answer.text.replace(table_id, "ID")))
        assert told[0] == told[1], (route, body)
        if told[0][1] is None:
            if route.endswith(("/watch", "/signal")):
                # These are stored but cost their seat nothing, so what it is shown next must not differ either.
                self.check_sockets()
            self.tables = None
        return told[0][0]

    def check_sockets(self):
        self.check("GET", TABLE, None)
        for route in (TABLE, OURS):
            told = set()
            for table in self.tables:
                with self.client.websocket_connect(f"{route}/socket".format(table_id=table.history.id)) as socket:
                    socket.send_json({"token": "0"})
                    told.add(socket.receive_text().replace(table.history.id, "ID"))
            assert len(told) == 1


def test_every_route_of_a_table_is_covered(client):
    routes = {
        (method.upper(), path)
        for path, methods in all_routes(client.app).items()
        for method in methods
        if "{table_id}" in path or "{replay_id}" in path
    }
    assert routes == {*REQUESTS, ("POST", f"{TABLE}/actions"), ("POST", f"{TABLE}/preview")}


def all_routes(app):
    found = {}
    for route in iter_route_contexts(app.routes):
        found.setdefault(route.path, set()).update(route.methods or ())
    return found


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_between_people(client, game_id):
    statuses, other_lists = set(), 0
    for number, (state, rng) in enumerate(positions(game_id, 3 if game_id.count("-") < 2 else 1)):
        twin = with_other_lists(state, 0, rng)
        other_lists += twin is not state
        states = state, unwrap_state(with_other_secrets(State(twin), 0, number))
        twins = Twins(client, states, ["human"] * origin_of(state).game.seats)
        lines = list(dict.fromkeys(tuple(steps) for steps in lines_of_play(states, rng) if steps))
        for steps in lines:
            attempt = rng.choice([None, {"target": rng.randrange(40)}, {"card": rng.randrange(40)}])
            twins.check("POST", f"{TABLE}/preview", {"decision": 0, "steps": steps, "attempt": attempt})
        for first, *then in lines:
            statuses.add(twins.check("POST", f"{TABLE}/actions", {"decision": 0, "action": first, "then": then}))
        if number == 1:
            twins.check_sockets()
            answered = {route for (method, route), body in REQUESTS.items() if twins.check(method, route, body) == 200}
            assert answered >= {f"{OURS}/{name}" for name in ("watch", "rematch", "cancel-rematch")}
            assert (f"{OURS}/signal" in answered) == (game_id == "pixel-tactics-kings")
            twins.check("GET", f"{TABLE}/cards", None, headers={})
    assert statuses == {200, 422}
    assert other_lists or game_id == "pixel-tactics-draft"


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_a_hint_against_bots(client, game_id, monkeypatch):
    """A bot's deck list is open, so only the hidden cards and the luck differ."""
    monkeypatch.setattr(analysis, "HINT_BUDGET", (30, 600.0))
    state, rng = unwrap_state(deal(game_id, 0)), random.Random(0)
    while state.waiting != (0,) or len(state.legal_actions()) < 3:
        state.apply(rng.choice(state.legal_actions(state.waiting[-1])), state.waiting[-1])
    twins = Twins(
        client,
        (state, unwrap_state(with_other_secrets(State(state), 0, 1))),
        ["human", *["easy"] * (origin_of(state).game.seats - 1)],
    )

    def state_of(match, _):
        """No record leads to the twin."""
        return next(table.state for table in twins.tables if match.startswith(table.history.id))

    monkeypatch.setattr(analysis, "state_of", state_of)
    assert twins.check("POST", f"{OURS}/hint", {"decision": 0}) == 200
    assert twins.check("POST", f"{TABLE}/preview", {"decision": 0, "steps": notations(state)[:1]}) == 200
