"""The Open Beta's sheet and deck rules."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, cast

from sampan.cards.game_spec import CardDefinition, DeckLine, broken
from sampan.cards.language.phrase_table import Word
from sampan.cards.problems import Invalid, Problem
from sampan.cards.sheets.columns import NAME, NOTES, TAGS, TEXT, Column, header_key
from sampan.engine.api.errors import Error
from sampan.engine.card import Face
from sampan.engine.rng import Rng
from sampan.engine.ui.view_types import OptionValue
from sampan.games.gwent.language.glossary import BETA_GLOSSARY
from sampan.games.gwent.rules.cards import ALL_ROWS, HAS_AMBUSH, GwentFace
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.rules.open_beta import BetaRules, beta_config
from sampan.games.gwent.spec.base import CHOOSE_AFTER_PASS, COUNTS_AS, LEAST_CARDS, GwentSpec, word_columns
from sampan.games.gwent.ui.view import ROW_NAMES
from sampan.i18n.text import Text, bilingual, localized

MOST_CARDS = 40
MOST_OF_COLOR = {"gold": 4, "silver": 6}

ROWS = Column(
    "rows",
    "row|positions|전열|위치",
    "word",
    (
        Word(1, "melee|M", "근접"),
        Word(2, "ranged|R", "원거리"),
        Word(4, "siege|S", "공성"),
        Word(ALL_ROWS, "any|all|agile", "모두|전체|아무 곳"),
    ),
)
RARITY = Column(
    "rarity",
    "희귀도",
    "word",
    (
        Word("common", "common", "일반"),
        Word("rare", "rare", "희귀"),
        Word("epic", "epic", "영웅|에픽"),
        Word("legendary", "legendary", "전설"),
    ),
)
# OB-8. The first is the one that an empty cell means.
_RARITIES = {
    "bronze": ("common", "rare"),
    "silver": ("epic",),
    "gold": ("legendary",),
    "leader": ("legendary",),
    "token": ("common", "rare", "epic", "legendary"),
}


def rows_of(card: CardDefinition) -> int:
    """A bit for each row that the card may be played on. An empty cell is any row."""
    names = [name for name in re.split(r"[,;/|+&、\s]+", card["rows"]) if header_key(name) not in ("", "or", "and")]
    rows = 0
    for name in names:
        rows |= int(ROWS.word(name))
    return rows or ALL_ROWS


def rarity_of(card: CardDefinition) -> str:
    return RARITY.word(card["rarity"]) if card["rarity"] else _RARITIES[card["color"]][0]


class OpenBeta(GwentSpec):
    id = "gwent-beta"
    name = bilingual("Gwent Open Beta", "궨트 오픈 베타")
    mode = bilingual("Open Beta", "오픈 베타")
    built_in = Path(__file__).parents[1] / "data" / "beta_pack"
    network_file = "data/beta_network.json"
    columns = (
        NAME,
        *word_columns("syndicate", "stratagem"),
        Column("power", "strength|전력", "number"),
        Column(ROWS.name, ROWS.aliases, "note"),
        TAGS,
        TEXT,
        COUNTS_AS,
        *NOTES,
    )
    note_words: ClassVar = {**GwentSpec.note_words, ROWS.name: ROWS.words[:3], RARITY.name: RARITY.words}
    glossary: ClassVar = BETA_GLOSSARY
    options = (CHOOSE_AFTER_PASS,)
    copies_rule = "OB-2"
    copies: ClassVar = {"gold": 1, "silver": 1, "bronze": 3}
    placed = ("unit", "artifact", "leader")
    powered = ("unit", "leader")

    def card_problems(self, card: CardDefinition) -> Iterable[Problem]:
        yield from super().card_problems(card)
        try:
            rows_of(card)
        except Error as error:
            yield card.problem("rows", error.text)
        try:
            if rarity_of(card) not in _RARITIES[card["color"]]:
                en = "Bronze cards are common or rare, silver cards epic, and gold cards and leaders legendary (OB-8)."
                ko = "브론즈 카드는 일반이나 희귀, 실버 카드는 영웅, 골드 카드와 리더는 전설입니다(OB-8)."
                yield card.problem("rarity", localized(en, ko))
        except Error as error:
            yield card.problem("rarity", error.text)

    def face(self, card: CardDefinition) -> GwentFace:
        face = super().face(card)
        face.rows = rows_of(card)
        face.is_legendary = face.is_legendary or card["color"] in ("gold", "leader")
        if face.traits & HAS_AMBUSH and face.orders:
            en, ko = "In the Open Beta an Ambush has no Order.", "오픈 베타에서 매복 카드는 명령을 가질 수 없습니다."
            raise Invalid([card.problem("text", localized(en, ko))])
        return face

    def more_info(self, card: CardDefinition, face: Face, texts: Mapping[str, Text]) -> dict[str, Any]:
        rows = [name for row, name in enumerate(ROW_NAMES) if rows_of(card) >> row & 1]
        return {"rows": rows if card["type"] in self.placed else [], "rarity": rarity_of(card)}

    def total_problems(
        self, lines: Sequence[DeckLine], leader: CardDefinition | None, options: Mapping[str, OptionValue]
    ) -> Iterable[Problem]:
        if not LEAST_CARDS <= (count := sum(line.count for line in lines)) <= MOST_CARDS:
            en = "A deck has {least} to {most} cards, and this has {count}."
            ko = "덱은 {least}~{most}장이어야 하는데 {count}장입니다."
            yield broken("OB-1", None, en, ko, least=LEAST_CARDS, most=MOST_CARDS, count=count)
        for color, most in MOST_OF_COLOR.items():
            if (count := sum(line.count for line in lines if line.card["color"] == color)) > most:
                en = "A deck has at most {most} {color} cards, and this has {count}."
                ko = "{color} 카드는 {most}장까지 넣을 수 있는데 {count}장입니다."
                name = bilingual(color, "골드" if color == "gold" else "실버")
                yield broken("OB-2", None, en, ko, most=most, color=name, count=count)

    def random_deck(
        self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue], rng: Rng
    ) -> list[CardDefinition]:
        leader = rng.pick([card for card in cards if card["color"] == "leader"])
        copies = self.copies_for(leader, cards)
        rng.shuffle(copies)
        return _first_that_fit(leader, copies)

    def best_deck(
        self, leader: CardDefinition, cards: Sequence[CardDefinition], worth: Callable[[CardDefinition], float]
    ) -> list[CardDefinition]:
        return _first_that_fit(leader, sorted(self.copies_for(leader, cards), key=worth, reverse=True))

    def config(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> GwentConfig:
        return beta_config(cast(dict[str, GwentFace], dict(faces)))

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> BetaRules:
        return BetaRules(self.appraised(faces, options))


def _first_that_fit(leader: CardDefinition, copies: list[CardDefinition]) -> list[CardDefinition]:
    deck, taken = [leader], Counter[str]()
    # Golds and silvers first, as any player would fill those places.
    for card in sorted(copies, key=lambda card: card["color"] == "bronze"):
        if len(deck) <= LEAST_CARDS and taken[card["color"]] < MOST_OF_COLOR.get(card["color"], LEAST_CARDS):
            taken[card["color"]] += 1
            deck.append(card)
    return deck
