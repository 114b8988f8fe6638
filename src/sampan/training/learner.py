"""The value network in PyTorch. `log_odds` is the same function as `Evaluator.log_odds`, for many positions at once."""

from typing import Any

import numpy as np
import torch

from sampan.engine.encoder import HIDDEN, LARGEST_INPUT
from sampan.engine.network import FIRST_CARD_FACTOR
from sampan.games.loaded_game import LoadedGame
from sampan.training.samples import Floats, Integers, Samples
from sampan.training.self_play import StoredNetwork

# The widths of the layers.
_CARD_HIDDEN = 32
_CARD_FEATURES = 12
_FIRST = 48
_SECOND = 24

_BATCH = 512
# Each step also takes so many pairs with a setback.
_PAIRS = 64
_SETBACK_WEIGHT = 0.5
_WEIGHT_DECAY = 0.05
# What plays is a running mean of the weights, which ranks close moves more steadily than the latest step's.
_AVERAGING = 0.005
# A term's weight keeps this share of its guess, so that what plainly helps is never a matter of indifference.
_FLOOR = 0.3
# The log-odds by which a unit of a term's parameter moves a usual position.
_TERM_STEP = 0.3
_DIGITS = 5

Weights = dict[str, Any]


class Learner:
    def __init__(self, game: LoadedGame, seed: int) -> None:
        # One thread is as quick for layers this small, and its sums come out the same each time.
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        strategy = game.strategy
        encoder, legend = strategy.encoder, strategy.encoder.legend(game.new(0).position)
        self.names = {
            "terms": [name for name, _, _ in legend.terms],
            "inputs": legend.inputs,
            "fields": [field.name for field in encoder.fields],
        }
        self.signs = torch.tensor([float(sign) for _, sign, _ in legend.terms])
        self.guesses = torch.tensor([guess for _, _, guess in legend.terms])
        self.field_sizes = torch.tensor([float(field.size) for field in encoder.fields])
        self.term_steps = torch.zeros(len(legend.terms))
        # It begins as the guessed sum of the terms: the cards have no features yet, and nothing else reaches the end.
        last = torch.zeros(_SECOND + 1, FIRST_CARD_FACTOR + _CARD_FEATURES)
        last[-1, FIRST_CARD_FACTOR:] = 0.1 * torch.randn(_CARD_FEATURES)
        self.weights: Weights = {
            "terms": torch.zeros(encoder.phases, len(legend.terms)),
            "card_in": _layer(len(encoder.fields) + len(strategy.describe(HIDDEN, 0)), _CARD_HIDDEN, 0.1),
            "card_out": _layer(_CARD_HIDDEN, _CARD_FEATURES, 0.0),
            "first": _layer(len(legend.inputs) + 1 + 2 * _CARD_FEATURES, _FIRST, 0.15),
            "second": _layer(_FIRST, _SECOND, 0.2),
            "last": last,
        }
        self.averages = {name: each.clone() for name, each in self.weights.items()}
        self.optimizer = torch.optim.AdamW(
            [each.requires_grad_() for each in self.weights.values()], weight_decay=_WEIGHT_DECAY, fused=True
        )

    def learn(
        self, samples: Samples, setbacks: Samples, trace_decay: float, rate: float, rng: np.random.Generator
    ) -> float:
        """One pass over the samples, towards their returns. Gives the mean squared error that it began with."""
        if not self.term_steps.any():
            # A term that is seldom there would else be free to take any weight.
            self.term_steps = _TERM_STEP / torch.from_numpy(samples.terms).square().mean(0).sqrt().clamp(min=0.3)
        chances, starts, setback_starts = self.chances(samples), samples.card_starts(), setbacks.card_starts()
        targets = torch.from_numpy(samples.returns(chances, trace_decay))
        usable = rng.permutation(np.flatnonzero(~samples.is_cut))
        self.optimizer.param_groups[0]["lr"] = rate
        lowest = (_FLOOR - 1) * self.guesses.abs() / self.term_steps
        for batch in np.array_split(usable, max(len(usable) // _BATCH, 1)):
            odds = self._log_odds(self.weights, samples, batch, starts)
            loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, targets[batch])
            pairs = rng.integers(len(setbacks.results), size=_PAIRS)
            both = self._log_odds(self.weights, setbacks, np.concatenate([2 * pairs, 2 * pairs + 1]), setback_starts)
            shortfall = (torch.from_numpy(setbacks.results[pairs]) - both[:_PAIRS] + both[_PAIRS:]).relu()
            self.optimizer.zero_grad()
            (loss + _SETBACK_WEIGHT * shortfall.square().mean()).backward()
            self.optimizer.step()
            with torch.no_grad():
                terms = self.weights["terms"]
                terms.copy_(torch.where(self.signs * terms < lowest, self.signs * lowest, terms))
                for name, each in self.weights.items():
                    self.averages[name].lerp_(each, _AVERAGING)
        return float(np.square(targets.numpy() - chances)[usable].mean())

    def chances(self, samples: Samples) -> Floats:
        """By the weights that play."""
        count, starts = len(samples.phases), samples.card_starts()
        batches = np.array_split(np.arange(count), max(count // _BATCH, 1))
        found: Floats = torch.cat([self._log_odds(self.averages, samples, each, starts) for each in batches])
        return torch.sigmoid(found).numpy()  # type: ignore[no-any-return]

    def stored(self) -> StoredNetwork:
        """The weights that play, as `Network` reads them."""
        weights = self.averages | {"terms": self._term_weights(self.averages)}
        rounded = {name: each.double().round(decimals=_DIGITS).tolist() for name, each in weights.items()}
        return {"names": self.names, "weights": rounded}

    def state(self) -> dict[str, Any]:
        weights = {name: each.detach() for name, each in self.weights.items()}
        optimizer = self.optimizer.state_dict()
        return {"weights": weights, "averages": self.averages, "steps": self.term_steps, "optimizer": optimizer}

    def restore(self, state: dict[str, Any]) -> None:
        with torch.no_grad():
            for name, each in self.weights.items():
                each.copy_(state["weights"][name])
        self.averages, self.term_steps = state["averages"], state["steps"]
        self.optimizer.load_state_dict(state["optimizer"])

    def _term_weights(self, weights: Weights) -> Any:
        return self.guesses + self.term_steps * weights["terms"]

    def _log_odds(self, weights: Weights, samples: Samples, positions: Integers, starts: Integers) -> Any:
        cards, places = samples.cards_of(positions, starts)
        shown, rows = np.unique(samples.card_rows[cards], return_inverse=True)
        fields = (torch.from_numpy(samples.card_fields[cards]) / self.field_sizes).clamp_(max=LARGEST_INPUT)
        printed = _through(torch.from_numpy(samples.printed[shown]), weights["card_in"][fields.shape[1] :])
        hidden = torch.addmm(
            printed.index_select(0, torch.from_numpy(rows)), fields, weights["card_in"][: fields.shape[1]]
        )
        features = _through(hidden.relu_(), weights["card_out"])
        teams = torch.from_numpy(2 * places + samples.card_teams[cards])
        sums = torch.zeros(2 * len(positions), _CARD_FEATURES).index_add(0, teams, features).view(len(positions), -1)

        term_weights = self._term_weights(weights)[samples.phases[positions]]
        terms = (term_weights * torch.from_numpy(samples.terms[positions])).sum(1, keepdim=True)
        limited = terms.clamp(-LARGEST_INPUT, LARGEST_INPUT)
        first = _through(torch.cat([torch.from_numpy(samples.inputs[positions]), limited, sums], 1), weights["first"])
        outputs = _through(_through(first.relu(), weights["second"]).relu(), weights["last"])
        leads = torch.cat([torch.ones_like(terms), limited, sums[:, :_CARD_FEATURES] - sums[:, _CARD_FEATURES:]], 1)
        return terms[:, 0] + (outputs * leads).sum(1)


def _layer(inputs: int, outputs: int, spread: float) -> Any:
    return torch.cat([spread * torch.randn(inputs, outputs), torch.full((1, outputs), spread)])


def _through(inputs: Any, layer: Any) -> Any:
    return torch.addmm(layer[-1], inputs, layer[:-1])
