"""What happened in a finished match, found by playing it again with a copy of the table at each event."""

from dataclasses import dataclass, field

from sampan.engine.limits import ENDLESS, TOO_LONG, TOO_MANY_CARDS
from sampan.engine.log import LoggedEvent, entries_of
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition
from sampan.games.loaded_game import origin_of
from sampan.lab.abilities import Ability, ability_index


@dataclass
class SideFacts:
    """The ids of the cards that one side held, drew, played and led with. A team counts as one side."""

    held: set[str]
    drawn: set[str] = field(default_factory=set)
    played: set[str] = field(default_factory=set)
    leaders: set[str] = field(default_factory=set)


@dataclass
class Facts:
    """What happened in one match. `winner` and `first` are sides: 0 for the even seats, 1 for the odd."""

    winner: int | None
    first: int
    turns: int
    ending: str
    sides: list[SideFacts]
    fired: set[Ability]


def facts_of(state: MatchState) -> Facts:
    origin, fired = origin_of(state), set[Ability]()
    game, snapshots = origin.game, list[AnyPosition]()
    position = origin.position(True, snapshots)
    for action in state.actions_taken():
        _note_abilities(state, snapshots, fired)
        state.repeat(position, action)
    _note_abilities(state, snapshots, fired)
    events = entries_of(position.log or ())
    turns = [event.seat for event in events if event.kind == "turn"]
    sides = [SideFacts(_held(state, side)) for side in range(2)]
    for event in events:
        if event.card is not None and event.card.face is not None and event.seat >= 0:
            side, card = sides[event.seat % 2], event.card.face.id
            if event.kind == "draw":
                side.drawn.add(card)
            if event.kind in game.spec.play_events:
                side.played.add(card)
            if event.kind == "leader":
                side.leaders.add(card)
    winner = state.winners[0] % 2 if state.winners else None
    return Facts(winner, turns[0] % 2 if turns else 0, len(turns), _ending(events, winner), sides, fired)


def _note_abilities(state: MatchState, snapshots: list[AnyPosition], fired: set[Ability]) -> None:
    """Add to `fired` each ability that was running at an event, and empty `snapshots`."""
    index = ability_index(origin_of(state).game)
    for snapshot in snapshots:
        for frame in snapshot.stack:
            fired.update(index.running(frame, snapshot.cards[frame.source].face.id if frame.source >= 0 else None))
    snapshots.clear()


def _held(state: MatchState, side: int) -> set[str]:
    origin = origin_of(state)
    if not origin.game.takes_decks:
        return {card.face.id for card in state.position.cards if card.owner % 2 == side}
    listed, pool = {card for deck in origin.decks[side::2] for card, _ in deck.counts}, origin.game.pool
    # A card beside the deck, as a stratagem is, takes no part unless the match deals it.
    beside = {card for card in listed if pool.spec.side_heading(pool.cards[card])}
    return listed - (beside - {card.face.id for card in state.position.cards})


def _ending(events: list[LoggedEvent], winner: int | None) -> str:
    cause = next(event.detail for event in reversed(events) if event.kind == "over")
    if cause in (ENDLESS, TOO_MANY_CARDS, TOO_LONG, "turn_limit"):
        return cause
    if winner is None:
        return "tie"
    return f"{sum(event.kind == 'round_end' for event in events)}_rounds" if cause == "rounds" else cause
