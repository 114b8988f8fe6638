"""Reading the candidates' text, and settling which of them are playable."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.card_language import CardLanguage
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, Word
from sampan.cards.language.tokens import folded, keys_of
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.packs.card_definition import definition_of
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.imported import KoreanCheck
from sampan.cards.problems import Invalid, Problem
from sampan.cards.sheets.columns import LONGEST_TEXT
from sampan.cards.sheets.rows import Row
from sampan.games.gwent.importer.conventions import misreadings, spelled_out
from sampan.games.gwent.importer.rows import Candidate
from sampan.games.gwent.spec.base import GwentSpec
from sampan.i18n.text import LANGUAGES, Text, bilingual, clipped, localized

_NO_ABILITY = re.compile(r"^no ability\.?$", re.IGNORECASE)
_STATED_POWER = re.compile(r"\b(\d+)-power ", re.IGNORECASE)
# A line that goes on with the ability before it.
_CONTINUATION = re.compile(r"increase|fresh crew|bloodthirst|tribute|hoard|dominance|otherwise", re.IGNORECASE)


class Compilation:
    """Reads the candidates' text.

    Afterwards each candidate has a reason, or has its text in `cells` as the pack's own cards would read it.
    """

    def __init__(self, spec: GwentSpec, candidates: Sequence[Candidate]) -> None:
        self.spec = spec
        self.korean = KoreanCheck()
        _name_uniquely(candidates)
        self._definitions = {each: definition for each in candidates if (definition := self._definition(each))}
        self._language = self._language_with_aliases()
        for candidate, definition in self._definitions.items():
            try:
                candidate.reason = candidate.reason or self._read(candidate, definition)
            except (UnreadableText, Invalid) as error:
                candidate.reason = error.problems[0].text if isinstance(error, Invalid) else error.text
        self.pool = self._settle()

    def _definition(self, candidate: Candidate) -> CardDefinition | None:
        problems: list[Problem] = []
        candidate.cells["text"] = f"{candidate.keywords} {_NO_ABILITY.sub('', candidate.text)}".strip()
        definition = definition_of(Row("", 0, candidate.cells), self.spec, LONGEST_TEXT, problems)
        if problems and not candidate.reason:
            candidate.reason = localized(
                "{column}: {why}", "{column}: {why}", column=problems[0].column or "", why=problems[0].text
            )
        return definition

    def _language_with_aliases(self) -> CardLanguage:
        """The card language with further names for each card.

        Published text may drop a name's colon, or all that comes before it.
        """
        language = CardPool(self.spec, self._definitions.values()).language
        published = {definition.id: candidate.name for candidate, definition in self._definitions.items()}
        taken = {folded(name) for names in published.values() for name in (names["en"], names["ko"])}

        def with_aliases(word: Word) -> Word:
            names = [published[str(word.value)][language] for language in LANGUAGES]
            short = [alias for name in names for alias in (name.replace(":", ""), name.rpartition(":")[2].strip())]
            return replace(
                word, names=(*word.names, *names, *(name for name in short if name and folded(name) not in taken))
            )

        lexicon = {
            category: words if category == "tag" else [with_aliases(word) for word in words]
            for category, words in language.lexicon.items()
            if category not in KEYWORD_SLOTS
        }
        return CardLanguage(self.spec.table, lexicon, suggests=False)

    def _read(self, candidate: Candidate, definition: CardDefinition) -> Text | None:
        category, context = self.spec.reading(definition, "text")
        names = [*(candidate.name[language] for language in LANGUAGES), candidate.name["en"].replace(":", "")]
        text = _STATED_POWER.sub(self._without_stated_power, definition["text"])
        tree = definition.programs["text"] = self._language.read(text, category, context, names)
        if candidate.card and candidate.card.text["ko"]:
            self._compare_korean(candidate, definition, names)
        face = self.spec.face(definition)
        if tree is None:
            return None
        for line in text.splitlines()[1:] if category == "text" else ():
            if not _CONTINUATION.match(line):
                # Else a line that is an ability of its own could pass for more of the one before.
                self._language.read(line, category, context, names)
        on_a_row = definition["type"] in self.spec.placed
        if definition["type"] not in ("hazard", "boon") and (doubt := next(misreadings(tree, on_a_row), None)):
            return doubt
        definition.programs["text"] = spelled_out(tree, face, on_a_row)
        return None

    def _without_stated_power(self, found: re.Match[str]) -> str:
        """Drop a power that the text states before a card's name.

        “2 1-power Wolves” are just Wolves, if that is their power.
        """
        following = keys_of(found.string[found.end() :])
        for candidate, definition in self._definitions.items():
            name = keys_of(candidate.name["en"])
            if following[: len(name)] == name and str(definition["power"]) == found[1]:
                return ""
        return found[0]

    def _compare_korean(self, candidate: Candidate, definition: CardDefinition, names: Sequence[str]) -> None:
        assert candidate.card
        try:
            trees = [
                self._language.read(
                    candidate.card.text[language][:LONGEST_TEXT], *self.spec.reading(definition, "text"), names
                )
                for language in LANGUAGES
            ]
        except UnreadableText:
            return
        programs = [tree and tree.flat() for tree in trees]
        (self.korean.same if programs[0] == programs[1] else self.korean.different).append(candidate.card.id)

    def _settle(self) -> CardPool:
        """Drop the cards that name a dropped one, and those that the pack as written would not load."""
        while True:
            playable = {definition.id: each for each, definition in self._definitions.items() if not each.reason}
            if any([self._names_a_dropped_card(candidate, playable) for candidate in playable.values()]):  # noqa: C419
                continue
            rows = [
                Row(card_id, 0, {**candidate.cells, "text": self._printed(candidate)})
                for card_id, candidate in playable.items()
            ]
            problems: list[Problem] = []
            pool = CardPool(
                self.spec, filter(None, [definition_of(row, self.spec, LONGEST_TEXT, problems) for row in rows])
            )
            problems += pool.compile(cached=False)
            for problem in problems:
                playable[problem.file].reason = problem.text
            if not problems:
                for row in rows:
                    playable[row.file].cells = row.cells
                return pool

    def _printed(self, candidate: Candidate) -> str:
        return self._language.print(self._definitions[candidate].programs["text"])["en"]

    def _names_a_dropped_card(self, candidate: Candidate, playable: dict[str, Candidate]) -> bool:
        tree = self._definitions[candidate].programs["text"]
        for category, word in self._language.words_in(tree) if isinstance(tree, Tree) else ():
            if word.names and category != "tag" and word.value not in playable:
                en, ko = "It names “{card}”, which is not playable.", "쓸 수 없는 카드 “{card}”을/를 가리킵니다."
                candidate.reason = localized(en, ko, card=bilingual(word.en, word.ko))
                return True
        return False


def _name_uniquely(candidates: Sequence[Candidate]) -> None:
    """Rename candidates until no two share a name or an id. Cards for decks keep theirs."""
    taken: set[str] = set()
    published = {folded(name) for each in candidates if each.card for name in (each.name["en"], each.name["ko"])}
    for candidate in candidates:
        card_id = re.sub(r"[\s#]+", "-", candidate.cells["id"])
        if candidate.card is None and folded(card_id) in published:
            card_id += f"-{candidate.cells['type']}"
        if folded(card_id) in taken or not card_id:
            en, ko = "Its id “{id}” is empty or taken.", "id “{id}”이/가 비었거나 이미 쓰였습니다."
            candidate.reason = localized(en, ko, id=clipped(card_id))
            card_id = f"{card_id}-{len(taken)}"
        candidate.cells["id"] = card_id
        taken.add(folded(card_id))
    for candidate in sorted(candidates, key=lambda each: (each.card is None, each.cells["color"] == "token")):
        mark = candidate.cells["type"] if candidate.card is None else candidate.cells["color"]
        for suffix in chain(("", f" ({mark})"), (f" ({mark} {number})" for number in count(2))):
            names = {f"name_{language}": candidate.name[language] + suffix for language in LANGUAGES}
            keys = set(map(folded, names.values())) - {folded(candidate.cells["id"]), ""}
            if not keys & taken:
                candidate.cells |= names
                taken |= keys
                break
