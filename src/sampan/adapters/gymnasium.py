"""Every game as a Gymnasium environment: one agent against a bot. Importing this registers them."""

from collections.abc import Iterable
from typing import Any

from sampan.adapters.episodes import MOST_STEPS, Decks, Seeds, not_reset, returns
from sampan.bots.registry import BotLike, made_bot
from sampan.bots.search.bot import Bot
from sampan.engine.api.errors import IllegalAction
from sampan.engine.api.extras import extra
from sampan.engine.api.options import unknown
from sampan.engine.api.validation import number_or_none, whole_number
from sampan.engine.rng import seeded
from sampan.engine.state import State, unwrap_state
from sampan.engine.ui.view_types import OptionValue
from sampan.games.catalog import PathLike, game_ids
from sampan.games.public import Game, load

with extra("rl"):
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray

    from sampan.adapters.encoding import Encoding
    from sampan.adapters.farama import RENDER_MODES, checked_render_mode, observation_box, registered_id, rendered

__all__ = ["env"]

Observation = NDArray[np.float32]
Info = dict[str, Any]
_ON_ILLEGAL = ["lose", "raise"]


def env(
    game_id: str,
    opponent: BotLike = "easy",
    *,
    seat: int | None = None,
    skip_forced: bool = False,
    on_illegal: str = "lose",
    decks: Decks = None,
    render_mode: str | None = None,
    packs: Iterable[PathLike] = (),
    preset: str | None = None,
    **options: OptionValue,
) -> "Environment":
    """A Gymnasium environment in which `opponent`, a level or a bot's name, class or instance, has the other seats.

    With no `seat`, each match draws one for the agent.
    """
    game = load(game_id, packs, preset, **options)
    return Environment(game, opponent, seat, skip_forced, on_illegal, decks, render_mode)


class Environment(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game,
        opponent: BotLike,
        seat: int | None,
        skip_forced: bool,
        on_illegal: str,
        decks: Decks,
        render_mode: str | None,
    ) -> None:
        if on_illegal not in _ON_ILLEGAL:
            raise unknown(("on_illegal value", "on_illegal 값"), on_illegal, _ON_ILLEGAL)
        trial = unwrap_state(game.new(0, decks))
        made_bot(opponent, 0)
        self.game = game
        self.encoding = Encoding(game)
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = observation_box(self.encoding)
        self.action_space = gymnasium.spaces.Discrete(self.encoding.actions)
        self.opponent = opponent
        self._fixed_seat = None if seat is None else trial.checked_seat(seat)
        self.seat = self._fixed_seat or 0
        self._skip_forced = skip_forced
        self._on_illegal = on_illegal
        self._decks = decks
        self._seeds = Seeds()
        self._match: State | None = None
        self._bots: dict[int, Bot] = {}
        self._steps = 0
        # From a reset until the step that tells of the end.
        self._is_running = False

    @property
    def match(self) -> State:
        """The true state, for bots and records. Change it only through `step`."""
        if self._match is None:
            raise not_reset()
        return self._match

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Deal a new match, and play up to the agent's first decision. `options` may have its `decks`."""
        if seed is not None:
            seed = whole_number(seed, "seed")
            super().reset(seed=seed)
            self._seeds = Seeds(seed)
        deal = self._seeds.take() if seed is None else seed
        self._match = self.game.new(deal, (options or {}).get("decks", self._decks))
        rng, seats = seeded(deal, "opponents"), self.game.seats
        self.seat = rng.below(seats) if self._fixed_seat is None else self._fixed_seat
        self._bots = {seat: made_bot(self.opponent, rng.word()) for seat in range(seats) if seat != self.seat}
        self._steps = 0
        self._is_running = True
        self._play_others()
        return self._seen()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        """Apply an index, or what a bot chose, and play up to the agent's next decision."""
        if not self._is_running:
            raise not_reset()
        match = unwrap_state(self.match)
        # Else the match ended before the agent's first decision, and this step only tells so.
        if self._is_to_act():
            try:
                legal = self.encoding._stepped(match, self.seat, action)
            except IllegalAction as refusal:
                # Gymnasium asks that every action of the space be taken.
                if self._on_illegal == "raise" or number_or_none(action) not in range(self.encoding.actions):
                    raise
                self._is_running = False
                observation, info = self._seen()
                return observation, -1.0, True, False, info | {"illegal": str(refusal)}
            match.apply(legal, self.seat)
            self._steps += 1
            self._play_others()
        self._is_running = self._is_to_act()
        observation, info = self._seen()
        is_cut_short = not self._is_running and not match.over
        return observation, returns(match, self.game.seats)[self.seat], match.over, is_cut_short, info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each index, whether the agent may take its action. sb3-contrib asks for it by this name."""
        mask = self.encoding.mask(self.match, self.seat)
        return mask if self._is_to_act() else np.zeros_like(mask)

    def render(self) -> Any:
        """The board as a spectator sees it."""
        return rendered(self._match, self.render_mode)

    def _is_to_act(self) -> bool:
        return self._is_running and self._steps < MOST_STEPS and not self.match.over

    def _play_others(self) -> None:
        state = self.match
        while (seat := state.to_move) is not None and self._steps < MOST_STEPS:
            if seat != self.seat:
                state.apply(self._bots[seat].choose(state, seat), seat)
            elif self._skip_forced and len(legal := state.legal_actions(seat)) == 1:
                state.apply(legal[0], seat)
            else:
                break
            self._steps += 1
        if self.render_mode == "human":
            self.render()

    def _seen(self) -> tuple[Observation, Info]:
        info = {"action_mask": self.action_masks().view(np.int8), "seat": self.seat}
        return self.encoding.observe(self.match, self.seat), info


# `gymnasium.make` reads the render modes from its entry point.
vars(env)["metadata"] = Environment.metadata
for _game_id in game_ids():
    gymnasium.register(registered_id(_game_id), f"{__name__}:env", kwargs={"game_id": _game_id})
