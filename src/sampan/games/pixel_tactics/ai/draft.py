"""How the bots judge a draft's picks and cuts. Each mode's strategy builds on this one."""

from sampan.games.pixel_tactics.ai.card_values import as_leader, in_deck
from sampan.games.pixel_tactics.ai.strategy import PixelStrategy
from sampan.games.pixel_tactics.modes.draft import CUTTING, PICKING, as_draft, is_draft_action
from sampan.games.pixel_tactics.rules.position import PixelPosition


class DraftStrategy(PixelStrategy):
    def move_key(self, position: PixelPosition, action: int) -> int:
        return action if is_draft_action(action) else super().move_key(position, action)

    def heuristic_move(self, position: PixelPosition, seat: int, legal: list[int]) -> int:
        side = position.sides[seat]
        if position.stage < PICKING:
            return super().heuristic_move(position, seat, legal)
        deck = [card.printed for card in side.deck]
        if position.stage == CUTTING:
            worths = [-in_deck(deck[at], deck[:at] + deck[at + 1 :]) for at in range(len(deck))]
        elif as_draft(position).is_leader_pick():
            worths = [as_leader(card.printed.turned()) for card in side.hand]
        else:
            worths = [in_deck(card.printed, deck) for card in side.hand]
        return legal[worths.index(max(worths))]
