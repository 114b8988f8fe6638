"""Homecoming's sheet, options and deck rules."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, cast

from sampan.cards.game_spec import CardDefinition, DeckLine, broken
from sampan.cards.language.phrase_table import Word, all_slots
from sampan.cards.problems import Invalid, Problem
from sampan.cards.sheets.columns import NAME, NOTES, TAGS, TEXT, Column
from sampan.effects.amounts import Number
from sampan.engine.api.errors import Error
from sampan.engine.api.options import Option
from sampan.engine.card import Face
from sampan.engine.rng import Rng
from sampan.engine.ui.view_types import OptionValue
from sampan.games.gwent.language.glossary import GLOSSARY
from sampan.games.gwent.phrases.power import Boost
from sampan.games.gwent.rules.cards import NEUTRAL, SIEGE, STRATAGEM, GwentFace
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.rules.turn_flow import GwentRules
from sampan.games.gwent.spec.base import CHOOSE_AFTER_PASS, COUNTS_AS, FACTIONS, LEAST_CARDS, GwentSpec, word_columns
from sampan.i18n.text import Text, bilingual, localized

PROVISIONS = 150
OFFICIAL_UNITS = 13
_USUAL_BOOST = 5
_SECOND_FACTION = Column("second_faction", "", "word", list(FACTIONS)[1:])
_MODERN = ("modern", "modern-2022")
_KEYWORD_RULES = Column(
    "keyword_rules",
    "",
    "word",
    (
        Word("original", "original", "초기"),
        Word("modern", "modern", "최신"),
        Word("modern-2022", "modern-2022", "최신-2022"),
    ),
)


def _chosen(column: Column, card: CardDefinition) -> str:
    """The word in a column that may be empty."""
    cell = card.get(column.name)
    return column.word(cell) if cell else ""


def is_usual_stratagem(face: Face) -> bool:
    """Whether it is a neutral stratagem that only boosts by 5, which a deck has unless it names another."""
    assert isinstance(face, GwentFace)
    match [step for order in face.orders for step in order.steps]:
        case [Boost(amount=Number(n=amount))]:
            return face.kind == STRATAGEM and bool(face.traits & NEUTRAL) and amount == _USUAL_BOOST
    return False


class Homecoming(GwentSpec):
    id = "gwent"
    name = bilingual("Gwent", "궨트")
    mode = bilingual("Homecoming", "홈커밍")
    built_in = Path(__file__).parents[1] / "data" / "pack"
    network_file = "data/network.json"
    columns = (
        NAME,
        *word_columns("silver"),
        Column("power", "strength|전력", "number"),
        Column("provisions", "provision|유지비", "number"),
        TAGS,
        TEXT,
        COUNTS_AS,
        Column(_SECOND_FACTION.name, "secondary faction|두 번째 세력", "note", required=False),
        Column("related", "related cards|관련 카드", "note", required=False),
        Column("set", "expansion|세트|확장팩", "note", required=False),
        Column(_KEYWORD_RULES.name, "키워드 규칙", "note", required=False),
        *NOTES,
    )
    note_words: ClassVar = {
        **GwentSpec.note_words,
        **{each.name: each.words for each in (_SECOND_FACTION, _KEYWORD_RULES)},
    }
    glossary: ClassVar = GLOSSARY
    options = (
        Option("min_units", 0, "HC-11", bilingual("Fewest units in a deck", "덱의 최소 유닛 수"), most=LEAST_CARDS),
        Option("stratagem", False, "HC-11", bilingual("The starter gets a stratagem", "선공이 책략을 받음")),
        Option(
            "stack_hazards", False, "HC-11", bilingual("The same hazard adds its turns", "같은 재해는 턴 수가 더해짐")
        ),
        CHOOSE_AFTER_PASS,
    )
    presets: ClassVar = {
        "standard": {"min_units": 0, "stratagem": False, "stack_hazards": False},
        "official": {"min_units": OFFICIAL_UNITS, "stratagem": True, "stack_hazards": True},
    }
    copies_rule = "HC-1"
    copies: ClassVar = {"gold": 1, "bronze": 2}
    placed = ("unit", "artifact")
    powered = ("unit",)

    def card_problems(self, card: CardDefinition) -> Iterable[Problem]:
        yield from super().card_problems(card)
        if card["color"] != "token":
            yield from card.must_have("provisions")
        for column in (_SECOND_FACTION, _KEYWORD_RULES):
            try:
                _chosen(column, card)
            except Error as error:
                yield card.problem(column.name, error.text)
        if card[_SECOND_FACTION.name] and (card["type"] == "leader" or card["faction"] == "neutral"):
            en = "Neither a leader nor a neutral card has a second faction."
            yield card.problem(_SECOND_FACTION.name, bilingual(en, "리더와 중립 카드에는 두 번째 세력이 없습니다."))

    def reading(self, card: CardDefinition, column: str) -> tuple[str, Sequence[str]]:
        category, context = super().reading(card, column)
        return category, (*context, "modern") if _chosen(_KEYWORD_RULES, card) in _MODERN else context

    def factions(self, card: CardDefinition) -> list[str]:
        return list(filter(None, (card["faction"], _chosen(_SECOND_FACTION, card))))

    def related_ids(self, card: CardDefinition) -> Sequence[str]:
        # A tool that writes 3 as 3.0 does so to a single id too.
        return [card_id.removesuffix(".0") for card_id in re.findall(r"[^\s,;/|#、，；]+", card["related"])]

    def first_release_cards(self, cards: list[CardDefinition]) -> list[CardDefinition]:
        """That release dealt the stratagem with the first id, whatever it did."""
        dealt = min((card.id for card in cards if card["type"] == "stratagem"), default="")
        return [card for card in cards if card["type"] != "stratagem" or card.id == dealt]

    def more_info(self, card: CardDefinition, face: Face, texts: Mapping[str, Text]) -> dict[str, Any]:
        return {column.name: _chosen(column, card) for column in (_SECOND_FACTION, _KEYWORD_RULES)}

    def side_heading(self, card: CardDefinition) -> str | None:
        return "Stratagem" if card["type"] == "stratagem" else None

    def blank_face(self, card: CardDefinition) -> GwentFace:
        face = super().blank_face(card)
        face.provisions = card["provisions"] or 0
        face.is_modern = _chosen(_KEYWORD_RULES, card) in _MODERN
        face.is_of_last_patch = _chosen(_KEYWORD_RULES, card) == "modern"
        for tree in card.programs["text"].walk() if card.programs["text"] else ():
            if any(
                slot.category in ("row", "line") and tree.part(slot.name) == SIEGE for slot in all_slots(tree.phrase)
            ):
                en, ko = "Homecoming has no siege row (HC-8).", "홈커밍에는 공성 전열이 없습니다(HC-8)."
                raise Invalid([card.problem("text", localized(en, ko))])
        return face

    def total_problems(
        self, lines: Sequence[DeckLine], leader: CardDefinition | None, options: Mapping[str, OptionValue]
    ) -> Iterable[Problem]:
        stratagems = [line for line in lines if line.card["type"] == "stratagem"]
        if (count := sum(line.count for line in stratagems)) > 1:
            en = "A deck has at most one stratagem, and this has {count}."
            yield broken("HC-11", stratagems[-1], en, "책략은 하나만 넣을 수 있는데 {count}개입니다.", count=count)
        lines = [line for line in lines if line not in stratagems]
        if (count := sum(line.count for line in lines)) < LEAST_CARDS:
            en = "A deck has at least {least} cards, and this has {count}."
            yield broken(
                "HC-1", None, en, "덱은 {least}장 이상이어야 하는데 {count}장입니다.", least=LEAST_CARDS, count=count
            )
        spent = sum((line.card["provisions"] or 0) * line.count for line in lines)
        if leader and spent > PROVISIONS + leader["provisions"]:
            en = "The cards take {spent} provisions, and this leader allows {limit}."
            ko = "유지비 합계가 {spent}입니다. 이 리더의 한도는 {limit}입니다."
            yield broken("HC-2", None, en, ko, spent=spent, limit=PROVISIONS + leader["provisions"])
        least = int(options["min_units"])
        if (units := sum(line.count for line in lines if line.card["type"] == "unit")) < least:
            en = "A deck has at least {least} units, and this has {count}."
            yield broken(
                "HC-11", None, en, "유닛은 {least}장 이상이어야 하는데 {count}장입니다.", least=least, count=units
            )

    def random_deck(
        self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue], rng: Rng
    ) -> list[CardDefinition]:
        leader = rng.pick([card for card in cards if card["color"] == "leader"])
        copies = self.copies_for(leader, cards)
        rng.shuffle(copies)
        least_units = int(options["min_units"])
        copies = _units_first(copies, least_units)
        deck, spare = copies[:LEAST_CARDS], copies[LEAST_CARDS:]
        # Trade cards at random for cheaper ones until the provisions fit. The first places are kept for units.
        while spare and sum(card["provisions"] for card in deck) > PROVISIONS + leader["provisions"]:
            cheaper = spare.pop()
            open_to_it = range(0 if cheaper["type"] == "unit" else least_units, len(deck))
            if dearer := [place for place in open_to_it if deck[place]["provisions"] > cheaper["provisions"]]:
                place = rng.pick(dearer)
                spare.insert(0, deck[place])
                deck[place] = cheaper
        return [leader, *deck]

    def best_deck(
        self, leader: CardDefinition, cards: Sequence[CardDefinition], worth: Callable[[CardDefinition], float]
    ) -> list[CardDefinition]:
        """Put a price on provisions, and raise it until the best cards at that price fit in a deck."""
        copies = self.copies_for(leader, cards)
        for price in (*(step / 10 for step in range(40)), 1000):
            margin = {card: worth(card) - price * card["provisions"] for card in copies}
            ranked = sorted(copies, key=margin.__getitem__, reverse=True)
            deck = _units_first(ranked, OFFICIAL_UNITS)[:LEAST_CARDS]
            if sum(card["provisions"] for card in deck) <= PROVISIONS + leader["provisions"]:
                break
        return [leader, *deck]

    def config(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> GwentConfig:
        config = GwentConfig(cast(dict[str, GwentFace], dict(faces)))
        config.hazards_stack = bool(options["stack_hazards"])
        if options["stratagem"]:
            stratagems = [face for face in config.faces.values() if face.kind == STRATAGEM]
            config.stratagem = max(stratagems, key=is_usual_stratagem, default=None)
            if config.stratagem is None:
                en = "The option stratagem needs a card of that type, and none is loaded."
                raise Error(localized(en, "stratagem 옵션에는 책략 카드가 필요한데 불러온 카드에 없습니다."), "HC-11")
        return config

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> GwentRules:
        return GwentRules(self.appraised(faces, options))


def _units_first(cards: list[CardDefinition], count: int) -> list[CardDefinition]:
    units = [place for place, card in enumerate(cards) if card["type"] == "unit"][:count]
    return [*(cards[place] for place in units), *(card for place, card in enumerate(cards) if place not in units)]
