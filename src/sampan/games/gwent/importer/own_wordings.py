"""Our own wordings, for the few published cards that print too little to be played, and for today's row effects."""

import hashlib
import re

# For a file that does not define them itself.
MODERN_ROW_EFFECTS = {
    "Frost": "Damage the highest unit on this row by 2.",
    "Fog": "Damage the lowest unit on this row by 2.",
    "Rain": "Damage 2 random units on this row by 1.",
    "Storm": "Damage each unit on this row by 1.",
    "Cataclysm": "Split 3 damage randomly between all units on this row.",
    "Blood Moon": "Give a random unit on this row Bleeding 2. If it has Bleeding, damage it by 2 instead.",
    "Dragon's Dream": "If this is its last turn, damage each unit on this row by 3.",
}

# By a card's id: the hashes of the texts that it may print, and our wording. {0} is the first number in its text.
OWN_WORDINGS: dict[str, tuple[str, str]] = {}


def text_hash(text: str) -> str:
    """The same for texts that differ only in their numbers, spacing, case and marks."""
    return hashlib.sha256("".join(re.findall("[a-z]", text.casefold())).encode()).hexdigest()[:8]
