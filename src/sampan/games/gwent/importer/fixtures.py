"""The row effects and the stratagem that a pack needs in order to be played alone, and that are no published cards."""

import re
from collections.abc import Sequence

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tokens import folded
from sampan.cards.packs.card_pool import CardPool
from sampan.games.gwent.importer.modern_text import regular
from sampan.games.gwent.importer.own_wordings import MODERN_ROW_EFFECTS
from sampan.games.gwent.importer.published import PublishedFile
from sampan.games.gwent.importer.rows import Candidate, row_effect
from sampan.games.gwent.spec.base import ROW_EFFECTS, GwentSpec
from sampan.i18n.text import bilingual

_USUAL_STRATAGEM = "head-start"
# A hazard's text does not say when it acts (GW-12).
_TIMING = re.compile(r"^At the start of (?:the|its) owner['’]s turn, ", re.IGNORECASE)
# The Korean names and emblems of those that the built-in cards lack.
_LOOKS = {
    "Cataclysm": ("대재앙", "meteor-impact"),
    "Blood Moon": ("핏빛 달", "evil-moon"),
    "Dragon's Dream": ("용의 꿈", "dragon-breath"),
}


def with_fixtures(
    spec: GwentSpec, candidates: Sequence[Candidate], file: PublishedFile, built_in: Sequence[CardDefinition]
) -> list[Candidate]:
    """Of two row effects with one name the first is kept, with the Korean name and the emblem of the last."""
    pool = CardPool(spec, [card for card in built_in if card["type"] in ROW_EFFECTS or card.id == _USUAL_STRATAGEM])
    ours = [Candidate(None, card.name, pool.cells(card)) for card in pool.cards.values()]
    if file.is_modern:
        candidates = [*candidates, *(_modern_row_effect(name, file) for name in MODERN_ROW_EFFECTS)]
        ours = [each for each in ours if each.name["en"] in MODERN_ROW_EFFECTS or each.cells["type"] == "stratagem"]
    first: dict[str, Candidate] = {}
    for candidate in (*candidates, *ours):
        if candidate.card is None:
            earlier = first.setdefault(folded(candidate.cells["id"]), candidate)
            earlier.name, earlier.cells["icon"] = candidate.name, candidate.cells.get("icon", "")
    return [candidate for candidate in candidates if candidate.card] + list(first.values())


def _modern_row_effect(name: str, file: PublishedFile) -> Candidate:
    defined = next((text for keyword, text in file.definitions.items() if folded(keyword) == folded(name)), "")
    korean, icon = _LOOKS.get(name, (name, "raining"))
    text = regular(_TIMING.sub("", defined)) if defined else MODERN_ROW_EFFECTS[name]
    candidate = row_effect(bilingual(name, korean), "hazard", icon, text)
    candidate.cells["keyword_rules"] = "modern"
    return candidate
