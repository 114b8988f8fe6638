"""Importing this registers each two-player game with OpenSpiel, as `sampan_gwent`, `sampan_gwent_beta` and so on."""

import json
import random
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from sampan.adapters.episodes import MOST_STEPS, library_name, returns
from sampan.adapters.information_state import InformationState
from sampan.engine.api.errors import Error
from sampan.engine.api.extras import extra
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state
from sampan.games.catalog import game_ids, spec_of
from sampan.games.public import load
from sampan.i18n.text import localized

with extra("openspiel"):
    import numpy as np
    import pyspiel

    from sampan.adapters.encoding import Encoding

__all__: list[str] = []

_SEATS = 2
_UNSEEDED = -1
_UNKNOWN = -1
# OpenSpiel has no null, so "" stands for none.
_PARAMETERS = {"rng_seed": _UNSEEDED, "deck0": "", "deck1": "", "pack": ""}


def _game_type(game_id: str) -> Any:
    spec = spec_of(game_id)
    return pyspiel.GameType(
        short_name=library_name(game_id),
        long_name=f"Sampan: {game_id}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=_SEATS,
        min_num_players=_SEATS,
        provides_information_state_string=True,
        # The tensor describes the present only, so it is no information state.
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_PARAMETERS | {option.name: option.default for option in spec.options},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    _game_id: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        given: dict[str, Any] = {**_PARAMETERS, **(params or {})}
        seed, pack = given.pop("rng_seed"), given.pop("pack")
        self._decks = [given.pop("deck0") or None, given.pop("deck1") or None]
        self._game = load(self._game_id, [pack] if pack else [], **given)
        self._game.new(0, self._decks)
        self._seeds = random.Random(None if seed == _UNSEEDED else seed)
        self.encoding = Encoding(self._game)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.actions,
            max_chance_outcomes=0,
            num_players=_SEATS,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_STEPS,
        )
        super().__init__(_game_type(self._game_id), info, dict(params or {}))

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, Any] | None = None) -> "_Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            en = "The only observers are those of all that one player sees, and they take no parameters."
            raise Error(localized(en, "관찰자는 한 플레이어가 보는 것 전부만 다루며, 매개변수를 받지 않습니다."))
        return _Observer(self.encoding, kind.perfect_recall)

    def _deal(self) -> MatchState:
        return unwrap_state(self._game.new(self._seeds.getrandbits(128), self._decks))


class _Play:
    """All of a state's data. OpenSpiel clones by making an initial state and deep-copying this over its own.

    So the cards are dealt only when first needed: else each clone would cost a deal, and use up a seed.
    """

    def __init__(self, game: SpielGame, match: MatchState | None, information: InformationState, steps: int) -> None:
        self.game = game
        self.information = information
        self.steps = steps
        self._match = match
        self._mover: int | None = _UNKNOWN
        self._choices: dict[int, int] | None = None

    def __deepcopy__(self, memo: object) -> "_Play":
        return _Play(self.game, self.match.clone(), self.information.copy(), self.steps)

    @property
    def match(self) -> MatchState:
        if self._match is None:
            self._match = self.game._deal()
        return self._match

    def mover(self) -> int | None:
        """The seat to move, or None at the end. It is cached, since OpenSpiel asks several times for each step."""
        if self._mover == _UNKNOWN:
            self._mover = self.match.to_move if self.steps < MOST_STEPS else None
        return self._mover

    def choices(self) -> dict[int, int]:
        if self._choices is None:
            seat = self.mover()
            self._choices = {} if seat is None else self.game.encoding._observer.choices(self.match, seat)
        return self._choices

    def apply(self, index: int) -> None:
        action = self.choices().get(index)
        if action is None:
            raise self.game.encoding._refusal(self.match, self.choices(), index)
        self.information.note(self.match, action, index)
        self.match.apply(action)
        self.steps += 1
        self._mover = _UNKNOWN
        self._choices = None


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self._play = _Play(game, None, InformationState(_SEATS), 0)

    @property
    def match(self) -> State:
        """The true state, for bots and records. Change it only through `apply_action`."""
        return State(self._play.match)

    def current_player(self) -> Any:
        seat = self._play.mover()
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self._play.mover() is None

    def returns(self) -> list[float]:
        return returns(self._play.match, _SEATS)

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player to act cannot tell from this one.

        Its `history()` starts empty, since the true one holds the other player's secrets.
        """
        play = self._play
        guess = play.match.resample(player_id, int(sampler() * 2**53))
        state = SpielState(play.game)
        state._play = _Play(play.game, guess, play.information.for_resample(player_id, play.match, guess), play.steps)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._play.choices())

    def _apply_action(self, action: int) -> None:
        self._play.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        """A legal action's notation. Any other has only its place in the layout."""
        if player == self._play.mover() and (legal := self._play.choices().get(action)) is not None:
            return self.match.notation(legal)
        for name, (start, rows, columns) in self._play.game.encoding.blocks.items():
            if 0 <= action - start < rows * columns:
                return f"{name}{list(divmod(action - start, columns))}"
        return str(action)

    def __str__(self) -> str:
        return str(self.match)

    def _repr_svg_(self) -> str:
        return self.match._repr_svg_()


class _Observer:
    def __init__(self, encoding: Encoding, remembers: bool) -> None:
        self._encoding = encoding
        self._remembers = remembers
        self.tensor = None if remembers else np.zeros(encoding.size, np.float32)
        self.dict = {} if self.tensor is None else encoding.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observe(state.match, player)

    def string_from(self, state: SpielState, player: int) -> str:
        if self._remembers:
            return state._play.information.text(state._play.match, player)
        return json.dumps({"seat": player, **state.match.view(player)}, ensure_ascii=False)


for _game_id in game_ids():
    if spec_of(_game_id).seats == _SEATS:
        # A class, since OpenSpiel lets go of this after Python has shut down, and freeing a function then aborts.
        pyspiel.register_game(_game_type(_game_id), type("SpielGame", (SpielGame,), {"_game_id": _game_id}))
