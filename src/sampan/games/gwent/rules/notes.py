"""The keys of the numbers that a card keeps about itself."""

from typing import Final

NO_NOTES: Final[dict[int, int]] = {}

# What has been added for good to each kind of number in its text: this plus the kind's place in ASPECTS.
RAISED: Final = 0
# The same for the text that it has been infused with.
RAISED_IN_INFUSION: Final = 48
ASPECTS: Final = (
    "damage",
    "boost",
    "duration",
    "limit",
    "targets",
    "number",
    "charges",
    "profit",
    "tribute",
    "fee",
    "growth",
)
# One more than the index of the card that it remembers.
REMEMBERED: Final = 16
# How often its ability with a limit for the whole match has been used.
USES: Final = 17

# Its place from the bottom of a deck that has been sorted, from 1, while it stays there.
SORTED_PLACE: Final = 18
# It loses those from here on when it leaves the board.
FIRST_OF_STAY: Final = 32
COUNTER_CHANGE: Final = 32
CHAPTER: Final = 33
PEAK_POWER: Final = 34
# How far it has counted towards a trigger such as Vice.
TALLY: Final = 35
# One more than the turn in which the tally was last raised.
TALLY_TURN: Final = 36
