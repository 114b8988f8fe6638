"""Learn Gwent from the PettingZoo environment with NumPy alone: REINFORCE, against a random player.

Usage: python examples/train_gwent.py [--matches N] [--blind]

A small network scores each legal action from the table, the seats, and the row and print of the card that it uses.
With --blind its inputs are all 0, which shows how much of the result comes from the observation.
"""

import argparse
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sampan.adapters.pettingzoo import env

Array = NDArray[Any]
HIDDEN = 32
BATCH = 16
LEARNING_RATE = 0.01
POINTS = 10
# The part whose rows the indexes of a block point into.
POINTS_AT = {"play": "hand", "discard": "hand", "mulligan": "hand", "order": "board", "fee": "board"}
POINTS_AT |= {"target": "board", "offer": "offers"}


class Agent:
    def __init__(self, game: Any, is_blind: bool) -> None:
        self.random = np.random.default_rng(0)
        self.is_blind = is_blind
        parts, blocks = game.encoding.parts, game.encoding.blocks
        self.printed = game.encoding.printed
        self.shared = parts["hand"].start
        # For each action: its block, the place of its card's id, and the places of that card's fields.
        # Where its part lacks a field, the place is -1, at which `act` puts a 0.
        fields = list(dict.fromkeys(name for part in POINTS_AT.values() for name in parts[part].features[1:]))
        self.kinds = np.zeros(game.encoding.actions, int)
        self.ids = np.zeros(game.encoding.actions, int)
        self.fields = np.zeros((game.encoding.actions, len(fields)), int)
        for kind, (name, block) in enumerate(blocks.items()):
            start, rows, names = parts[POINTS_AT.get(name, "source")]
            for offset in range(block.rows * block.columns):
                index, row = block.start + offset, start + min(offset, len(rows) - 1) * len(names)
                self.kinds[index], self.ids[index] = kind, row
                self.fields[index] = [row + names.index(field) if field in names else -1 for field in fields]
        first = self.random.normal(0, 0.1, (self.shared + len(fields) + self.printed.shape[1], HIDDEN))
        self.weights = [first, np.zeros((len(blocks), HIDDEN)), np.zeros(len(blocks))]
        self.squares = [np.zeros_like(weights) for weights in self.weights]

    def act(self, seen: dict[str, Array], gradients: list[Array]) -> int:
        """Sample an action, and add the gradient of its log probability to `gradients`."""
        legal = np.flatnonzero(seen["action_mask"])
        kinds, (first, second, bias) = self.kinds[legal], self.weights
        numbers = np.append(seen["observation"], 0) * (not self.is_blind)
        shared = np.tile(numbers[: self.shared], (len(legal), 1))
        inputs = np.hstack([shared, numbers[self.fields[legal]], self.printed[numbers[self.ids[legal]].astype(int)]])
        hidden = np.tanh(inputs @ first)
        scores = (hidden * second[kinds]).sum(1) + bias[kinds]
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        chosen = self.random.choice(len(legal), p=chances)
        slopes = (np.arange(len(legal)) == chosen) - chances
        gradients[0] += inputs.T @ (slopes[:, None] * second[kinds] * (1 - hidden**2))
        np.add.at(gradients[1], kinds, slopes[:, None] * hidden)
        np.add.at(gradients[2], kinds, slopes)
        return int(legal[chosen])

    def play(self, game: Any, seed: int) -> tuple[float, list[Array]]:
        gradients, own, result = [np.zeros_like(weights) for weights in self.weights], f"player_{seed % 2}", 0.0
        game.reset(seed=seed)
        for player in game.agent_iter():
            seen, reward, is_over, is_cut_short, _ = game.last()
            if is_over or is_cut_short:
                result += reward * (player == own)
                game.step(None)
            elif player == own:
                game.step(self.act(seen, gradients))
            else:
                game.step(self.random.choice(np.flatnonzero(seen["action_mask"])))
        return result, gradients

    def learn(self, played: list[tuple[float, list[Array]]]) -> None:
        """One step of RMSProp, towards the matches that went better than the batch's mean."""
        mean = np.mean([result for result, _ in played])
        for layer, (weights, squares) in enumerate(zip(self.weights, self.squares, strict=True)):
            gradient = sum((result - mean) * gradients[layer] for result, gradients in played) / len(played)
            squares += 0.05 * (gradient**2 - squares)
            weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 0.01)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3200, help="to learn from")
    parser.add_argument("--trials", type=int, default=1000, help="new deals to test it on afterwards")
    parser.add_argument("--blind", action="store_true")
    given = parser.parse_args()
    game, began = env("gwent"), time.process_time()
    agent, seed = Agent(game, given.blind), 0
    print("matches  CPU s   won")
    for _ in range(min(POINTS, given.matches // BATCH)):
        wins = []
        for _ in range(max(given.matches // BATCH // POINTS, 1)):
            played = [agent.play(game, seed + number) for number in range(BATCH)]
            agent.learn(played)
            wins += [result > 0 for result, _ in played]
            seed += BATCH
        print(f"{seed:7} {time.process_time() - began:6.0f} {np.mean(wins):5.0%} {'#' * round(40 * np.mean(wins))}")
    won = sum(agent.play(game, seed + number)[0] > 0 for number in range(given.trials))
    print(f"It won {won} of {given.trials} new deals against random.")


if __name__ == "__main__":
    main()
