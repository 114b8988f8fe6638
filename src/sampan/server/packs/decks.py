"""The saved decks that belong to a pack: those that its owner has built for it and has not held back.

Adding one takes both the pack's token and the deck's, so nobody gives away another's deck or adds to another's pack.
"""

import secrets
from collections.abc import Callable
from dataclasses import replace
from itertools import count

from sampan.games.loaded_game import LoadedGame
from sampan.server.db.storage import Storage
from sampan.server.decks import queries as deck_queries
from sampan.server.decks.checks import CheckedDraft
from sampan.server.decks.store import NamedDraft
from sampan.server.packs import store as pack_store
from sampan.server.packs.content import PackContent, file_key
from sampan.server.packs.downloads import as_file_name
from sampan.server.packs.schema import BuiltDecksChange, PackDeck
from sampan.server.packs.store import StoredPack

# Leaves room for a number within the longest file name, even at four bytes a character.
_LONGEST_FILE_NAME = 60


def built_decks(storage: Storage, pack: StoredPack) -> dict[str, NamedDraft]:
    """The pack's built decks, by id. A deck leaves the pack when it is deleted, or is given other cards."""
    stored = {deck_id: deck_queries.deck(storage, deck_id) for deck_id in pack.content.built}
    decks = {deck_id: NamedDraft.read(deck) for deck_id, deck in stored.items() if deck}
    return {deck_id: deck for deck_id, deck in decks.items() if deck.draft.pack == pack.id}


def change_decks(
    storage: Storage, pack: StoredPack, change: BuiltDecksChange, hash_of: Callable[[str], str]
) -> StoredPack:
    """`hash_of` gives the hash that a deck's token proves."""
    added = [deck.id for deck in change.add if _may_join(storage, pack, deck.id, hash_of(deck.token))]
    gone = {*change.remove, *(set(pack.content.built) - built_decks(storage, pack).keys())}

    def changed(built: list[str]) -> list[str]:
        return [deck_id for deck_id in dict.fromkeys([*built, *added]) if deck_id not in gone]

    return pack_store.change_built(storage, pack, changed)


def _may_join(storage: Storage, pack: StoredPack, deck_id: str, known_hash: str) -> bool:
    stored = deck_queries.deck(storage, deck_id)
    if stored is None or not secrets.compare_digest(stored.token_hash, known_hash):
        return False
    return NamedDraft.read(stored).draft.pack == pack.id


def legal_decks(storage: Storage, pack: StoredPack, game: LoadedGame) -> list[PackDeck]:
    """The pack's built decks that are legal in `game`. Their ids are left out, since a deck tells its pack's id."""
    drafts = [CheckedDraft(game, deck.matched_to(game)) for deck in built_decks(storage, pack).values()]
    return [{"title": each.title(), "list": each.lists()["en"]} for each in drafts if not each.problems()]


def with_decks_as_lists(storage: Storage, pack: StoredPack, game: LoadedGame) -> PackContent:
    """The content with its built decks as lists, for a zip or a copy. One that is illegal in `game` is a draft."""
    decks, drafts = dict(pack.content.decks), dict(pack.content.drafts)
    for deck in built_decks(storage, pack).values():
        checked = CheckedDraft(game, deck.matched_to(game))
        # A pack's list takes the place of a starter deck of the same name.
        taken = set(map(file_key, [*decks, *drafts, *game.decks]))
        stem = as_file_name(checked.title()["en"][:_LONGEST_FILE_NAME]) or "deck"
        names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if file_key(name) not in taken)
        (drafts if checked.problems() else decks)[name] = checked.lists()["en"]
    return replace(pack.content, decks=decks, drafts=drafts, built=[])
