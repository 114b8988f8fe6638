"""A Korean wording as its arguments and its verb. Particles mark the arguments, so they may come in any order."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from sampan.cards.language.wording import variants

_GROUP = re.compile(r"<([^<>]*)>")
_WORD = re.compile(r"(?:<[^<>]*>|[^\s<>])+")
_MARKED = re.compile(
    r"(?:을/를|이/가|은/는|\(으\)로|.에게|.에게?서|부터|.에|만큼|동안|까지|.[을를로]|상대[가는]|내가|력이)$"
)
_QUANTITY = re.compile(r"\{(?:n|count|amount|signed)(?:@\w+)?(?::number)?\}(?:만큼|개|장|번|칸)?$")
_ALONE = re.compile(r"\{(?:duration|condition@test|since)\}$|모두$|완전히$")
_COUNTER = re.compile("[개장번칸]$")
# These belong with the word before, as in "덱에 있는".
_GOES_ON = ("있는", "인접한", "적용된", "대한", "든", "맞닿은", "인한", "받는", "받을")
# An argument belongs to the first verb after it, so none may cross another verb or a mark.
_ENDS_ARGUMENTS = re.compile(r'(?:[고아어여해면때]|:(?:and|then|that|when|can)\})$|[.,"]|:$')
_OBJECT = re.compile(r"(.*?)(?:을/를|[을를]|<을/를[^<>]*>)$")
_NUMBERED_OBJECT = re.compile(
    r"(.+) (\{(?:n|count|amount|signed)[^{}]*\}(?:[개장]| ?<[^<>]*>| [개장])?)(?:을/를|[을를])$"
)
_CARD = re.compile(r"(\{(target|watched|pronoun|tested)(?:@\w+)?(?::\w+)?\})(.*)")
_ROLES = {"은/는": "subject", "이/가": "subject", "을/를": "object", "에게": "object"}
_MOST_ARGUMENTS = 5


class Clause(NamedTuple):
    arguments: tuple[str, ...]
    verb: str
    # A slot that is left out, and its part in the clause: "subject", "object" or "owner".
    unsaid: tuple[str, str] | None = None


@cache
def clauses_of(wording: str, is_effect: bool) -> list[Clause]:
    """A wording's arguments and verb, in each way of placing its number, in the passive, and without its card."""
    said = [
        form
        for each in _without_spaced_groups(wording)
        if (clause := _split(each))
        for placed in (clause, *_with_number_moved(clause))
        for form in (placed, *(_passive(placed) if is_effect else ()))
    ]
    return list(dict.fromkeys([*said, *(shorter for clause in said for shorter in _without_card(clause))]))


def _without_spaced_groups(wording: str) -> Iterator[str]:
    """The wording once for each choice in its groups of several words, except in a last group, which is the verb's."""
    parts = _GROUP.split(wording)
    last = len(parts) - 2 if not parts[-1] else -1
    choices = [
        [part] if at % 2 == 0 else part.split("|") if re.search("[ {]", part) and at != last else [f"<{part}>"]
        for at, part in enumerate(parts)
    ]
    return ("".join(choice) for choice in product(*choices))


def _split(wording: str) -> Clause | None:
    words = _WORD.findall(wording)
    usual = [next((each for each in variants(word) if each), "") for word in words]
    arguments: list[str] = []
    start = 0
    for at, word in enumerate(usual[:-1]):
        if _ENDS_ARGUMENTS.search(word) and not (at == start and _ALONE.match(word)):
            break
        is_quantity = _QUANTITY.match(usual[start]) and not _COUNTER.match(usual[at + 1]) and at - start < 2
        is_last = (
            _MARKED.search(word)
            or (at == start and _ALONE.match(word))
            or (is_quantity and (at == start or _COUNTER.match(word)))
        )
        if (is_last and not usual[at + 1].startswith(_GOES_ON)) or (is_last and at + 2 == len(words)):
            arguments.append(" ".join(words[start : at + 1]))
            start = at + 1
    return Clause(tuple(arguments), " ".join(words[start:])) if 0 < len(arguments) <= _MOST_ARGUMENTS else None


def _with_number_moved(clause: Clause) -> Iterator[Clause]:
    """ "피해를 2", "피해 2를" and "2의 피해를" say the same."""
    arguments = clause.arguments
    numbers = [each for each in arguments if _QUANTITY.match(variants(each.split(" ")[0])[0])]
    for argument in arguments:
        others = tuple(each for each in arguments if each != argument)
        if found := _NUMBERED_OBJECT.match(argument):
            yield clause._replace(arguments=(*others, f"{found[1]}을/를", found[2]))
            yield clause._replace(arguments=(*others, f"{found[2]}<|의> {found[1]}을/를"))
        elif (found := _OBJECT.match(argument)) and len(numbers) == 1 and not _is_card(found[1]):
            others = tuple(each for each in others if each != numbers[0])
            yield clause._replace(arguments=(*others, f"{found[1]} {numbers[0]}을/를"))
            if not _CARD.match(argument):
                yield clause._replace(arguments=(*others, f"{numbers[0]}<|의> {found[1]}을/를"))


def _is_card(words: str) -> bool:
    found = _CARD.match(words)
    return found is not None and not found[3]


def _passive(clause: Clause) -> Iterator[Clause]:
    """ "이 유닛이 파괴된다" for "이 유닛을 파괴한다"."""
    verbs = [each.removesuffix("한다") + "된다" for each in variants(clause.verb) if re.fullmatch(r"\w+한다", each)]
    objects = [found for each in clause.arguments if (found := _OBJECT.match(each))]
    if verbs and len(objects) == 1 and _CARD.match(objects[0][0]):
        arguments = tuple(f"{objects[0][1]}이/가" if each == objects[0][0] else each for each in clause.arguments)
        yield Clause(arguments, f"<{'|'.join(verbs)}>")


def _without_card(clause: Clause) -> Iterator[Clause]:
    cards = [found for each in clause.arguments if (found := _CARD.match(each))]
    for found in cards[:1]:
        others = tuple(each for each in clause.arguments if each != found[0])
        if role := _ROLES.get(variants(found[3])[0]):
            yield Clause(others, clause.verb, (found[2], role))
        elif found[3].startswith("의 "):
            yield Clause((*others, found[3].removeprefix("의 ")), clause.verb, (found[2], "owner"))
