"""Pixel Tactics' sheet, its options and its deck rules."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

from sampan.cards.game_spec import CardDefinition, DeckLine, GameSpec, broken, too_many
from sampan.cards.packs.card_definition import slug
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import NAME, NOTES, Column
from sampan.engine.api.options import Option
from sampan.engine.card import Face
from sampan.engine.rng import Rng
from sampan.engine.rules import Rules
from sampan.engine.ui.view_types import OptionValue
from sampan.games.pixel_tactics.ai.strategy import PixelStrategy
from sampan.games.pixel_tactics.language import vocabulary
from sampan.games.pixel_tactics.language.glossary import GLOSSARY
from sampan.games.pixel_tactics.language.leaders_words import in_leaders_words
from sampan.games.pixel_tactics.rules.cards import PixelFace
from sampan.games.pixel_tactics.rules.field import PixelOptions
from sampan.games.pixel_tactics.rules.turn_flow import PixelRules
from sampan.games.pixel_tactics.spec import bans
from sampan.games.pixel_tactics.spec.card_features import CARD_FEATURES
from sampan.games.pixel_tactics.spec.compile_face import hero_face
from sampan.games.pixel_tactics.ui.presenter import HAND_KINDS, PixelPresenter
from sampan.i18n.text import Text, bilingual, joined, localized

DECK_SIZE = 25

HEADINGS = {
    "vanguard": bilingual("Vanguard", "전방"),
    "flank": bilingual("Flank", "측방"),
    "rear": bilingual("Rear", "후방"),
    "hand": bilingual("Hand", "손"),
    "leader_text": bilingual("Leader", "리더"),
}

PLAY_OPTIONS = (
    Option(
        "lethal",
        "exceeds",
        "PT-20",
        bilingual("A hero falls when its damage", "영웅이 쓰러지는 피해"),
        choices={
            "exceeds": bilingual("exceeds its life", "생명력 초과"),
            "reaches": bilingual("reaches its life", "생명력 이상"),
        },
    ),
    Option("operation_turns", 5, "PT-20", bilingual("Turns that an operation lasts", "작전이 지속되는 턴 수"), 1, 9),
)


@lru_cache(maxsize=64)
def set_title(name: str) -> Text:
    """A set's name in both languages.

    A sheet names a set in one language. A built-in set shares its title with its starter deck.
    """
    titles = tomllib.loads((PixelTactics.built_in / "pack.toml").read_text("utf-8"))["decks"]
    return bilingual(name, titles.get(slug(name), {}).get("ko", name))


def play_options(options: Mapping[str, OptionValue]) -> PixelOptions:
    return PixelOptions(options["lethal"] == "reaches", int(options["operation_turns"]))


class PixelTactics(GameSpec):
    id = family = "pixel-tactics"
    name = bilingual("Pixel Tactics", "픽셀 택틱스")
    shares_cards = True
    built_in = Path(__file__).parents[1] / "data" / "pack"
    columns = (
        NAME,
        Column("set", "세트|확장", "note", required=False),
        Column("attack", "공격력|공격", "number"),
        Column("life", "생명력|체력", "number"),
        Column("vanguard", "전방", "text"),
        Column("flank", "측방", "text"),
        Column("rear", "후방", "text"),
        Column("hand", "hand ability|손|손패|패|손 능력", "text"),
        Column("leader_name", "리더 이름", "name"),
        Column("leader_attack", "리더 공격력|리더 공격", "number"),
        Column("leader_life", "리더 생명력|리더 체력", "number"),
        Column("leader_text", "leader ability|리더 능력|리더 효과", "text"),
        bans.COLUMN,
        *NOTES,
    )
    note_words: ClassVar = {bans.COLUMN.name: bans.WORDS}
    table = vocabulary.TABLE
    glossary: ClassVar = GLOSSARY
    options: ClassVar[Sequence[Option]] = (
        *PLAY_OPTIONS,
        Option("bans", True, "PT-26", bilingual("Use the ban list", "금지 목록 적용")),
    )
    presets: ClassVar = {"official": {"lethal": "reaches", "operation_turns": 4}}
    presenter: ClassVar[type[PixelPresenter]] = PixelPresenter
    deck_rule = "PT-1"
    play_events = ("recruit", "order", "operation", "trap", "leader")

    def card_problems(self, card: CardDefinition) -> Iterable[Problem]:
        for column, least in (("attack", 0), ("life", 1), ("leader_attack", 0), ("leader_life", 1)):
            yield from card.must_have(column, least)
        if not card["leader_name"]["en"]:
            yield card.problem("leader_name", localized("The leader side has no name.", "리더 면에 이름이 없습니다."))
        yield from bans.ban_problems(card)

    def amended(
        self,
        cards: list[CardDefinition],
        settings: Mapping[Path, Mapping[str, Any]],
        options: Mapping[str, OptionValue],
    ) -> list[CardDefinition]:
        return bans.with_bans(cards, settings) if options.get("bans") else bans.without_bans(cards)

    def reading(self, card: CardDefinition, column: str) -> tuple[str, Sequence[str]]:
        if column == "hand":
            return "hand", ("printed",)
        return "text", ("self", "printed", "board", "leader" if column == "leader_text" else "unit")

    def face(self, card: CardDefinition) -> PixelFace:
        hero = hero_face(card)
        hero.definition = hero.turned().definition = card
        return hero

    def more_info(self, card: CardDefinition, face: Face, texts: Mapping[str, Text]) -> dict[str, Any]:
        assert isinstance(face, PixelFace)
        texts = {**texts, "leader_text": in_leaders_words(texts["leader_text"])}
        lines = [joined([HEADINGS[column], text], ": ") for column, text in texts.items() if text["en"]]
        return {**texts, "text": joined(lines, "\n"), "hand_kind": HAND_KINDS.get(face.hand.hand_kind, "")}

    def deck_problems(self, deck: Sequence[DeckLine], options: Mapping[str, OptionValue]) -> Iterable[Problem]:
        for line in deck:
            yield from too_many("PT-25", line, 1)
        if (count := sum(line.count for line in deck)) != DECK_SIZE:
            en, ko = "A deck has {size} cards, and this has {count}.", "덱은 {size}장이어야 하는데 {count}장입니다."
            yield broken("PT-25", None, en, ko, size=DECK_SIZE, count=count)
        if deck and self.needs_leader() and all(bans.is_banned(line.card, "leader") for line in deck):
            yield broken(
                "PT-26", None, "Every leader in this deck is banned.", "이 덱의 리더는 모두 금지되어 있습니다."
            )

    def needs_leader(self) -> bool:
        return True

    def random_deck(
        self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue], rng: Rng
    ) -> list[CardDefinition]:
        deck = list(cards)
        rng.shuffle(deck)
        if all(bans.is_banned(card, "leader") for card in deck[:DECK_SIZE]):
            deck.sort(key=lambda card: bans.is_banned(card, "leader"))
        return deck[:DECK_SIZE]

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> PixelRules:
        return PixelRules(play_options(options))

    def strategy(self, rules: Rules[Any]) -> PixelStrategy:
        return PixelStrategy(rules, CARD_FEATURES.view)
