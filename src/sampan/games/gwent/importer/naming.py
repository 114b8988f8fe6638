"""The names of a pack's cards: one for each in the sheet, and the further ones that published text calls them by."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count

from sampan.cards.language.card_language import CardLanguage
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, Word
from sampan.cards.language.tokens import folded
from sampan.games.gwent.importer.rows import Candidate
from sampan.i18n.text import LANGUAGES, Text, clipped, localized


def name_uniquely(candidates: Sequence[Candidate]) -> None:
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
    for candidate in sorted(candidates, key=lambda each: (each.card is None, _is_for_no_deck(each))):
        names = {f"name_{language}": _free_name(candidate, candidate.name[language], taken) for language in LANGUAGES}
        candidate.cells |= names
        taken |= set(map(folded, names.values())) - {""}


def _is_for_no_deck(candidate: Candidate) -> bool:
    return candidate.cells["color"] == "token" and candidate.cells["type"] != "stratagem"


def _free_name(candidate: Candidate, name: str, taken: set[str]) -> str:
    mark = candidate.cells["type"] if candidate.card is None else candidate.cells["color"]
    suffixes = chain(("", f" ({mark})"), (f" ({mark} {number})" for number in count(2)))
    own_id = folded(candidate.cells["id"])
    return next(name + each for each in suffixes if (key := folded(name + each)) == own_id or key not in taken)


def with_aliases(language: CardLanguage, published: Mapping[str, Text], shortens: bool) -> CardLanguage:
    """The language in which each card, by its id, also has its published names.

    Published text may drop a name's colon. If it `shortens`, it may also drop all that comes before that.
    """
    taken = {folded(names[each]) for names in published.values() for each in LANGUAGES}

    def aliased(word: Word) -> Word:
        names = [published[str(word.value)][each] for each in LANGUAGES if word.value in published]
        short = [name.replace(":", "") for name in names]
        short += [name.rpartition(":")[2].strip() for name in names if shortens]
        return replace(
            word, names=(*word.names, *names, *(name for name in short if name and folded(name) not in taken))
        )

    lexicon = {
        category: words if category == "tag" else [aliased(word) for word in words]
        for category, words in language.lexicon.items()
        if category not in KEYWORD_SLOTS
    }
    return CardLanguage(language.table, lexicon, is_strict=True)


def short_names(name: str, taken: Collection[str]) -> list[str]:
    """What a card's own text may call it, unless that is another card or a tag."""
    short = (name.partition(":")[0], name.removeprefix("The "), re.split("[ :]", name.removeprefix("The "))[0])
    return [each for each in short if folded(each) not in taken]
