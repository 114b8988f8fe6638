"""Matches of a network against itself or an earlier one, with the positions that a search would have to judge."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import Any, NamedTuple, cast

import numpy as np

from sampan.bots.search.judges import chance_of
from sampan.bots.search.planning_bots import GreedyBot
from sampan.cards.decks.deck import DeckList
from sampan.effects.position import AnyEffectPosition
from sampan.engine.card import Face
from sampan.engine.encoder import VIEW_BITS, Encoded
from sampan.engine.network import Evaluator, Network
from sampan.engine.position import AnyPosition, Position, lowest_seat
from sampan.engine.resampling import resampled
from sampan.engine.rng import seeded
from sampan.games.catalog import load_game
from sampan.games.loaded_game import LoadedGame
from sampan.training.card_variants import varied
from sampan.training.recipes import RECIPES
from sampan.training.samples import Samples
from sampan.training.setbacks import setback_near

# The share of tasks that have made-up cards, and of decks that are random.
_VARIED = 0.5
_RANDOM_DECKS = 0.35
# Each deck is rehearsed before its first match, so a task has few.
_DECKS = 5
# An exploring move stops, such as by passing, or else is the best of a share of the options.
_STOPPING = 0.15
_NOTICED = 0.3
# How often a seat's first choice, such as its leader, is left to luck.
_RANDOM_START = 0.5
# How often a position in mid-turn is kept as a seat sees it that is not acting.
_WATCHED = 0.15
# How often a position gives a pair with a setback, which must cost this share of what the rough estimate says.
_PAIRED = 0.2
_SURE_SHARE = 0.5
_LARGEST_GAP = 0.4
# Made-up cards can loop. Such a match is given up.
_MOST_ACTIONS = 1_500

StoredNetwork = dict[str, Any]


class Task(NamedTuple):
    game_id: str
    network: StoredNetwork
    rival: StoredNetwork
    seed: int
    matches: int


class Played(NamedTuple):
    samples: Samples
    # Each chain is a position and then a worse one, and its result is the least by which their log-odds must differ.
    setbacks: Samples
    # The network's, in each match.
    scores: list[float]
    # What the network that played made of each position.
    chances: list[float]


class _Sample(NamedTuple):
    chance: float
    rough_odds: float
    phase: int
    turn: int
    terms: bytes
    inputs: bytes
    faces: list[Face]
    keys: bytes
    teams: bytes


@dataclass
class _Chain:
    samples: list[_Sample] = field(default_factory=list)
    cuts: set[int] = field(default_factory=set)
    result: float = 0.5


@cache
def built_in(game_id: str, options: int = 0) -> LoadedGame:
    """The game with one of its recipe's sets of options."""
    return load_game(game_id, options=RECIPES[game_id].options[options])


def play(task: Task) -> Played:
    rng = Random(task.seed)
    game = built_in(task.game_id, rng.randrange(len(RECIPES[task.game_id].options)))
    game = varied(game, rng) if rng.random() < _VARIED else game
    strategy, starters = game.strategy, list(game.decks.values())
    own = Evaluator(Network(task.network), strategy.encoder.fields, strategy.describe)
    rival = own if task.rival is task.network else Evaluator(Network(task.rival), own.fields, strategy.describe)
    decks = [
        game.random_deck(rng.getrandbits(64)) if rng.random() < _RANDOM_DECKS else rng.choice(starters)
        for _ in range(_DECKS)
    ]
    chains, setbacks, scores = [], [], []
    for _ in range(task.matches):
        pair = [rng.choice(decks)] * 2 if rng.random() < 0.4 else rng.sample(decks, 2)
        match = _Match(game, pair, [own, rival], rng)
        if played := match.play():
            chains += played
            setbacks += match.setbacks
            scores.append(played[0].result)
    chances = [each.chance for chain in chains for each in chain.samples]
    return Played(_as_samples(game, chains), _as_samples(game, setbacks), scores, chances)


