"""Reading the text of one set of cards as the first release did."""

import re
from collections.abc import Iterable, Mapping, Sequence

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.phrase_table import stored_name
from sampan.cards.language.wording import Slot, accepted
from sampan.cards.programs.first_grammar.grammar import Node, grammar_of, new_node
from sampan.cards.programs.first_grammar.matcher import readings_of
from sampan.cards.programs.first_grammar.tokens import Token, folded, keys_of, plain, sentence_splits, tokens_of
from sampan.cards.programs.program import Part, Program, bad_program
from sampan.cards.programs.signature import kept_signature, kind_of, place_of
from sampan.engine.phrase import Phrase
from sampan.i18n.text import clipped

_NO_ABILITY = {"", "-", "noability", "none", "없음", "능력없음"}
# What the first release called the categories that a package's wordings may name today.
_CATEGORIES = {"simple_measure": "yardstick", "threshold": "gauge", "ambush_reaction": "spring", "in_pile": "held"}
_CATEGORIES |= {"off_board": "loose", "pile_selector": "some", "target_list": "several", "automatic_selector": "auto"}
_CATEGORIES |= {"holder": "whose", "paid_effect": "deed", "action_type": "deed", "rule_modifier": "bend"}
_HANGUL = re.compile("[가-힣]")


class FirstReader:
    """A later card replaces an earlier one of the same id, and takes over a name that they share."""

    def __init__(self, spec: GameSpec, cards: Iterable[CardDefinition], more_tags: Iterable[str] = ()) -> None:
        self._spec = spec
        self._signature = kept_signature(spec.table, spec.family, 1)
        self._english = grammar_of(spec.family, "en")
        self._plugins: dict[str, Node] = {}
        for phrase in spec.table.plugin_phrases:
            self._add_plugin(phrase)
        by_id = {card.id: card for card in cards}
        own_tags = [*more_tags, *(tag for card in by_id.values() for tag in card.values.get("tags", ()))]
        self._tags: dict[tuple[str, ...], tuple[str, ...]] = {}
        for names in (
            *(tuple(tag.split("|")) for tag in self._english.usual_tags),
            *zip(own_tags, own_tags, strict=True),
        ):
            if keys_of(names[0]) not in self._tags:
                self._tags |= dict.fromkeys(map(keys_of, names), names)
        self._names = {"tag": new_node()}
        for names in dict.fromkeys(self._tags.values()):
            if not any(map(self._means_something_else, names)):
                _add_word(self._names["tag"], names[0], names)
        self._add_cards(list(by_id.values()))

    @property
    def tags(self) -> list[str]:
        """Every tag that a program may name."""
        return list(dict.fromkeys(names[0] for names in self._tags.values()))

    def tag(self, spelling: str) -> str:
        """The name by which programs know one of the cards' tags."""
        return self._tags[keys_of(spelling)][0]

    def read(self, card: CardDefinition, column: str) -> Program | None:
        """The program of a card's text, with its references unchecked; None for no ability."""
        text = plain(card[column])
        if "".join(text.casefold().split()).rstrip(".") in _NO_ABILITY:
            return None
        own = new_node()
        _add_word(own, 0, (card.name["en"], card.name["ko"]))
        category = self._signature["places"].get(place_of(self._spec, card, column), ("",))[0]
        for language in ("ko", "en") if _HANGUL.search(text) else ("en",):
            for tokens in sentence_splits(tokens_of(text)):
                match self._readings(language, {**self._names, "own_name": own}, category, text, tokens):
                    case [Program() as program]:
                        return program
                    case [_, _, *_]:
                        en, ko = "“{text}” can be read in two ways.", "“{text}”은/는 두 가지로 읽힙니다."
                        raise bad_program(en, ko, text=clipped(text))
        en = "Cannot read “{text}”. If a package added its phrases, install that."
        raise bad_program(
            en, "“{text}”을/를 읽을 수 없습니다. 패키지가 추가한 표현이라면 설치해 주세요.", text=clipped(text)
        )

    def _readings(
        self, language: str, names: Mapping[str, Node], category: str, text: str, tokens: Sequence[Token]
    ) -> list[Part]:
        grammar = grammar_of(self._spec.family, language)

        def roots(symbol: str) -> list[Node]:
            inner = symbol.partition(":")[0]
            found = [names.get(inner) or grammar.roots.get(symbol)]
            if self._plugins and language == "en":
                found += map(self._plugins.get, grammar.includes.get(inner, [inner]))
            return [root for root in found if root]

        return readings_of(grammar, roots, category, text, tokens)

    def _means_something_else(self, tag: str) -> bool:
        """A tag such as Enemy or Gold stays on its cards, but in text the word keeps its usual sense."""
        name = plain(tag)
        # No usual tag does, so a record in English never needs the Korean grammar for them.
        if any(name in usual.split("|") for usual in self._english.usual_tags):
            return False
        language, noun = ("ko", "유닛") if _HANGUL.search(name) else ("en", "unit")
        for text in (name, f"{name} {noun}"):
            found = self._readings(language, {}, "noun", text, tokens_of(text))
            if found and (self._english.penalty(found[0]) <= 0 or name.casefold() in self._english.reserved):
                return True
        return False

    def _add_cards(self, cards: Sequence[CardDefinition]) -> None:
        owners = {folded(name): card for card in cards for name in (card.name["en"], card.name["ko"])}
        owners |= {folded(card.id): card for card in cards if folded(card.id) not in owners}
        for card in sorted(cards, key=lambda card: card.id):
            if category := self._signature["named_as"].get(kind_of(self._spec, card)):
                names = [card.name["en"], card.name["ko"], *([] if card.id.isdecimal() else [card.id])]
                spellings = dict.fromkeys([*(name for name in names if owners[folded(name)] is card), f"#{card.id}"])
                _add_word(self._names.setdefault(category, new_node()), card.id, spellings)

    def _add_plugin(self, phrase: type[Phrase]) -> None:
        """Add the English wordings of an installed package's phrase."""
        implied = {}
        for slot, english in phrase.implied.items():
            text = plain(english.replace("@usual", self._english.usual_noun))
            for value in self._readings("en", {}, Slot(slot).category, text, tokens_of(text)):
                implied[slot] = {"value": value}
        for pieces in (pieces for wording in phrase.en for pieces in accepted(wording, "")):
            node = self._plugins.setdefault(phrase.category, new_node())
            slots: dict[str, int] = {}
            for piece in pieces:
                if isinstance(piece, Slot):
                    slots[piece.name] = len(slots)
                    node = node.slots.setdefault(f"{_CATEGORIES.get(piece.category, piece.category)}:", new_node())
                else:
                    node = node.after(keys_of(piece))
            node.endings.append((["phrase", stored_name(phrase), {**implied, **slots}], ""))


def _add_word(root: Node, value: Part, spellings: Iterable[str]) -> None:
    for spelling in spellings:
        root.after(keys_of(spelling)).endings.append(({"value": value}, folded(spelling)))
