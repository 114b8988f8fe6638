"""Reading the candidates' text, once each, and settling which of them are playable."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tokens import folded, keys_of
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.packs.card_definition import definition_of
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.imported import KoreanCheck
from sampan.cards.packs.progress import counted
from sampan.cards.problems import Invalid, Problem
from sampan.cards.sheets.columns import LONGEST_TEXT
from sampan.cards.sheets.rows import Row
from sampan.games.gwent.importer.conventions import misreadings, spelled_out
from sampan.games.gwent.importer.naming import name_uniquely, short_names, with_aliases
from sampan.games.gwent.importer.published import PublishedFile
from sampan.games.gwent.importer.rows import Candidate
from sampan.games.gwent.rules.cards import UNIT, GwentFace
from sampan.games.gwent.spec.base import ROW_EFFECTS, GwentSpec
from sampan.i18n.text import LANGUAGES, Text, bilingual, localized

_STATED_POWER = re.compile(r"\b(\d+)-power ", re.IGNORECASE)
# A line that goes on with the ability before it.
_CONTINUATION = re.compile(r"increase|fresh crew|bloodthirst|tribute|hoard|dominance|otherwise", re.IGNORECASE)
_SENTENCE_START = re.compile(r"^|(?<=\. )")


class Compilation:
    """Reads the candidates' text. Afterwards each has a reason, or else a face and a program.

    The built-in cards' names are known too, so that a text has one reading whether or not they are loaded with it.
    """

    def __init__(
        self, spec: GwentSpec, candidates: Sequence[Candidate], file: PublishedFile, built_in: Sequence[CardDefinition]
    ) -> None:
        self._spec, self._file = spec, file
        self.korean = KoreanCheck()
        self.faces: dict[Candidate, GwentFace] = {}
        name_uniquely(candidates)
        self._definitions = {each: definition for each in candidates if (definition := self._definition(each))}
        self._by_id = {definition.id: definition for definition in self._definitions.values()}
        tags = [tag for definition in self._by_id.values() for tag in definition["tags"]]
        names = {definition.id: each.name for each, definition in self._definitions.items()}
        self._taken = {*map(folded, tags), *(folded(name["en"]) for name in names.values())}
        pool = CardPool(spec, [*built_in, *self._by_id.values()], tags)
        self._language = with_aliases(pool.language, names, shortens=not file.is_modern)
        # By candidate: the cards without which it would not play as printed, each with its name.
        self._needs: dict[Candidate, dict[str, Text]] = {}
        for candidate in counted([each for each in self._definitions if not each.reason]):
            try:
                candidate.reason = self._compile(candidate)
            except (UnreadableText, Invalid) as error:
                candidate.reason = error.problems[0].text if isinstance(error, Invalid) else error.text

    def program(self, candidate: Candidate) -> Tree | None:
        return self._definitions[candidate].programs["text"]

    def printed(self, candidate: Candidate) -> str:
        tree = self.program(candidate)
        return self._language.printer.print(tree, "en") if tree else ""

    def refuse_dependants(self) -> None:
        """Refuse the cards that need a refused one."""
        playable = {definition.id: each for each, definition in self._definitions.items() if not each.reason}
        while lacking := {
            card_id: name
            for card_id, each in playable.items()
            for other, name in reversed(self._needs[each].items())
            if other not in playable
        }:
            for card_id, name in lacking.items():
                en, ko = "It needs “{card}”, which is not playable.", "쓸 수 없는 카드 “{card}”이/가 필요합니다."
                playable.pop(card_id).reason = localized(en, ko, card=name)

    def _definition(self, candidate: Candidate) -> CardDefinition | None:
        problems: list[Problem] = []
        definition = definition_of(Row("", 0, candidate.cells), self._spec, LONGEST_TEXT, problems)
        if problems and not candidate.reason:
            where, why = problems[0].column or "", problems[0].text
            candidate.reason = localized("{column}: {why}", "{column}: {why}", column=where, why=why)
        return definition

    def _compile(self, candidate: Candidate) -> Text | None:
        definition = self._definitions[candidate]
        definition.related = self._spec.related_ids(definition)
        tree = definition.programs["text"] = self._read_published(candidate)
        if candidate.card and candidate.card.text["ko"] and not candidate.has_own_wording:
            self._compare_korean(candidate, tree)
        face = self.faces[candidate] = self._spec.face(definition)
        if tree:
            on_a_row = definition["type"] in self._spec.placed
            if definition["type"] not in ROW_EFFECTS and (
                doubt := next(misreadings(tree, on_a_row or face.is_modern), None)
            ):
                return doubt
            whole = definition.programs["text"] = spelled_out(tree, face, on_a_row)
            if whole.flat() != tree.flat():
                # Reading checks that a text can be printed and read back, and it has not seen this one.
                definition.programs["text"] = self._read(candidate, self.printed(candidate))
        self._needs[candidate] = dict(self._needed_by(candidate))
        return None

    def _read(self, candidate: Candidate, text: str) -> Tree | None:
        definition, published = self._definitions[candidate], candidate.name
        names = [*(each[language] for each in (published, definition.name) for language in LANGUAGES)]
        names.append(published["en"].replace(":", ""))
        names += short_names(published["en"], self._taken) if self._file.is_modern else ()
        return self._language.read(text, *self._spec.reading(definition, "text"), list(dict.fromkeys(names)))

    def _read_published(self, candidate: Candidate) -> Tree | None:
        definition = self._definitions[candidate]
        if self._file.is_modern:
            return self._read(candidate, definition["text"])
        lines = _STATED_POWER.sub(self._without_stated_power, definition["text"]).splitlines()
        if self._file.omits_deploy and definition["type"] in self._spec.placed:
            lines = [self._with_deploy(candidate, line) for line in lines]
        tree = self._read(candidate, "\n".join(lines))
        for line in lines[1:] if self._spec.reading(definition, "text")[0] == "text" else ():
            if not _CONTINUATION.match(line):
                # Else a line that is an ability of its own could pass for more of the one before.
                self._read(candidate, line)
        return tree

    def _with_deploy(self, candidate: Candidate, line: str) -> str:
        """A line with "Deploy:" before the first sentence that says nothing of when it happens."""
        labelled = (f"{line[: at.start()]}Deploy: {line[at.start() :]}" for at in _SENTENCE_START.finditer(line))
        for each in () if _CONTINUATION.match(line) else (line, *labelled):
            with suppress(UnreadableText):
                self._read(candidate, each)
                return each
        return line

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

    def _compare_korean(self, candidate: Candidate, tree: Tree | None) -> None:
        assert candidate.card
        en, ko = (candidate.card.text[language][:LONGEST_TEXT] for language in LANGUAGES)
        with suppress(UnreadableText):
            korean = self._read(candidate, ko)
            english = tree if en == candidate.cells["text"] else self._read(candidate, en)
            is_same = (english and english.flat()) == (korean and korean.flat())
            (self.korean.same if is_same else self.korean.different).append(candidate.card.id)

    def _needed_by(self, candidate: Candidate) -> Iterator[tuple[str, Text]]:
        """The cards that its text names, and those of its related ones that its text can bring into a match."""
        tree, face = self.program(candidate), self.faces[candidate]
        for category, word in self._language.words_in(tree) if tree else ():
            if word.names and category != "tag":
                yield str(word.value), bilingual(word.en, word.ko)
        related = {card_id: self._related_face(card_id) for card_id in face.related}
        for card_id in filter(related.__contains__, self._spec.brought_by(face, related)):
            yield card_id, bilingual(related[card_id].name, related[card_id].name_ko)

    def _related_face(self, card_id: str) -> GwentFace:
        if card_id in self._by_id:
            return self._spec.blank_face(replace(self._by_id[card_id], programs={"text": None}))
        missing = GwentFace(card_id, f"#{card_id}", f"#{card_id}", frozenset(), UNIT, 0)
        missing.is_token = True
        return missing
