"""Every game as a PettingZoo AEC environment."""

import random
from collections.abc import Iterable, Sequence
from typing import Any

from sampan.adapters.episodes import MOST_STEPS, library_name, returns
from sampan.engine.api.errors import Error
from sampan.engine.api.extras import extra
from sampan.engine.api.options import unknown
from sampan.engine.api.validation import number_or_none, whole_number
from sampan.engine.feature_buffers import LARGEST
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state
from sampan.engine.ui.view_types import OptionValue
from sampan.games.catalog import PathLike
from sampan.games.public import Deck, Game, load
from sampan.i18n.text import localized

with extra("rl"):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

    from sampan.adapters.encoding import Encoding

__all__ = ["env"]

Decks = Sequence[str | Deck | None] | None
Observation = dict[str, NDArray[Any]]
_RENDER_MODES = ["ansi", "human"]
_FEATURE, _FLAG = np.dtype(np.int16), np.dtype(np.int8)


def env(
    game_id: str,
    *,
    decks: Decks = None,
    render_mode: str | None = None,
    packs: Iterable[PathLike] = (),
    preset: str | None = None,
    **options: OptionValue,
) -> "Environment":
    """A PettingZoo environment for a game.

    `decks` is as for `Game.new`; `packs`, `preset` and the rule options are as for `sampan.load`.
    """
    return Environment(load(game_id, packs, preset, **options), decks, render_mode)


class Environment(AECEnv[str, Observation, int]):  # type: ignore[misc]
    """A game as an AEC environment. It checks its own input, since PettingZoo's wrappers are slower than a step."""

    def __init__(self, game: Game, decks: Decks, render_mode: str | None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise unknown(("render mode", "그리기 방식"), render_mode, _RENDER_MODES)
        game.new(0, decks)
        self.game = game
        self.encoding = Encoding(game)
        self.render_mode = render_mode
        name = f"{library_name(game.id)}_v{self.encoding.version}"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(self.encoding.actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._observer = self.encoding._observer
        self._decks = decks
        self._seeds = random.Random()
        self._match: State | None = None
        # The seat that is to act, while the episode lasts.
        self._mover: int | None = None
        self._steps = 0

    @property
    def match(self) -> State:
        """The true state, for bots and records. Change it only through `step`."""
        if self._match is None:
            raise Error(localized("Call reset() first.", "먼저 reset()을 호출하세요."))
        return self._match

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new match. `options` may have its `decks`.

        A seed deals as `Game.new` does, and settles the later deals too.
        """
        if seed is not None:
            self._seeds.seed(whole_number(seed, "seed"))
        decks = (options or {}).get("decks", self._decks)
        self._match = self.game.new(self._seeds.getrandbits(128) if seed is None else seed, decks)
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._select_next_agent(unwrap_state(self._match))

    def observe(self, agent: str) -> Observation:
        if agent not in self._seats:
            raise unknown(("agent", "에이전트"), agent, self.possible_agents)
        match, seat = unwrap_state(self.match), self._seats[agent]
        observation = self._observer.observe(match, seat)
        mask = self._observer.mask(match, seat) if seat == self._mover else bytearray(self.encoding.actions)
        return {"observation": np.frombuffer(observation, _FEATURE), "action_mask": np.frombuffer(mask, _FLAG)}

    def step(self, action: int | None) -> None:
        """Apply the selected agent's action. An illegal one raises `sampan.IllegalAction`, and changes nothing."""
        match, seat = unwrap_state(self.match), self._mover
        if seat is None:
            if action is not None or not self.agents:
                raise self.encoding._refusal(match, {}, action)
            self._was_dead_step(None)
            return
        index = action if type(action) is int else number_or_none(action)
        legal = None if index is None else self._observer.action_at(match, seat, index)
        if legal is None:
            raise self.encoding._refusal(match, self._observer.choices(match, seat), action)
        match.apply(legal)
        self._steps += 1
        self._select_next_agent(match)

    def render(self) -> str | None:
        """The board as a spectator sees it."""
        if self.render_mode is None:
            logger.warn('Nothing is rendered. Make the environment with render_mode="ansi" or "human".')
        elif self.render_mode == "human":
            print(self.match, end="\n\n")
        return str(self.match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing: there is nothing to release."""

    def _select_next_agent(self, match: MatchState) -> None:
        seat = self._mover = match.to_move if self._steps < MOST_STEPS else None
        if seat is not None:
            self.agent_selection = self.possible_agents[seat]
        else:
            self.rewards = dict(zip(self.agents, returns(match, self.game.seats), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, match.over)
            self.truncations = dict.fromkeys(self.agents, not match.over)
        if self.render_mode == "human":
            self.render()

    def _observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, np.iinfo(np.int16).max, (self.encoding.size,), np.int16),
            action_mask=spaces.Box(0, 1, (self.encoding.actions,), np.int8),
        )
