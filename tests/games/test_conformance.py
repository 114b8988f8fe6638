import sampan
from tests.games.conformance import Conformance

# One suite for each game id, so that a new edition or mode cannot be left out.
for game_id in sampan.game_ids():
    name = "Test" + game_id.title().replace("-", "")
    globals()[name] = type(name, (Conformance,), {"game_id": game_id})
