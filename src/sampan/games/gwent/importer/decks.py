"""A playable deck for each faction of an imported pack, going by what the bots take each card to be worth."""

from collections.abc import Iterator

from sampan.cards.decks.deck import deck_list, lines_of
from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.phrase_table import Word
from sampan.cards.packs.card_pool import CardPool
from sampan.engine.api.options import settle_options
from sampan.games.gwent.spec.base import FACTIONS, GwentSpec

# Else every deck would be the same few neutral cards.
_OWN_FACTION = 1.3


def faction_decks(spec: GwentSpec, pool: CardPool, preset: str) -> Iterator[tuple[Word, str]]:
    """Each faction that has the cards for a legal deck, with its list."""
    options = settle_options(spec.options, spec.presets.get(preset, {}))
    faces = spec.appraised(pool.faces, options).faces
    cards = list(pool.cards.values())

    def worth(card: CardDefinition) -> float:
        return faces[card.id].worth * (1.0 if card["faction"] == "neutral" else _OWN_FACTION)

    for faction in FACTIONS:
        leaders = [card for card in cards if card["color"] == "leader" and card["faction"] == faction.value]
        if leaders:
            lines = lines_of(spec.best_deck(max(leaders, key=worth), cards, worth))
            if not list(spec.deck_problems(lines, options)):
                yield faction, deck_list(pool, lines, "en") + "\n"
