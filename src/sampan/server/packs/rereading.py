"""Finding the cards of a stored pack whose text is now read differently than when it was stored."""

from collections.abc import Mapping

from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.programs.readings import Reading, Readings
from sampan.i18n.text import localized
from sampan.server.catalog.schema import PackProblem
from sampan.server.packs.content import PackContent


def reread(
    content: PackContent, pool: CardPool, cards: Mapping[int, CardDefinition]
) -> tuple[list[PackProblem], dict[str, Reading]]:
    """A note for each such text, and the readings that the pack lacks. `cards` go by their rows' indexes."""
    readings = Readings(pool)
    notes: list[PackProblem] = []
    new: dict[str, Reading] = {}
    for index, column, key in content.texts():
        if (card := cards.get(index)) is None:
            continue
        if key not in content.readings:
            new[key] = readings.now(card, column)
            continue
        if (kept := content.readings[key]) is None:
            kept = new[key] = readings.at_first(card, column)
        if kept != readings.now(card, column) and readings.differs(card, column, kept):
            en = "This text is now read differently than when it was saved. It means: “{text}”"
            ko = "저장할 때와 다르게 읽히는 문장입니다. 지금의 뜻: “{text}”"
            text = localized(en, ko, text=pool.language.print(card.programs[column]))
            notes.append({"row": index, "column": column, "text": text})
    return notes, new
