"""What the print route takes and gives. It serves only our client, and may change."""

from pydantic import StrictBool
from typing_extensions import TypedDict

from sampan.i18n.text import Language, Text
from sampan.printing.jobs import Backs, Paper
from sampan.server.decks.schema import DeckDraft


class PrintRequest(DeckDraft):
    """A deck; with no cards, one of each card of the pack, or with no pack of the game."""

    paper: Paper
    language: Language
    cards_only: StrictBool = False
    backs: Backs | None = None


class PrintedFile(TypedDict):
    pdf: str
    """In base 64."""
    pages: int
    cards: int
    warnings: list[Text]