class _Match:
    def __init__(self, game: LoadedGame, decks: list[DeckList], evaluators: list[Evaluator], rng: Random) -> None:
        self.strategy, self.rng, self.exploration = game.strategy, rng, RECIPES[game.id].exploration
        # Far from the seeds that benchmarks use.
        seed = rng.getrandbits(100)
        self.position: AnyPosition = game.new(seed, decks).position
        self.strategy.rate_decks(self.position)
        self.luck = seeded(seed, "self-play")
        self.bots = [GreedyBot(self.luck, evaluator) for evaluator in evaluators]
        self.evaluator = evaluators[0]
        self.chains = [_Chain(), _Chain()]
        self.setbacks: list[_Chain] = []
        self.has_chosen = [False, False]
        self.encoded = Encoded()
        self.encoded.hides_new_cards = True

    def play(self) -> list[_Chain]:
        """Each seat's chain, or none if the match had no proper end."""
        position, strategy, rules = self.position, self.strategy, self.strategy.rules
        last = 0, True
        while not position.over and position.actions < _MOST_ACTIONS:
            seat = lowest_seat(position.waiting)
            is_moving = False
            if position.question is None:
                now = position.turn, strategy.is_setup(position)
                is_moving = seat == position.active and not now[1]
                for viewer in range(2):
                    if now != last or (not now[1] and ((is_moving and viewer == seat) or self.rng.random() < _WATCHED)):
                        self._keep(viewer)
                last = now
            legal = rules.legal(position, seat)
            rules.act(position, legal[0] if len(legal) == 1 else self._choose(seat, legal, is_moving))
        if not position.over or position.is_over_budget() or not all(chain.samples for chain in self.chains):
            return []
        for seat, chain in enumerate(self.chains):
            chain.result = float(position.winners >> seat & 1) if position.winners else 0.5
        return self.chains

    def _choose(self, seat: int, legal: list[int], is_moving: bool) -> int:
        rng, is_first = self.rng, not self.has_chosen[seat]
        self.has_chosen[seat] = True
        if is_first and not self.chains[seat].samples and rng.random() < _RANDOM_START:
            return rng.choice(legal)
        if is_moving and rng.random() < self.exploration:
            for chain in self.chains:
                chain.cuts.add(len(chain.samples) - 1)
            if rng.random() < _STOPPING:
                return legal[-1]
            legal = [*([action for action in legal[:-1] if rng.random() < _NOTICED] or legal[:1]), legal[-1]]
        return self.bots[seat].decide(self.strategy, resampled(self.position, seat, self.luck), seat, legal)

    def _keep(self, seat: int) -> None:
        self.chains[seat].samples.append(self._sample(self.position, seat))
        if self.rng.random() < _PAIRED and (setback := setback_near(cast(AnyEffectPosition, self.position), self.rng)):
            order = (setback.before, setback.after) if setback.seat == seat else (setback.after, setback.before)
            better, worse = (self._sample(position, seat) for position in order)
            gap = min(_SURE_SHARE * (better.rough_odds - worse.rough_odds), _LARGEST_GAP)
            if gap > 0:
                self.setbacks.append(_Chain([better, worse], result=gap))

    def _sample(self, position: Position[Any, Any], seat: int) -> _Sample:
        encoded = self.encoded
        self.strategy.encoder.encode(position, seat, encoded)
        cards = encoded.card_count
        return _Sample(
            chance_of(self.evaluator.log_odds(encoded)),
            encoded.rough_odds,
            encoded.phase,
            position.turn,
            bytes(memoryview(encoded.terms)[: encoded.term_count]),
            bytes(memoryview(encoded.inputs)[: encoded.input_count]),
            encoded.faces[:cards],
            bytes(memoryview(encoded.keys)[:cards]),
            bytes(memoryview(encoded.teams)[:cards]),
        )


def _as_samples(game: LoadedGame, chains: Sequence[_Chain]) -> Samples:
    samples = [sample for chain in chains for sample in chain.samples]
    keys = np.frombuffer(b"".join(sample.keys for sample in samples), np.int64)
    numbers: dict[Face, int] = {}
    faces = np.array([numbers.setdefault(face, len(numbers)) for sample in samples for face in sample.faces])
    views = 1 << VIEW_BITS
    shown, rows = np.unique(faces * views + keys % views, return_inverse=True)
    by_number = list(numbers)
    printed = [game.strategy.describe(by_number[each // views], each % views) for each in shown.tolist()]
    columns = [(keys >> each.shift & each.most).astype(np.uint8) for each in game.strategy.encoder.fields]
    return Samples(
        phases=np.array([sample.phase for sample in samples]),
        terms=np.frombuffer(b"".join(sample.terms for sample in samples)).reshape(len(samples), -1).astype(np.float32),
        inputs=np.frombuffer(b"".join(each.inputs for each in samples)).reshape(len(samples), -1).astype(np.float32),
        card_counts=np.array([len(sample.faces) for sample in samples]),
        turns=np.array([sample.turn for sample in samples]),
        is_cut=np.array([place in chain.cuts for chain in chains for place in range(len(chain.samples))]),
        card_fields=np.stack(columns, axis=1),
        card_rows=rows,
        card_teams=np.frombuffer(b"".join(sample.teams for sample in samples), np.int64).astype(np.uint8),
        printed=np.array(printed, np.float32),
        lengths=np.array([len(chain.samples) for chain in chains]),
        results=np.array([chain.result for chain in chains], np.float32),
    )
