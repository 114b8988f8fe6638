"""Train briefly with the libraries that are too heavy for the tests, to show that each runs with no glue.

Usage: python benchmarks/libraries.py [GAME]. It needs the `rl` and `openspiel` extras, and
`pip install sb3-contrib supersuit dm-tree`. The runs are far too short to learn from.
"""

import sys
from functools import partial

import numpy as np
import supersuit
from open_spiel.python import rl_environment
from open_spiel.python.pytorch import dqn
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import SubprocVecEnv

import sampan.adapters.openspiel  # noqa: F401
from sampan.adapters import gymnasium
from sampan.adapters.episodes import library_name

STEPS = 512


def maskable_ppo(game_id: str) -> str:
    """In two processes, where an action that the mask should have hidden would raise."""
    games = SubprocVecEnv([partial(gymnasium.env, game_id, on_illegal="raise")] * 2)
    model = MaskablePPO("MlpPolicy", games, n_steps=STEPS // 4, n_epochs=1, seed=0).learn(STEPS)
    games.close()
    return f"{model.num_timesteps} steps"


def vector_wrapper(game_id: str) -> str:
    """It makes its copies by pickling."""
    games = supersuit.gym_vec_env_v0(gymnasium.env(game_id, on_illegal="raise"), 4)
    seen, info = games.reset(seed=0)
    for _ in range(20):
        seen, *_, info = games.step(info["action_mask"].argmax(1))
    return f"{len(np.unique(seen, axis=0))} different matches in 4 copies"


def deep_q(game_id: str) -> str:
    environment = rl_environment.Environment(library_name(game_id))
    environment.seed(0)
    (size,), actions = environment.observation_spec()["info_state"], environment.action_spec()["num_actions"]
    small = {"batch_size": 16, "min_buffer_size_to_learn": 16, "replay_buffer_capacity": STEPS}
    agents = [dqn.DQN(seat, size, actions, [16], **small) for seat in range(2)]
    seen = environment.reset()
    for _ in range(STEPS):
        seen = environment.step([agents[seen.current_player()].step(seen).action])
        if seen.last():
            for agent in agents:
                agent.step(seen)
            seen = environment.reset()
    return f"{size} inputs, last loss {float(agents[0].loss):.3g}"


if __name__ == "__main__":
    for trial in (maskable_ppo, vector_wrapper, deep_q):
        print(f"{trial.__name__}: {trial(sys.argv[1] if sys.argv[1:] else 'gwent')}", flush=True)
