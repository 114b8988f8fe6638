"""Why a reading stopped where it did: a label from another column, or a word from another game."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from sampan.cards.editor.advice.spelling import known_words
from sampan.cards.editor.cell import ANY_EFFECT, Cell
from sampan.cards.editor.forms import TYPE
from sampan.cards.editor.letters import language_of
from sampan.cards.game_spec import GameSpec
from sampan.cards.language.error_hints import labels
from sampan.cards.language.loose.slips import WORD, own_words
from sampan.cards.language.tokens import keys_of
from sampan.cards.language.unreadable import UnreadableText
from sampan.i18n.text import LANGUAGES, Text, bilingual, joined, localized

_LABEL = re.compile(r"(?:^|\. )\[?([^\W\d_][^\d:.,()\]\n]{0,20}?) ?(?:\([^()]*\) ?)?[:\]]", re.MULTILINE)
# Things that many card games have. A game lacks one if its wordings never say it.
_MECHANICS = (
    "attack health life speed boost mana energy coin corpse wave square lifesteal lifelink flying trample stealth "
    "freeze frozen haste rush windfury deathtouch scry discover equip weapon dodge evade crit critical charm evolve "
    "공격 체력 이동속도 증폭 마나 에너지 동전 코인 시체 웨이브 흡혈 비행 관통 은신 빙결 속공 돌진 질풍 발견 "
    "장착 무기 회피 치명타 매혹 진화"
)
# What other card games call a thing, by its key in a glossary.
_OTHER_NAMES = {"spell": "주문"}


def misplaced_label(text: str, stop: int, cell: Cell) -> Text | None:
    """For a reading that stops after a label which only another column, or another type of card, can have."""
    label = ["", *(found[1] for found in _LABEL.finditer(text) if found.start() <= stop)][-1]
    language, table = language_of(label, "en"), cell.spec.table

    def has_label(category: str) -> bool:
        return keys_of(label) in map(keys_of, labels(table, category, language))

    if not label or has_label(cell.category):
        return None
    if homes := [name for name, category in _other_columns(cell) if has_label(category)]:
        en, ko = "“{label}:” belongs in another column: {homes}.", "“{label}:”은/는 다른 열({homes})에 씁니다."
    elif homes := [name for name, category in _other_types(cell) if has_label(category)]:
        en, ko = (
            "“{label}:” is for another type of card: {homes}.",
            "“{label}:”은/는 다른 종류의 카드({homes})에 씁니다.",
        )
    else:
        return None
    with suppress(UnreadableText):
        # Other games' labels may be read all the same, and then the fault lies elsewhere.
        cell.read(f"{label}:{ANY_EFFECT[language]}")
        return None
    if own := ", ".join(f"“{each}:”" for each in labels(table, cell.category, language)):
        en, ko = en + " Here you can write {own}.", ko + " 여기에는 {own}을/를 쓸 수 있습니다."
    return localized(en, ko, label=label, homes=joined(homes, ", "), own=own)


def _other_columns(cell: Cell) -> Iterator[tuple[Text, str]]:
    """Each with the category that it is read as."""
    for column in cell.spec.columns:
        if column.kind == "text":
            yield bilingual(*map(column.title, LANGUAGES)), cell.spec.reading(cell.card, column.name)[0]


def _other_types(cell: Cell) -> Iterator[tuple[Text, str]]:
    for word in (word for column in cell.spec.columns if column.name == TYPE for word in column.words):
        card = replace(cell.card, values={**cell.card.values, TYPE: word.value})
        yield bilingual(*map(word.spelled, LANGUAGES)), cell.spec.reading(card, cell.column)[0]


def confused_name(text: str, suggestions: Sequence[str], spec: GameSpec) -> Text | None:
    """For a name that this game gives to one thing, and other games to another."""
    for key, name in _OTHER_NAMES.items():
        other = next((entry for entry in spec.glossary.values() if entry["name"]["ko"] == name), None)
        is_kept = any(each.count(name) >= text.count(name) for each in suggestions)
        if name in text and not is_kept and other and key in spec.glossary:
            meant = spec.glossary[key]["name"]
            return localized(
                "In {game}, {meant} is “{word}”, and “{name}” is {other}.",
                "{game}에서 {meant}은/는 “{word}”이고, “{name}”은/는 {other}입니다.",
                game=spec.name,
                meant=meant["en"],
                word=meant["ko"],
                name=name,
                other=other["name"]["en"],
            )
    return None


def missing_mechanic(text: str, stop: int, spec: GameSpec, games: Sequence[GameSpec]) -> Text | None:
    """For a reading that stops at the name of something that this game does not have."""
    start = max(text.rfind(mark, 0, stop) for mark in ":,.\n") + 1
    words = [found.start() for found in WORD.finditer(text, start)]
    # English begins a clause with its verb, which a reading may get past by taking it for another.
    places = [*[at for at in words if at <= stop][-1:], *words[:1]]
    # A word that has a synonym here is no cause, unless it is the usual name of a whole mechanic.
    terms = {term for game in games for term in _terms(game)} - known_words(spec.table) | {*_MECHANICS.split()}
    said = (max(sorted(term for term in terms if _begins_with(text[at:], term)), key=len, default="") for at in places)
    if not (term := next((each for each in said if each and not _has(spec, each)), "")):
        return None
    lacks = localized("{game} has no “{term}”.", "{game}에는 “{term}”이/가 없습니다.", game=spec.name, term=term)
    if owners := [game.name for game in games if _has(game, term)]:
        en, ko = "{lacks} That is a word of {games}.", "{lacks} {games}에서 쓰는 말입니다."
        return localized(en, ko, lacks=lacks, games=joined(owners, ", "))
    return lacks


@cache
def _terms(spec: GameSpec) -> set[str]:
    """The names of a game's keywords, stats and types."""
    names = [entry["name"][language] for entry in spec.glossary.values() for language in LANGUAGES]
    words = [word for category in ("stat", "row") for word in spec.table.vocabulary.get(category, ())]
    words += [word for column in spec.columns if column.name == TYPE for word in column.words]
    return {name.casefold() for name in (*names, *(word.spelled(each) for word in words for each in LANGUAGES))}


def _begins_with(text: str, term: str) -> bool:
    """An English term may have an ending, as in "stunned", and a Korean one a particle or a verb."""
    ending = (
        r"(?:e?s|\w?ed|d|\w?ing)?\b" if term.isascii() else r"(?:\b|[을를이가은는의에와과도로하한할합함해했시되된됩됨])"
    )
    return bool(re.match(re.escape(term) + ending, text, re.IGNORECASE))


def _has(spec: GameSpec, term: str) -> bool:
    words = own_words(spec.table)
    if term.isascii():
        return term in _terms(spec) or {*keys_of(term)} <= {key for word in words for key in keys_of(word)}
    return term in _terms(spec) or all(any(part in word for word in words) for part in WORD.findall(term))
