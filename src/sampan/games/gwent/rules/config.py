"""What all the matches of one loaded game share: its faces, and the constants in which editions and options differ."""

from typing import final

from sampan.games.gwent.rules.cards import GwentFace


@final
class GwentConfig:
    """The faces and constants of one loaded game. The defaults are Homecoming's."""

    def __init__(self, faces: dict[str, GwentFace]) -> None:
        self.faces = faces
        self.by_number = {face.number: face for face in faces.values()}
        self.rows = 2
        self.hand_limit = 10
        # For each round, its draw and its mulligans.
        self.draws = [10, 3, 3]
        self.mulligans = [2, 2, 2]
        self.blacklists = False
        self.leader_is_card = False
        self.spawning_plays = False
        self.lock_purifies = False
        self.hazards_stack = False
        self.choose_after_pass = False
        self.stratagem: GwentFace | None = None
        # The rough points of a card, for valuing text that draws or makes one.
        self.usual_card = 6.5
