"""What a table tells of its cards."""

from pydantic_core import to_json

from sampan.cards.programs.stored_cards import is_same_card
from sampan.games.loaded_game import LoadedGame
from sampan.server.catalog.game_info import cards_info, decks_info, offered_cards
from sampan.server.catalog.schema import Pool
from sampan.server.schema import AnyFaceInfo
from sampan.server.tables.table import Table


def edited_cards(table: Table, offered: LoadedGame) -> dict[str, AnyFaceInfo]:
    """The match's cards that the server no longer offers in that form."""
    if table.game is offered:
        return {}
    _, cards = offered_cards(offered)
    dealt = table.history.card_ids
    edited = cards_info(table.game, [each for each in dealt if not is_same_card(each, table.game.pool, offered.pool)])
    for card_id, info in edited.items():
        info["picture"] = cards[card_id]["picture"] if card_id in cards else ""
    return edited


def pool_info(table: Table, seat: int | None, offered: LoadedGame) -> Pool:
    """The cards for a seat. While any list is secret these are all on offer: the match's own would give it away."""
    history = table.history
    # A saved pack may have changed again. Whoever was told of an earlier change still counts on that.
    table.edited = table.edited | edited_cards(table, offered)
    secret = table.secret_lists(seat)
    decks = [None if holder in secret else deck for holder, deck in enumerate(decks_info(table.state, offered))]
    _, cards = offered_cards(offered)
    if not secret and not history.in_room:
        cards = {card_id: table.edited.get(card_id) or cards[card_id] for card_id in history.card_ids}
    elif table.edited:
        seen = [table.shown_to(seat), [] if history.in_room else table.state.events(seat)]
        listed = [card_id for deck in decks if deck for card_id in deck["cards"]]
        cards = cards | table.edited_in(to_json(seen).decode()) | table.edited_among(listed)
    return {"cards": cards, "glossary": dict(table.spec.glossary), "decks": decks}
