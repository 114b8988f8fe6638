"""The ids by which an observation names cards."""

from typing import Final, final

from librt.vecs import vec

from sampan.engine.card import Face

# 0 stands for no card.
HIDDEN_CARD: Final = 1
FIRST_CARD: Final = 2


@final
class CardIds:
    """`ids` has the id of each card that can be observed. `faces` are the game's, in the order of their numbers."""

    def __init__(self, ids: dict[str, int], faces: list[Face]) -> None:
        self._ids = ids
        self._faces = faces
        self._by_number = vec[float]([float(ids[face.id]) for face in faces])

    def of(self, face: Face) -> float:
        """The id, as an observation holds it. Raises KeyError for a card that the game has not."""
        number = face.number
        # A replayed match has faces of its own, which are numbered differently.
        if number < len(self._faces) and self._faces[number] is face:
            return self._by_number[number]
        return float(self._ids[face.id])
