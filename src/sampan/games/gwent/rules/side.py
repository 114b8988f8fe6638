"""One player's half of the table."""

from typing import Final, final

from sampan.engine.card import Side, twins_of
from sampan.games.gwent.rules.cards import FACTION_BITS, GwentCard, RuleChange

Cards = list[GwentCard]
MOST_COINS: Final = 9
NO_CHANGES: Final[list[RuleChange]] = []


@final
class GwentSide(Side[GwentCard]):
    def __init__(
        self, hand: Cards, deck: Cards, grave: Cards, aside: Cards, rows: list[Cards], leader: GwentCard
    ) -> None:
        super().__init__(hand, deck, grave, aside)
        self.rows = rows
        self.leader = leader
        self.stratagem: GwentCard | None = None
        # The trait of the deck's faction, which stays when the leader is replaced.
        self.faction = leader.printed.traits & FACTION_BITS
        self.wins = 0
        self.passed = False
        self.coins = 0
        self.mulligans = 0
        # For the rest of the match. Replaced, never changed.
        self.rule_changes = NO_CHANGES

    def copy(self, cards: Cards) -> "GwentSide":
        twin = GwentSide(
            twins_of(self.hand, cards),
            twins_of(self.deck, cards),
            twins_of(self.grave, cards),
            twins_of(self.aside, cards),
            [twins_of(row, cards) for row in self.rows],
            cards[self.leader.index],
        )
        if self.stratagem is not None:
            twin.stratagem = cards[self.stratagem.index]
        twin.faction = self.faction
        twin.wins = self.wins
        twin.passed = self.passed
        twin.coins = self.coins
        twin.mulligans = self.mulligans
        twin.rule_changes = self.rule_changes
        return twin

    def score(self) -> int:
        score = 0
        for row in self.rows:
            for card in row:
                score += card.power
        return score

    def on_rows(self) -> Cards:
        return [card for row in self.rows for card in row]

    def face_down(self) -> Cards:
        return [card for row in self.rows for card in row if card.face_down]

    def off_rows(self) -> Cards:
        """The cards beside the board whose Orders it can use."""
        return [self.leader] if self.stratagem is None else [self.leader, self.stratagem]
