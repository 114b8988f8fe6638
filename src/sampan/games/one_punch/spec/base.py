"""The One-Punch Man TCG's sheet, its options and its deck rules."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from sampan.cards.game_spec import CardDefinition, DeckLine, GameSpec, broken, too_many
from sampan.cards.language.instances import instantiate
from sampan.cards.language.phrase_table import Word
from sampan.cards.problems import Invalid, Problem
from sampan.cards.sheets.columns import NAME, NOTES, TAGS, TEXT, Column
from sampan.effects.lasting import Aura, WithAuras
from sampan.engine.api.options import Option
from sampan.engine.card import Face
from sampan.engine.phrase import Phrase, Trigger
from sampan.engine.rng import Rng
from sampan.engine.rules import Rules
from sampan.engine.ui.view_types import OptionValue
from sampan.games.one_punch.ai.strategy import PunchStrategy
from sampan.games.one_punch.language import vocabulary
from sampan.games.one_punch.language.glossary import GLOSSARY
from sampan.games.one_punch.phrases.costs import ChangeCost, CostChange
from sampan.games.one_punch.rules.cards import CHANGES_COSTS, MOST_LIMITED, SEES_FINISHING, PunchFace
from sampan.games.one_punch.rules.position import DECK_SIZE, PunchOptions
from sampan.games.one_punch.rules.turn_flow import PunchRules
from sampan.games.one_punch.spec.card_features import CARD_FEATURES
from sampan.games.one_punch.ui.presenter import PunchPresenter
from sampan.i18n.text import Text, bilingual, localized

_MOST_TOKENS = 20


def _mechanics_of(ability: Phrase) -> int:
    mechanics = 0
    for part in ability.walk():
        for event in part.events() if isinstance(part, Trigger) else ():
            mechanics |= event
        if isinstance(part, (CostChange, ChangeCost)):
            mechanics |= CHANGES_COSTS
        if isinstance(part, WithAuras) and any(_sees_finishing(aura) for aura in part.lasting()):
            mechanics |= SEES_FINISHING
    return mechanics


def _sees_finishing(aura: Aura) -> bool:
    return any(words.may_read(what) for words in (aura.target, aura.modifier) for what in ("tokens", "history"))


class OnePunch(GameSpec):
    id = family = "one-punch"
    name = bilingual("One-Punch Man TCG", "원펀맨 TCG")
    built_in = Path(__file__).parents[1] / "data" / "pack"
    columns = (
        NAME,
        Column("type", "종류|유형", "word", (Word("unit", "unit", "유닛"), Word("nexus", "nexus", "넥서스"))),
        Column("cost", "비용|코스트", "number"),
        Column("health", "hp|체력", "number"),
        Column("attack", "공격력|공격", "number"),
        Column("speed", "이동속도|속도", "number"),
        TAGS,
        TEXT,
        *NOTES,
    )
    table = vocabulary.TABLE
    tags = vocabulary.TAGS
    glossary: ClassVar = GLOSSARY
    options = (
        Option("copies", 2, "OP-1", bilingual("Copies of a unit in a deck", "같은 유닛의 최대 장수"), 1, DECK_SIZE),
        Option("deploy_gain", 3, "OP-10", bilingual("Deploy tokens a turn", "턴마다 얻는 출격 토큰"), 1, _MOST_TOKENS),
        Option("deploy_cap", 10, "OP-6", bilingual("Most deploy tokens held", "출격 토큰 보유 한도"), 1, _MOST_TOKENS),
        Option(
            "energy_gain",
            1,
            "OP-20",
            bilingual("Energy for a finished unit", "행동 종료로 얻는 에너지"),
            0,
            _MOST_TOKENS,
        ),
        Option("energy_cap", 8, "OP-6", bilingual("Most energy held", "에너지 토큰 보유 한도"), 1, _MOST_TOKENS),
        Option(
            "diagonal_attacks", True, "OP-22", bilingual("A diagonal counts as one square", "대각선을 한 칸으로 계산")
        ),
        Option("retaliation", False, "OP-22", bilingual("Units strike back", "유닛이 반격함")),
        Option(
            "repeat_abilities",
            True,
            "OP-14",
            bilingual("A paid ability with no limit can be used again", "횟수 제한 없는 에너지 능력을 거듭 사용"),
            former=False,
        ),
        Option(
            "first_turn_truce",
            False,
            "OP-15",
            bilingual("No attacks or specials on the first turn", "첫 턴에는 공격과 필살기 금지"),
            former=True,
        ),
        Option(
            "retire_new_arrivals",
            True,
            "OP-16",
            bilingual("A unit that just arrived can retire to pay", "방금 나온 유닛도 리타이어시켜 비용 감면"),
            former=False,
        ),
        Option("turn_limit", 60, "OP-26", bilingual("Turns before a draw", "무승부가 되는 턴 수"), 1, 200),
    )
    presenter = PunchPresenter
    deck_rule = "OP-1"
    play_events = ("deploy", "summon")
    clock_seconds = (90.0, 10.0)  # OP-13

    def card_problems(self, card: CardDefinition) -> Iterable[Problem]:
        yield from card.must_have("health", 1)
        yield from card.must_have("attack")
        for column in ("cost", "speed"):
            if card["type"] == "unit":
                yield from card.must_have(column)
            elif card[column]:
                yield card.problem(
                    column, localized("A nexus has none (OP-5).", "넥서스에는 이 수치가 없습니다(OP-5).")
                )

    def reading(self, card: CardDefinition, column: str) -> tuple[str, Sequence[str]]:
        return "text", ("self", "printed", "board", card["type"])

    def face(self, card: CardDefinition) -> PunchFace:
        is_nexus = card["type"] == "nexus"
        # In text, a tag means the units that have it.
        face = PunchFace(
            card.id, card.name["en"], card.name["ko"], frozenset(() if is_nexus else card["tags"]), is_nexus
        )
        face.definition = card
        face.cost, face.speed = card["cost"] or 0, card["speed"] or 0
        face.health, face.attack = card["health"], card["attack"]
        if tree := card.programs["text"]:
            ability = instantiate(tree)
            ability.install(face.ability_set)
            face.mechanics = _mechanics_of(ability)
            is_unsteady = face.ability_set.is_conditional or face.mechanics & SEES_FINISHING != 0
            face.needs_rechecks = is_unsteady or any(part.is_quote for part in ability.walk())
        if len(face.ability_set.activated) + face.ability_set.limits > MOST_LIMITED:
            en = "A card has at most {most} abilities that are activated or have a limit."
            ko = "직접 사용하거나 횟수 제한이 있는 능력은 {most}개까지입니다."
            raise Invalid([card.problem("text", localized(en, ko, most=MOST_LIMITED))])
        return face

    def more_info(self, card: CardDefinition, face: Face, texts: Mapping[str, Text]) -> dict[str, Any]:
        assert isinstance(face, PunchFace)
        return {"range": face.ability_set.range}

    def heading(self, card: CardDefinition) -> str | None:
        return "Nexus" if card["type"] == "nexus" else None

    def deck_problems(self, deck: Sequence[DeckLine], options: Mapping[str, OptionValue]) -> Iterable[Problem]:
        nexuses = [line for line in deck if line.card["type"] == "nexus"]
        units = [line for line in deck if line.card["type"] == "unit"]
        if (count := sum(line.count for line in nexuses)) != 1:
            en, ko = (
                "A deck has one nexus, and this has {count}.",
                "덱에는 넥서스가 하나 있어야 하는데 {count}개입니다.",
            )
            yield broken("OP-1", nexuses[-1] if nexuses else None, en, ko, count=count)
        for line in units:
            yield from too_many("OP-1", line, int(options["copies"]))
        if (count := sum(line.count for line in units)) != DECK_SIZE:
            en, ko = "A deck has {size} units, and this has {count}.", "유닛은 {size}장이어야 하는데 {count}장입니다."
            yield broken("OP-1", None, en, ko, size=DECK_SIZE, count=count)

    def random_deck(
        self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue], rng: Rng
    ) -> list[CardDefinition]:
        units = [card for card in cards if card["type"] == "unit"] * int(options["copies"])
        rng.shuffle(units)
        return [rng.pick([card for card in cards if card["type"] == "nexus"]), *units[:DECK_SIZE]]

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> PunchRules:
        return PunchRules(PunchOptions(options))

    def strategy(self, rules: Rules[Any]) -> PunchStrategy:
        return PunchStrategy(rules, CARD_FEATURES.view)
