"""The loaded cards of a game: their text compiled, and every way to find or show one."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.card_language import CardLanguage
from sampan.cards.language.parse_cache import ParseCache
from sampan.cards.language.phrase_table import Lexicon, Word
from sampan.cards.language.tokens import folded, keys_of
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.packs.card_definition import former_names, other_names
from sampan.cards.packs.progress import counted
from sampan.cards.problems import Invalid, Problem
from sampan.engine.card import Face
from sampan.engine.ui.view_types import Keyword
from sampan.i18n.text import Text, bilingual, joined


def must_keep_type(card: CardDefinition, named_by: CardDefinition) -> Problem:
    en = f"“{named_by.name['en']}” names this card, so it must keep its kind of type."
    ko = f"“{named_by.name['ko']}” 카드가 이 카드를 쓰므로 종류를 바꿀 수 없습니다."
    return card.problem("type", bilingual(en, ko))


class CardPool:
    """A later card replaces an earlier one of the same id, and takes over a name that they share.

    With `exact_tags`, as for a record's cards, tags that are spelt differently stay different. The cards that are
    `set_aside` cannot be played or named, but text may speak of their tags.
    """

    def __init__(
        self,
        spec: GameSpec,
        cards: Iterable[CardDefinition],
        more_tags: Iterable[str] = (),
        exact_tags: bool = False,
        set_aside: Iterable[CardDefinition] = (),
    ) -> None:
        self.spec = spec
        self._exact_tags = exact_tags
        loaded = {card.id: card for card in cards}
        self.cards = dict(sorted(loaded.items()))
        self._by_name = {folded(name): card for card in loaded.values() for name in (card.name["en"], card.name["ko"])}
        self._by_name |= {folded(card.id): card for card in loaded.values() if folded(card.id) not in self._by_name}
        former = {folded(name): card for card in loaded.values() for name in former_names(card)}
        self._by_name = former | self._by_name
        self.set_aside = {card.id: card for card in set_aside if card.id not in loaded}
        tagged = (*loaded.values(), *self.set_aside.values())
        self._tags = self._gather_tags([*more_tags, *(tag for card in tagged for tag in card.values.get("tags", ()))])
        lists = {id(card.keywords): card for card in loaded.values()}.values()
        # Each keyword that a pack defines, with a card of that pack. A later one replaces an earlier of its name.
        self._defined = {folded(row.en): (row, card) for card in lists for row in card.keywords}
        self.language = CardLanguage(spec.table, self._lexicon(), keywords=[row for row, _ in self._defined.values()])
        self.faces: dict[str, Face] = {}
        # Every new match's record needs these, and working them out takes far longer than the deal.
        self._printed: dict[tuple[CardDefinition, str], Text] = {}
        # The programs that were just read, each with its English, until that is asked for.
        self._just_read: dict[tuple[CardDefinition, str], tuple[Tree | None, str]] = {}
        self._words_of: dict[str, list[tuple[str, Word]]] = {}

    def find(self, name: str) -> CardDefinition | None:
        return self._by_name.get(folded(name))

    def find_listed(self, name: str) -> CardDefinition | None:
        """The card that a deck list means. It may be set aside, or named in another language."""
        return self.find(name) or self._by_listed_name.get(folded(name))

    @cached_property
    def _by_listed_name(self) -> dict[str, CardDefinition]:
        aside = self.set_aside.values()
        translated = {(folded(name), card) for card in (*self.cards.values(), *aside) for name in other_names(card)}
        sharing = Counter(name for name, _ in translated)
        own = {folded(name): card for card in aside for name in (card.id, card.name["en"], card.name["ko"])}
        return {name: card for name, card in translated if sharing[name] == 1} | own

    @cached_property
    def names(self) -> list[str]:
        return list({name: None for card in self.cards.values() for name in (card.name["en"], card.name["ko"])})

    def name_for(self, card: CardDefinition, language: str = "en") -> str:
        """What finds this card: its name, or its id if another card took the name."""
        name = card.name["en"] if language == "en" else card.name["ko"]
        return name if self.find(name) is card else card.id

    def own_names(self, card: CardDefinition) -> tuple[str, ...]:
        """What a card's text may call the card itself."""
        return (card.name["en"], card.name["ko"], *self._former_names(card))

    def compile(self, cached: bool = True, skipped: Collection[CardDefinition] = ()) -> list[Problem]:
        """Read the text of the cards that have not been read yet, and make the faces. The `skipped` get neither."""
        unread = [card for card in self.cards.values() if not card.programs]
        cache = ParseCache(self.language, unread[0].id) if cached and unread else None
        problems = self._read_texts([card for card in unread if card not in skipped], cache)
        problems += self._keyword_problems(cached) if self._defined else []
        for number, card in enumerate(self.cards.values()):
            if "tags" in card.values:
                card.values["tags"] = list(dict.fromkeys(self._tags[self._tag_key(tag)].en for tag in card["tags"]))
            if card in skipped:
                continue
            problems += self._lost_names(card)
            card.related = [other for other in self.spec.related_ids(card) if other in self.cards]
            try:
                self.faces[card.id] = self.spec.face(card)
                self.faces[card.id].number = number
            except Invalid as error:
                problems += error.problems
        self._note_history_readers()
        return problems

    def cache_programs(self, pack: Sequence[CardDefinition]) -> None:
        """Store the programs of a pack's compiled cards, so that loading it into a pool like this parses nothing."""
        trees = {
            self._text_at(card, column): tree
            for card in pack
            for column, tree in card.programs.items()
            if tree is None or not self.language.unknown_names(tree)
        }
        if pack:
            ParseCache(self.language, min(card.id for card in pack)).store(trees)

    def info(self, card: CardDefinition) -> dict[str, Any]:
        """A card as `cards list` and the table show it."""
        return self._info(card, self.faces[card.id], {column: self._text(card, column) for column in card.programs})

    def set_aside_info(self, card: CardDefinition) -> dict[str, Any]:
        """As `info`, for a card that is set aside. Its text is as it was typed, in both languages."""
        texts = {column: bilingual(card[column], card[column]) for column in self._text_columns}
        face = self.spec.face(replace(card, programs=dict.fromkeys(texts)))
        return self._info(card, face, texts)

    def _info(self, card: CardDefinition, face: Face, texts: Mapping[str, Text]) -> dict[str, Any]:
        info: dict[str, Any] = {"id": card.id, "name": card.name, "text": joined(list(texts.values()), "\n")}
        info |= {column: 0 if value is None else value for column, value in card.values.items()} | dict(texts)
        if "tags" in card.values:
            info["tag_names"] = self.tag_names(card)
        return info | {"keywords": self._keywords(card)} | self.spec.more_info(card, face, texts)

    def tag_names(self, card: CardDefinition) -> list[Text]:
        return [
            bilingual(word.en, word.ko)
            for word in (self._tags[self._tag_key(tag)] for tag in card.values.get("tags", ()))
        ]

    def glossed(self, card: CardDefinition) -> list[Keyword]:
        """The glossary's entries for the keywords in a card's text, and one for each that its pack defines."""
        glossary = self.spec.glossary
        said = [inner for tree in self._trees(card) for inner in _said(tree)]
        keys = [key for inner in said for key in inner.phrase.keywords]
        keys += [word.keyword for inner in said for _, word in self.language.own_words(inner) if word.keyword]
        defined: dict[str, Keyword] = {}
        for inner in (inner for inner in said if inner.part("keyword")):
            en, _, ko = str(inner.part("keyword")).partition("|")
            meaning = next(map(inner.part, inner.phrase.hidden_slots), None)
            if any(row.en == en for row in self.spec.table.keywords):
                keys.append(en.casefold())
            elif isinstance(meaning, Tree):
                defined[en] = {"name": bilingual(en, ko), "text": self.language.print(meaning), "rule": ""}
        return [*(glossary[key] for key in dict.fromkeys(keys) if key in glossary), *defined.values()]

    def named_by(self, card: CardDefinition) -> list[CardDefinition]:
        """The other cards that a card's text names."""
        named = {word.value: None for category, word in self._words(card) if word.names and category != "tag"}
        return [self.cards[str(card_id)] for card_id in named if card_id != card.id]

    def cells(self, card: CardDefinition) -> dict[str, str]:
        """A card as a sheet's row that gives the same card again."""
        cells = {"id": card.id}
        for column, value in {"name": card.name, **card.values}.items():
            if column in card.programs:
                cells[column] = self._text(card, column)["en"]
            elif isinstance(value, dict):
                cells |= {f"{column}_{language}": name for language, name in value.items()}
            elif value is not None and column != "picture":
                cells[column] = ", ".join(value) if isinstance(value, list) else str(value)
        return {column: cell for column, cell in cells.items() if cell}

    def needed_by(self, ids: Iterable[str]) -> tuple[list[CardDefinition], list[str]]:
        """These cards with all that their text can bring into a match, and the tags that it speaks of."""
        needed = dict.fromkeys(ids)
        tags: dict[str, None] = {}
        pending = list(needed)
        # Only these are searched, or a pack of cards that each can make any other would take quadratic time.
        others = dict(self.faces)
        while pending:
            card_id = pending.pop()
            words = self._words(self.cards[card_id])
            tags |= {str(word.value): None for category, word in words if category == "tag"}
            named = [str(word.value) for category, word in words if word.names and category != "tag"]
            for other in (*named, *self.spec.brought_by(self.faces[card_id], others)):
                others.pop(other, None)
                if other not in needed:
                    needed[other] = None
                    pending.append(other)
        return [self.cards[card_id] for card_id in sorted(needed)], sorted(tags)

    @cached_property
    def _text_columns(self) -> list[str]:
        return [column.name for column in self.spec.columns if column.kind == "text"]

    def _gather_tags(self, tags: Sequence[str]) -> dict[tuple[str, ...], Word]:
        known: dict[tuple[str, ...], Word] = {}
        for names in (*(usual.split("|") for usual in self.spec.tags), *([tag, tag] for tag in dict.fromkeys(tags))):
            if self._tag_key(names[0]) not in known:
                keys = map(self._tag_key, names[:1] if self._exact_tags else names)
                known |= dict.fromkeys(keys, Word(names[0], names[0], names[1], names=tuple(names)))
        return known

    def _tag_key(self, tag: str) -> tuple[str, ...]:
        return (tag,) if self._exact_tags else keys_of(tag)

    def _lexicon(self) -> Lexicon:
        holders: dict[Word, set[str | None]] = {word: set() for word in self._tags.values()}
        for card in self.cards.values():
            for tag in card.values.get("tags", ()):
                holders[self._tags[self._tag_key(tag)]].add(self.spec.named_as(card))
        tags = [replace(word, is_of_specials=kinds == {"special"}) for word, kinds in holders.items()]
        lexicon: dict[str, list[Word]] = {"tag": tags}
        for card in self.cards.values():
            if category := self.spec.named_as(card):
                lexicon.setdefault(category, []).append(self._word_for(card))
        return lexicon

    def _word_for(self, card: CardDefinition) -> Word:
        """Text can always name a card by its id, since another card may take its name."""
        ids = [card.id] if self.find(card.id) is card and not card.id.isdecimal() else []
        ids.append(f"#{card.id}")
        en, ko = (name if self.find(name) is card else ids[0] for name in (card.name["en"], card.name["ko"]))
        return Word(card.id, en, ko, names=tuple(dict.fromkeys((en, ko, *ids, *self._former_names(card)))))

    def _former_names(self, card: CardDefinition) -> list[str]:
        """The card's former names that no other card has taken since."""
        return [name for name in former_names(card) if keys_of(name) and self.find(name) is self.cards[card.id]]

    def _read_texts(self, cards: list[CardDefinition], cache: ParseCache | None) -> list[Problem]:
        texts = {card: {column: self._text_at(card, column) for column in self._text_columns} for card in cards}
        trees = cache.load(text for card in cards for text in texts[card].values()) if cache else {}
        known = len(trees)
        problems: list[Problem] = []
        for card in counted([card for card in cards if any(text not in trees for text in texts[card].values())]):
            for column, text in texts[card].items():
                try:
                    if text not in trees:
                        trees[text], _ = self._just_read[card, column] = self.language.read_and_print(*text)
                except UnreadableText as error:
                    problems.append(card.problem(column, error.text))
        if cache and len(trees) > known:
            cache.store(trees)
        for card in cards:
            card.programs |= {column: trees.get(text) for column, text in texts[card].items()}
        return problems

    def _keyword_problems(self, stores: bool) -> list[Problem]:
        """The cache notes which keywords have no fault, since finding out parses each."""
        cache = ParseCache(self.language, "pack keywords")
        sound = cache.load(row for row, _ in self._defined.values())
        unchecked = [(row, card) for row, card in self._defined.values() if row not in sound]
        problems = []
        for row, card in unchecked:
            if fault := self.language.keyword_fault(row):
                problems.append(Problem(fault, str(Path(card.file).with_name("pack.toml"))))
            else:
                sound[row] = None
        if stores and len(problems) < len(unchecked):
            cache.store(sound)
        return problems

    def _text_at(self, card: CardDefinition, column: str) -> tuple[str, str, tuple[str, ...], tuple[str, ...]]:
        category, context = self.spec.reading(card, column)
        return card[column], category, tuple(context), self.own_names(card)

    def _note_history_readers(self) -> None:
        """A match keeps its history only if it holds a card that asks about it, or one that can bring such a card."""
        found = {
            card_id: face
            for card_id, face in self.faces.items()
            if any(
                "history" in inner.phrase.reads for tree in self._trees(self.cards[card_id]) for inner in tree.walk()
            )
        }
        while found:
            for face in found.values():
                face.needs_history = True
            found = {
                card_id: face
                for card_id, face in self.faces.items()
                if not face.needs_history and self._brings_any(self.cards[card_id], found)
            }

    def _brings_any(self, card: CardDefinition, faces: Mapping[str, Face]) -> bool:
        is_named = any(word.value in faces for category, word in self._words(card) if word.names and category != "tag")
        return is_named or any(self.spec.brought_by(self.faces[card.id], faces))

    def _lost_names(self, card: CardDefinition) -> list[Problem]:
        """Text that names a card which a later pack has replaced by one of another type."""
        lost = [name for tree in self._trees(card) for name in self.language.unknown_names(tree)]
        return [must_keep_type(self.cards[name], card) for name in lost]

    def _text(self, card: CardDefinition, column: str) -> Text:
        if (card, column) not in self._printed:
            tree, (read, english) = card.programs[column], self._just_read.pop((card, column), (None, ""))
            self._printed[card, column] = (
                bilingual(english, self.language.printer.print(tree, "ko"))
                if tree and tree is read
                else self.language.print(tree)
            )
        return self._printed[card, column]

    def _trees(self, card: CardDefinition) -> list[Tree]:
        return [tree for tree in card.programs.values() if tree]

    def _words(self, card: CardDefinition) -> list[tuple[str, Word]]:
        if card.id not in self._words_of:
            self._words_of[card.id] = [word for tree in self._trees(card) for word in self.language.words_in(tree)]
        return self._words_of[card.id]

    def _keywords(self, card: CardDefinition) -> list[Keyword]:
        keywords = self.glossed(card)
        for other in self.named_by(card):
            if text := [self._text(other, column) for column, tree in other.programs.items() if tree]:
                keywords.append({"name": other.name, "text": joined(text, "\n"), "rule": ""})
        return keywords


def _said(tree: Tree) -> Iterator[Tree]:
    """The phrases that a text prints, without its keywords' meanings."""
    pending = [tree]
    while pending:
        inner = pending.pop()
        yield inner
        parts = (part for slot, part in reversed(inner.parts) if slot not in inner.phrase.hidden_slots)
        pending += [part for part in parts if isinstance(part, Tree)]
