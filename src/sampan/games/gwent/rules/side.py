"""One player's half of the table."""

from typing import Final, final

from sampan.engine.card import Side, kept_twins_of, twins_of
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
        self._copy_state_into(twin, cards)
        return twin

    def copy_over(self, spare: Side[GwentCard], cards: Cards) -> None:
        assert isinstance(spare, GwentSide)
        self.copy_piles_over(spare, cards)
        for row in range(len(self.rows)):
            spare.rows[row] = kept_twins_of(self.rows[row], cards, spare.rows[row])
        spare.leader = cards[self.leader.index]
        self._copy_state_into(spare, cards)

    def _copy_state_into(self, twin: "GwentSide", cards: Cards) -> None:
        twin.stratagem = None if self.stratagem is None else cards[self.stratagem.index]
        twin.faction = self.faction
        twin.wins = self.wins
        twin.passed = self.passed
        twin.coins = self.coins
        twin.mulligans = self.mulligans
        twin.rule_changes = self.rule_changes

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

    def has_face_down(self) -> bool:
        return any(card.face_down for row in self.rows for card in row)

    def off_rows(self) -> Cards:
        """The cards beside the board whose Orders it can use."""
        return [self.leader] if self.stratagem is None else [self.leader, self.stratagem]
