"""What a finished table says of each seat."""

from collections.abc import Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Text, bilingual
from sampan.server.catalog.game_info import decks_info
from sampan.server.db.sql_tables import DECKS, HOLDINGS
from sampan.server.decks.checks import CheckedDraft
from sampan.server.decks.schema import DeckDraft
from sampan.server.decks.store import NamedDraft
from sampan.server.schema import Outcome
from sampan.server.tables.table import Table, side_of


@dataclass(frozen=True)
class SeatOutcome:
    seat: int
    player: str
    # None for a bot.
    token_hash: str | None
    side: tuple[int, ...]
    outcome: Outcome
    # None in a draft.
    deck: Text | None
    # Copies by card id, unless the deck is a starter deck.
    own_cards: Mapping[str, int] | None


def outcomes_at(table: Table, offered: LoadedGame) -> list[SeatOutcome]:
    """Someone who has left their seat to the computer has lost, whatever their team does."""
    history, winners = table.history, table.view(table.state, None)["winners"]
    decks = list(decks_info(table.state, offered))
    outcomes = []
    for seat, player in enumerate(history.players):
        outcome: Outcome = "won" if seat in winners else "lost" if winners else "drawn"
        title = own_cards = None
        if decks and decks[seat]["name"]:
            title = decks[seat]["title"]
        elif decks and history.setup.rated:
            own_cards = decks[seat]["cards"]
            draft = DeckDraft.model_construct(game=offered.id, cards=own_cards)
            title = CheckedDraft(offered, NamedDraft(draft, {})).title()
        outcomes.append(
            SeatOutcome(
                seat,
                player,
                history.occupants[seat].token_hash if seat in history.occupants else None,
                tuple(side_of(table.spec.teams, seat)),
                "lost" if seat in history.stand_ins else outcome,
                title,
                own_cards,
            )
        )
    return outcomes


def deck_title(connection: sa.Connection, profile_id: str, seat: SeatOutcome) -> Text | None:
    """A table is given a deck as a list. If the profile has saved a deck of those cards, it goes by that name."""
    if seat.own_cards:
        held = sa.select(HOLDINGS.c.item_id).filter_by(profile_id=profile_id, kind="deck")
        for deck in connection.scalars(sa.select(DECKS.c.deck).where(DECKS.c.id.in_(held)).order_by(DECKS.c.created)):
            if deck.get("name") and deck.get("cards") == seat.own_cards:
                return bilingual(deck["name"], deck["name"])
    return seat.deck
