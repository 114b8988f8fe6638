"""The value network, which turns an encoded position into the log-odds of winning. docs/bots.md has its shape."""

import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from sampan.engine.card import Face
from sampan.engine.encoder import VIEW_BITS, Encoded, Field, limited

# A face and a view of it, to the numbers that describe what it prints.
Describe = Callable[[Face, int], list[float]]

# The last layer gives an addition to the log-odds, a factor for the terms' sum, and then one for each card feature.
FIRST_CARD_FACTOR: Final = 2
_MOST_VECTORS: Final = 20_000


@final
class Layer:
    """A weight for each input and output. It is made from a row for each input, and a last one of biases."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.width: i64 = len(rows[0])
        self.weights = vec[float]([weight for row in rows[:-1] for weight in row])
        self.biases = vec[float](rows[-1])

    def add(self, sums: vec[float], row: i64, value: float) -> None:
        weights, start = self.weights, row * self.width
        for place in range(len(sums)):
            sums[place] += value * weights[start + place]

    def add_all(self, sums: vec[float], first_row: i64, values: vec[float], count: i64) -> None:
        for place in range(count):
            value = values[place]
            if value != 0.0:
                self.add(sums, first_row + place, value)

    def after_relu(self, values: vec[float]) -> vec[float]:
        """The outputs for these inputs, with the negative ones taken as 0."""
        sums = self.biases[:]
        for place in range(len(values)):
            value = values[place]
            if value > 0.0:
                self.add(sums, place, value)
        return sums


@final
class Network:
    """The weights, as `sampan.training` writes them."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self.names: dict[str, list[str]] = stored["names"]
        weights: dict[str, list[list[float]]] = stored["weights"]
        self.terms = vec[float]([weight for phase in weights["terms"] for weight in phase])
        self.card_in = Layer(weights["card_in"])
        self.card_out = Layer(weights["card_out"])
        self.first = Layer(weights["first"])
        self.second = Layer(weights["second"])
        self.last = Layer(weights["last"])


@cache
def shipped_network(package: str, file: str) -> Network:
    return Network(json.loads(files(package).joinpath(file).read_bytes()))


@final
class _FaceVectors:
    def __init__(self) -> None:
        # By view, the card layer's sums for what the face prints. By key, the card's features.
        self.printed: dict[int, vec[float]] = {}
        self.by_key: dict[int, vec[float]] = {}


@final
class Evaluator:
    """A network for one loaded game. Most moves leave most cards as they were, so it keeps each card's features."""

    def __init__(self, network: Network, fields: list[Field], describe: Describe) -> None:
        self.network = network
        self.fields = fields
        self._describe = describe
        self._faces: dict[Face, _FaceVectors] = {}
        self._size = 0
        self._no_cards = vec[float]([0.0] * (2 * network.card_out.width))

    def log_odds(self, encoded: Encoded) -> float:
        network, width = self.network, self.network.card_out.width
        cards = self._no_cards[:]
        for place in range(encoded.card_count):
            features, start = self._features(encoded.faces[place], encoded.keys[place]), width * encoded.teams[place]
            for feature in range(len(features)):
                cards[start + feature] += features[feature]
        terms, start = 0.0, encoded.term_count * encoded.phase
        for place in range(encoded.term_count):
            terms += network.terms[start + place] * encoded.terms[place]

        sums, inputs = network.first.biases[:], encoded.input_count
        network.first.add_all(sums, 0, encoded.inputs, inputs)
        network.first.add(sums, inputs, limited(terms))
        network.first.add_all(sums, inputs + 1, cards, 2 * width)
        outputs = network.last.after_relu(network.second.after_relu(sums))
        odds = terms + outputs[0] + outputs[1] * limited(terms)
        for feature in range(width):
            odds += outputs[FIRST_CARD_FACTOR + feature] * (cards[feature] - cards[width + feature])
        return odds

    def _features(self, face: Face, key: i64) -> vec[float]:
        vectors = self._faces.get(face)
        if vectors is None:
            vectors = self._faces[face] = _FaceVectors()
        features = vectors.by_key.get(key)
        if features is not None:
            return features
        if self._size >= _MOST_VECTORS:
            self._faces, self._size = {}, 0
        self._size += 1
        sums, layer = self._printed(vectors, face, key & ((1 << VIEW_BITS) - 1))[:], self.network.card_in
        for row in range(len(self.fields)):
            field = self.fields[row]
            if key >> field.shift & field.most:
                layer.add(sums, row, field.scaled(key))
        made = self.network.card_out.after_relu(sums)
        vectors.by_key[key] = made
        return made

    def _printed(self, vectors: _FaceVectors, face: Face, view: int) -> vec[float]:
        if view not in vectors.printed:
            layer, values = self.network.card_in, vec[float](self._describe(face, view))
            sums = layer.biases[:]
            layer.add_all(sums, len(self.fields), values, len(values))
            vectors.printed[view] = sums
        return vectors.printed[view]
