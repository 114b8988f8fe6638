"""Keeping decks. Whoever has a deck's id may read it, and only the holder of its token may change it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sampan.games.deck_builders import builder_for
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import Text
from sampan.server.db.storage import Storage, new_id
from sampan.server.decks import queries as deck_queries
from sampan.server.decks.queries import StoredDeck
from sampan.server.decks.schema import DeckChange, DeckDraft, DeckKey
from sampan.server.errors import Refused, conflict
from sampan.server.tokens import token_hash

DECK_FORMAT = 1


@dataclass(frozen=True)
class NamedDraft:
    """A draft with its cards' names as they last were, so that it can say which have gone."""

    draft: DeckDraft
    names: Mapping[str, Text]

    @classmethod
    def of(cls, draft: DeckDraft, game: LoadedGame, former: Mapping[str, Text]) -> "NamedDraft":
        cards = game.pool.cards
        names = {each: cards[each].name if each in cards else former.get(each) for each in draft.cards}
        # Those left at their defaults too, since a table may have others.
        options = {name: game.options[name] for name in builder_for(game).deck_options} | draft.options
        draft = draft.model_copy(update={"options": options})
        return cls(draft, {card_id: name for card_id, name in names.items() if name})

    @classmethod
    def read(cls, stored: StoredDeck) -> "NamedDraft":
        if stored.deck["format"] > DECK_FORMAT:
            raise conflict("This deck was saved by a newer Sampan.", "더 새로운 삼판에서 저장한 덱입니다.")
        # Unchecked, since it must open even if a later release has tighter limits.
        return cls(DeckDraft.model_construct(**stored.deck), stored.deck["names"])

    def matched_to(self, game: LoadedGame) -> "NamedDraft":
        """A card whose id has changed is found again by the name that it had."""
        cards: dict[str, int] = {}
        for card_id, copies in self.draft.cards.items():
            name = None if card_id in game.pool.cards else self.names.get(card_id)
            found = name and (game.pool.find(name["en"]) or game.pool.find(name["ko"]))
            cards[found.id if found and found.id not in {*self.draft.cards, *cards} else card_id] = copies
        return NamedDraft(self.draft.model_copy(update={"cards": cards}), self.names)

    def written(self) -> dict[str, Any]:
        return {"format": DECK_FORMAT, **self.draft.model_dump(exclude={"revision"}), "names": dict(self.names)}


def stored_deck(storage: Storage, deck_id: str) -> StoredDeck:
    stored = deck_queries.deck(storage, deck_id)
    if stored is None:
        raise Refused(404, "There is no such deck. It may have been deleted.", "없는 덱입니다. 삭제되었을 수 있습니다.")
    return stored


def own_deck(storage: Storage, deck_id: str, known_hash: str | None) -> StoredDeck:
    stored = stored_deck(storage, deck_id)
    if not secrets.compare_digest(stored.token_hash, known_hash or ""):
        en = "Changing a deck needs its token. Make a copy of it instead."
        raise Refused(401, en, "덱을 고치려면 그 덱의 토큰이 필요합니다. 대신 사본을 만드세요.")
    return stored


def add_deck(storage: Storage, deck: NamedDraft) -> DeckKey:
    key: DeckKey = {"id": new_id(), "token": secrets.token_urlsafe(32), "revision": 1}
    deck_queries.add_deck(storage, key["id"], StoredDeck(token_hash(key["token"]), key["revision"], deck.written()))
    return key


def change_deck(storage: Storage, deck_id: str, stored: StoredDeck, change: DeckChange, game: LoadedGame) -> int:
    """Store a change and return the new revision. A repeat is no conflict: its first answer may have been lost."""
    written = NamedDraft.of(change, game, NamedDraft.read(stored).names).written()
    if written == stored.deck:
        return stored.revision
    if change.revision not in (None, stored.revision) or not deck_queries.replace_deck(
        storage, deck_id, stored.revision, written
    ):
        en = "This deck has been changed somewhere else in the meantime."
        raise conflict(en, "그사이 다른 곳에서 이 덱을 고쳤습니다.")
    return stored.revision + 1
