"""Every game as a PettingZoo AEC environment. Importing this registers them, as `sampan/gwent-v2` and so on."""

from collections.abc import Iterable
from typing import Any

from sampan.adapters.episodes import MOST_STEPS, Decks, Seeds, library_name, not_reset, returns
from sampan.engine.api.extras import extra
from sampan.engine.api.options import unknown
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state
from sampan.engine.ui.view_types import OptionValue
from sampan.games.catalog import PathLike, game_ids
from sampan.games.public import Game, load

with extra("rl"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv, register

    from sampan.adapters.encoding import Encoding
    from sampan.adapters.farama import RENDER_MODES, checked_render_mode, observation_box, registered_id, rendered

__all__ = ["env"]

Observation = dict[str, NDArray[Any]]
_FLAG = np.dtype(np.int8)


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
        game.new(0, decks)
        self.game = game
        self.encoding = Encoding(game)
        self.render_mode = checked_render_mode(render_mode)
        name = f"{library_name(game.id)}_v{self.encoding.version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(game.seats)]
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(self.encoding.actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self.state_space = observation_box(self.encoding, game.seats)
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._decks = decks
        self._seeds = Seeds()
        self._match: State | None = None
        # The seat that is to act, while the episode lasts.
        self._mover: int | None = None
        self._steps = 0

    @property
    def match(self) -> State:
        """The true state, for bots and records. Change it only through `step`."""
        if self._match is None:
            raise not_reset()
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
            self._seeds = Seeds(seed)
        decks = (options or {}).get("decks", self._decks)
        self._match = self.game.new(self._seeds.take() if seed is None else seed, decks)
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
        match, seat, encoding = unwrap_state(self.match), self._seats[agent], self.encoding
        mask = encoding._observer.mask(match, seat) if seat == self._mover else bytearray(encoding.actions)
        return {"observation": encoding._observed(match, seat), "action_mask": np.frombuffer(mask, _FLAG)}

    def state(self) -> NDArray[np.float32]:
        """Every agent's observation, one after another, for a central critic."""
        return self.encoding.state(self.match)

    def step(self, action: int | None) -> None:
        """Apply the selected agent's action: an index, or what a bot chose.

        An illegal one raises `sampan.IllegalAction`, and changes nothing.
        """
        match, seat = unwrap_state(self.match), self._mover
        if seat is None:
            if action is not None or not self.agents:
                raise self.encoding._refusal(match, {}, action)
            self._was_dead_step(None)
            return
        match.apply(self.encoding._stepped(match, seat, action))
        self._steps += 1
        self._select_next_agent(match)

    def render(self) -> str | None:
        """The board as a spectator sees it."""
        return rendered(self._match, self.render_mode)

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
            observation=observation_box(self.encoding),
            action_mask=spaces.Box(0, 1, (self.encoding.actions,), np.int8),
        )


for _game_id in game_ids():
    register("aec", registered_id(_game_id), f"{__name__}:env", kwargs={"game_id": _game_id})
