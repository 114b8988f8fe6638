"""What the editions' sheets and decks have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, cast

from sampan.cards.game_spec import CardDefinition, DeckLine, GameSpec, broken, too_many
from sampan.cards.language.phrase_table import Word
from sampan.cards.language.tokens import folded
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import Column
from sampan.engine.api.errors import Error
from sampan.engine.api.options import Option
from sampan.engine.card import Face
from sampan.engine.phrase import Effect
from sampan.engine.rules import Rules
from sampan.engine.ui.view_types import OptionValue
from sampan.games.gwent.ai.card_values import appraise_all
from sampan.games.gwent.ai.strategy import GwentStrategy
from sampan.games.gwent.language.phrase_table import TABLE
from sampan.games.gwent.language.words import TAGS
from sampan.games.gwent.rules import cards
from sampan.games.gwent.rules.cards import GwentFace
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.spec.card_features import CARD_FEATURES
from sampan.games.gwent.spec.faces import cards_brought_by, finished_face
from sampan.games.gwent.ui.presenter import GwentPresenter
from sampan.i18n.text import bilingual, localized

LEAST_CARDS = 25
ROW_EFFECTS = ("hazard", "boon")

FACTIONS = {
    Word("neutral", "Neutral", "중립"): cards.NEUTRAL,
    Word("monsters", "Monsters|Monster", "괴물"): cards.MONSTERS,
    Word("northern-realms", "Northern Realms", "북부 왕국"): cards.NORTHERN_REALMS,
    Word("scoiatael", "Scoia'tael", "스코이아텔"): cards.SCOIATAEL,
    Word("skellige", "Skellige", "스켈리게"): cards.SKELLIGE,
    Word("nilfgaard", "Nilfgaard", "닐프가드"): cards.NILFGAARD,
    Word("syndicate", "Syndicate", "신디케이트"): cards.SYNDICATE,
}
COLORS = {
    Word("bronze", "bronze", "브론즈|동"): cards.BRONZE,
    Word("silver", "silver", "실버|은"): cards.SILVER,
    Word("gold", "gold", "골드|금"): cards.GOLD,
    Word("leader", "leader", "리더"): cards.GOLD,
    Word("token", "token", "토큰"): 0,
}
TYPES = {
    Word("unit", "unit", "유닛"): cards.UNIT,
    Word("special", "special", "특수|특수 카드"): cards.SPECIAL,
    Word("artifact", "artifact", "인공물"): cards.ARTIFACT,
    Word("leader", "leader", "리더"): cards.LEADER,
    Word("hazard", "hazard", "재해"): cards.HAZARD,
    Word("boon", "boon", "은총"): cards.BOON,
    Word("stratagem", "stratagem", "책략"): cards.STRATAGEM,
}
_BITS = {str(word.value): bit for words in (FACTIONS, COLORS) for word, bit in words.items()}
_KINDS = {str(word.value): kind for word, kind in TYPES.items()}
# Any other type is named under its own word.
_NAMED_AS = {"unit": "card", "artifact": "card", "hazard": "row_effect", "boon": "row_effect"}
COUNTS_AS = Column("counts_as", "token color|토큰 색", "note", required=False)
_TOKEN_COLOR = Column(COUNTS_AS.name, "", "word", list(COLORS)[:3])

CHOOSE_AFTER_PASS = Option(
    "choose_after_pass",
    False,
    "GW-15",
    bilingual("A player who has passed still chooses", "패스한 뒤에도 직접 선택함"),
    former=True,
)


def word_columns(*left_out: str) -> list[Column]:
    """The faction, color and type columns, less the words that an edition lacks."""
    return [
        Column(name, aliases, "word", [word for word in words if word.value not in left_out])
        for name, aliases, words in (
            ("faction", "세력|진영", FACTIONS),
            ("color", "colour|색|색상", COLORS),
            ("type", "종류|유형", TYPES),
        )
    ]


def _color_of(card: CardDefinition) -> str:
    """A card's color. A token has none, unless it is said to count as one."""
    is_colored_token = card["color"] == "token" and card[COUNTS_AS.name]
    return _TOKEN_COLOR.word(card[COUNTS_AS.name]) if is_colored_token else str(card["color"])


