"""What a version of a game's language allows in a program: phrases, slots, words and references.

Each version's is kept in signatures/, so that a stricter language never refuses what an earlier one stored.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.context import QUOTE_CONTEXT
from sampan.cards.language.keywords import is_keyword
from sampan.cards.language.numbers import LARGEST
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, PhraseTable, all_slots, stored_name
from sampan.cards.programs.program import Part, Program, bad_program
from sampan.engine.phrase import Filter, Phrase
from sampan.i18n.text import bilingual, clipped

_RANGES = {"n": range(LARGEST + 1), "count": range(1, LARGEST + 1), "signed": range(-LARGEST, LARGEST + 1)}


class PhraseSignature(TypedDict):
    category: str
    # The categories that each slot takes, in the order in which the slots may refer back to each other.
    slots: dict[str, list[str]]
    needs: list[str]
    gives: list[str]
    forbids: list[str]
    is_filter: bool
    # Whether its parts are text for another card.
    is_quote: NotRequired[bool]


class Signature(TypedDict):
    phrases: dict[str, PhraseSignature]
    # Each category's words.
    words: dict[str, list[str]]
    # By `place_of`: the category of a text, what its place gives it, and the categories of phrase that it takes.
    places: dict[str, tuple[str, list[str], list[str]]]
    # By `kind_of`: the category of slot that may name such a card.
    named_as: dict[str, str]


def kind_of(spec: GameSpec, card: CardDefinition) -> str:
    return f"{spec.cards_id} {card.values.get('type', 'card')}"


def place_of(spec: GameSpec, card: CardDefinition, column: str) -> str:
    return f"{kind_of(spec, card)} {column}"


def text_columns(spec: GameSpec) -> list[str]:
    return [column.name for column in spec.columns if column.kind == "text"]


def signature_file(family: str, version: int) -> Path:
    return Path(__file__).with_name("signatures") / f"{family}-{version}.json"


@cache
def kept_signature(table: PhraseTable, family: str, version: int) -> Signature:
    """The signature of a version, with the phrases of the packages that are installed now added."""
    signature: Signature = json.loads(signature_file(family, version).read_bytes())
    added = {stored_name(phrase): _phrase_signature(table, phrase) for phrase in table.plugin_phrases}
    signature["phrases"] = added | signature["phrases"]
    return signature


def live_signature(spec: GameSpec) -> Signature:
    table = spec.table
    types = [{"type": word.value} for column in spec.columns if column.name == "type" for word in column.words]
    cards = [CardDefinition("", bilingual("", ""), values) for values in types or [{}]]
    readings = {place_of(spec, card, each): spec.reading(card, each) for card in cards for each in text_columns(spec)}
    return {
        "phrases": {stored_name(phrase): _phrase_signature(table, phrase) for phrase in table.phrases},
        "words": {category: [word.stored_as for word in words] for category, words in table.vocabulary.items()},
        "places": {
            place: (category, list(context), table.categories_in(category))
            for place, (category, context) in readings.items()
        },
        "named_as": {kind_of(spec, card): category for card in cards if (category := spec.named_as(card))},
    }


def _phrase_signature(table: PhraseTable, phrase: type[Phrase]) -> PhraseSignature:
    signature: PhraseSignature = {
        "category": phrase.category,
        "slots": {slot.name: sorted(table.slot_categories(phrase, slot.name)) for slot in all_slots(phrase)},
        # Text that lacks one of these makes no sense, but its program runs.
        "needs": [need for need in phrase.needs if need not in ("it", "effect", "pile")],
        "gives": list(phrase.gives),
        "forbids": list(phrase.forbids),
        "is_filter": issubclass(phrase, Filter),
    }
    if phrase.is_quote:
        signature["is_quote"] = True
    return signature


class ProgramChecker:
    """Checks untrusted programs. `names` has the tags and the cards' ids that they may name, by category."""

    def __init__(self, signature: Signature, names: Mapping[str, Collection[str]]) -> None:
        self._phrases = signature["phrases"]
        self._places = signature["places"]
        self._names = {**signature["words"], **names}

    def check(self, program: Program, place: str) -> None:
        for inner in program.walk():
            if inner.phrase not in self._phrases:
                en = "There is no phrase “{phrase}”. It needs a newer Sampan, or the package that added it."
                ko = "“{phrase}” 표현이 없습니다. 더 새로운 삼판이나 그 표현을 추가한 패키지가 필요합니다."
                raise bad_program(en, ko, phrase=clipped(inner.phrase))
        if place not in self._places or not self._fits(program, self._places[place][2]):
            en, ko = "The phrase “{phrase}” cannot be this text.", "“{phrase}” 표현은 이 칸의 능력이 될 수 없습니다."
            raise bad_program(en, ko, phrase=program.phrase)
        for inner in program.walk():
            self._check_slots(inner)
        self._check_references(program, set(self._places[place][1]))

    def _check_slots(self, program: Program) -> None:
        slots = self._phrases[program.phrase]["slots"]
        if {slot for slot, _ in program.parts} != set(slots):
            en, ko = "The phrase “{phrase}” has these slots: {slots}.", "“{phrase}” 표현의 칸은 이렇습니다: {slots}."
            raise bad_program(en, ko, phrase=program.phrase, slots=", ".join(slots) or "-")
        for slot, part in program.parts:
            if not self._fits(part, slots[slot]) or (slot == "noun" and self._repeats_filter(program)):
                en, ko = (
                    "The “{slot}” of “{phrase}” cannot be “{part}”.",
                    "“{phrase}”의 “{slot}”에 “{part}”은/는 올 수 없습니다.",
                )
                shown = clipped(part.phrase if isinstance(part, Program) else part)
                raise bad_program(en, ko, slot=slot, phrase=program.phrase, part=shown)

    def _fits(self, part: Part, categories: list[str]) -> bool:
        if isinstance(part, Program):
            return self._phrases[part.phrase]["category"] in categories
        if isinstance(part, str) and not set(KEYWORD_SLOTS).isdisjoint(categories):
            return is_keyword(part)
        allowed = _RANGES if isinstance(part, int) else self._names
        return any(part in allowed.get(category, ()) for category in categories)

    def _repeats_filter(self, program: Program) -> bool:
        inner: Part | None = program
        while isinstance(inner, Program) and self._phrases[inner.phrase]["is_filter"]:
            if inner is not program and inner.phrase == program.phrase and _own_parts(inner) == _own_parts(program):
                return True
            inner = dict(inner.parts).get("noun")
        return False

    def _check_references(self, program: Program, known: set[str]) -> None:
        phrase, parts = self._phrases[program.phrase], dict(program.parts)
        if phrase["category"] == "ability":
            known = set(known)
        for need in phrase["needs"]:
            if need not in known:
                en = "The phrase “{phrase}” refers to “{need}”, which nothing before it gives."
                ko = "“{phrase}” 표현이 가리키는 “{need}”이/가 그 앞에 없습니다."
                raise bad_program(en, ko, phrase=program.phrase, need=need)
        for inner in self._unquoted(program) if phrase["forbids"] else ():
            if not set(phrase["forbids"]).isdisjoint(self._phrases[inner.phrase]["gives"]):
                en, ko = (
                    "The phrase “{phrase}” cannot hold “{inner}”.",
                    "“{phrase}” 표현 안에 “{inner}”은/는 올 수 없습니다.",
                )
                raise bad_program(en, ko, phrase=program.phrase, inner=inner.phrase)
        inside = {*known, *QUOTE_CONTEXT} if phrase.get("is_quote") else known
        for slot in phrase["slots"]:
            if isinstance(part := parts[slot], Program):
                self._check_references(part, inside)
        known.update(phrase["gives"])

    def _unquoted(self, program: Program) -> Iterator[Program]:
        pending = [program]
        while pending:
            inner = pending.pop()
            yield inner
            if not self._phrases[inner.phrase].get("is_quote"):
                pending += [part for _, part in inner.parts if isinstance(part, Program)]


def _own_parts(program: Program) -> list[tuple[str, Part]]:
    return [part for part in program.parts if part[0] != "noun"]