class GwentSpec(GameSpec):
    family = "gwent"
    note_words: ClassVar[Mapping[str, Sequence[Word]]] = {COUNTS_AS.name: _TOKEN_COLOR.words}
    table = TABLE
    tags = TAGS
    presenter = GwentPresenter
    deck_rule = "GW-2"
    play_events = ("play",)
    clock_seconds = (60.0, 60.0)  # GW-14
    network_file: ClassVar[str]
    # The rule on copies, and how many of each color it allows.
    copies_rule: ClassVar[str]
    copies: ClassVar[Mapping[str, int]]
    # The types that are played onto a row, and those among them that have power.
    placed: ClassVar[Sequence[str]]
    powered: ClassVar[Sequence[str]]

    def card_problems(self, card: CardDefinition) -> Iterable[Problem]:
        if (card["type"] == "leader") != (card["color"] == "leader") and card["color"] != "token":
            en, ko = "A leader has “leader” as both color and type.", "리더는 색과 종류가 모두 “리더”여야 합니다."
            yield card.problem("color", localized(en, ko))
        elif card["type"] in (*ROW_EFFECTS, "stratagem") and card["color"] != "token":
            en, ko = "A hazard, a boon or a stratagem is a token.", "재해, 은총, 책략의 색은 토큰이어야 합니다."
            yield card.problem("color", localized(en, ko))
        try:
            _color_of(card)
        except Error as error:
            yield card.problem(COUNTS_AS.name, error.text)
        if card["type"] in self.powered:
            yield from card.must_have("power", 1)
        elif card["power"]:
            yield card.problem("power", localized("Only a unit has power (GW-8).", "전력은 유닛에만 있습니다(GW-8)."))

    def reading(self, card: CardDefinition, column: str) -> tuple[str, Sequence[str]]:
        if card["type"] in ("special", *ROW_EFFECTS):
            return "instant", ("self", "special" if card["type"] == "special" else "row_effect")
        if card["type"] not in self.placed:
            return "text", ("self", "printed", "off_board")
        return "text", ("self", "printed", "board", "unit" if card["type"] in self.powered else "artifact")

    def named_as(self, card: CardDefinition) -> str | None:
        return _NAMED_AS.get(card["type"], str(card["type"]))

    def factions(self, card: CardDefinition) -> list[str]:
        return [card["faction"]]

    def admits(self, leader: CardDefinition, card: CardDefinition) -> bool:
        """Whether a card's faction lets it into this leader's decks."""
        return not {"neutral", leader["faction"]}.isdisjoint(self.factions(card))

    def blank_face(self, card: CardDefinition) -> GwentFace:
        """The face with what its cells say, before its text."""
        kind = cards.UNIT if card["type"] in self.powered else _KINDS[card["type"]]
        traits = sum(_BITS[word] for word in {*self.factions(card), _color_of(card)})
        face = GwentFace(card.id, card.name["en"], card.name["ko"], frozenset(card["tags"]), kind, traits)
        face.power = card["power"] or 0
        face.is_leader = card["type"] == "leader"
        face.is_token = card["color"] == "token"
        face.is_legendary = folded(card.get("rarity") or "") in ("legendary", "전설")
        face.primary = next(iter(card["tags"]), "")
        face.related = list(card.related)
        return face

    def face(self, card: CardDefinition) -> GwentFace:
        face = finished_face(card, self.blank_face(card))
        face.definition = card
        return face

    def brought_by(self, face: Face, faces: Mapping[str, Face]) -> Iterable[str]:
        assert isinstance(face, GwentFace)
        return cards_brought_by(face, cast(Mapping[str, GwentFace], faces))

    def silent_steps(self, face: Face) -> Iterable[Effect[Any]]:
        # A card that grows while hidden does so with no event, which would give it away.
        assert isinstance(face, GwentFace)
        return (step for trigger in face.hidden_triggers if trigger.is_silent for step in trigger.steps)

    def heading(self, card: CardDefinition) -> str | None:
        return "Leader" if card["color"] == "leader" else None

    def deck_problems(self, deck: Sequence[DeckLine], options: Mapping[str, OptionValue]) -> Iterable[Problem]:
        leaders = [line for line in deck if line.card["color"] == "leader"]
        rest = [line for line in deck if line.card["color"] != "leader"]
        if (count := sum(line.count for line in leaders)) != 1:
            en, ko = "A deck has one leader, and this has {count}.", "덱에는 리더가 하나 있어야 하는데 {count}개입니다."
            yield broken("GW-2", leaders[-1] if leaders else None, en, ko, count=count)
        leader = leaders[0].card if leaders else None
        for line in rest:
            yield from self._line_problems(line, leader)
        yield from self.total_problems(rest, leader, options)

    def total_problems(
        self, lines: Sequence[DeckLine], leader: CardDefinition | None, options: Mapping[str, OptionValue]
    ) -> Iterable[Problem]:
        """The rules on a deck as a whole. `lines` is without its leader."""
        raise NotImplementedError

    def _line_problems(self, line: DeckLine, leader: CardDefinition | None) -> Iterable[Problem]:
        if leader and not self.admits(leader, line.card):
            en = "{card} is neither neutral nor of {leader}'s faction."
            yield broken("GW-2", line, en, "{card}은/는 중립도, {leader}의 세력도 아닙니다.", leader=leader.name)
        if line.card["type"] == "stratagem":
            return
        if line.card["color"] == "token":
            en, ko = "{card} is a token, which no deck may hold.", "{card}은/는 토큰이라 덱에 넣을 수 없습니다."
            yield broken(self.copies_rule, line, en, ko)
        else:
            yield from too_many(self.copies_rule, line, self.copies[line.card["color"]])

    def copies_for(self, leader: CardDefinition, cards: Sequence[CardDefinition]) -> list[CardDefinition]:
        """Every copy that a deck with this leader could hold."""
        usable = (card for card in cards if self.admits(leader, card))
        return [card for card in usable for _ in range(self.copies.get(card["color"], 0))]

    def best_deck(
        self, leader: CardDefinition, cards: Sequence[CardDefinition], worth: Callable[[CardDefinition], float]
    ) -> list[CardDefinition]:
        """A deck with as much total worth as it can find. It is illegal if the cards allow no other."""
        raise NotImplementedError

    def config(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> GwentConfig:
        raise NotImplementedError

    def appraised(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> GwentConfig:
        config = self.config(faces, options)
        config.choose_after_pass = bool(options["choose_after_pass"])
        appraise_all(config)
        return config

    def strategy(self, rules: Rules[Any]) -> GwentStrategy:
        return GwentStrategy(rules, CARD_FEATURES.view, self.network_file)
