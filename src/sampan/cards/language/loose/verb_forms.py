"""Korean verbs as typed, in the forms that wordings use. Any verb's ending is found by rule, with no dictionary."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sampan.cards.language.synonyms import Verbs
from sampan.i18n.korean import final_of, infinitives, is_syllable, stem_guesses, with_ending, with_final

# An effect is matched in its plain form whatever follows it, and a mark after that gives the form that was typed.
FORM_MARKS = {"and": "\ue000", "then": "\ue001", "can": "\ue002", "that": "\ue003"}
AND, _THEN, CAN, _THAT = FORM_MARKS.values()
# Endings are written after a stem as in `with_ending`. For each use of a verb: the endings with which it is typed,
# and those with which a wording may have it.
_STATEMENT = (
    "ㄴ다 다 ㅂ니다 ㅁ 어요 어 으세요 으십시오 기 게된다 게됩니다 게됨 게돼요 어야한다 어야합니다 어야함 어야해요"
)
_FAVOUR = "어야만한다 도록한다 도록합니다 는것으로한다 어준다 어줍니다 어줌 어줘요 어버린다 어버립니다 어버림 어버려요"
_EVENT = "ㄹ때 ㄹ때마다 ㄹ때는 ㄹ땐 ㄹ때에 ㄹ시 ㄹ시에 었을때 었을때마다 었을시 는순간 는즉시 는때 자마자 었을때에"
_IF = "으면 ㄴ다면 다면 ㄹ경우 ㄹ경우에 ㄹ경우에는 는경우 는경우에 는경우에는 게되면"
_USES = {
    "statement": (f"{_STATEMENT} {_FAVOUR}", "ㄴ다 다"),
    "and": ("고 고요 으며 으면서 어주고 지만", f"고 으며 ㄴ다{AND} 다{AND}"),
    "by": ("어 어서", "어"),
    "then": ("ㄴ후 ㄴ뒤 ㄴ다음 ㄴ후에 ㄴ뒤에 ㄴ다음에 ㄴ이후 ㄴ직후 고나서 고난뒤 고난후", f"ㄴ후 ㄴ다{_THEN}후"),
    "or": ("거나", "거나 ㄴ다.또는"),
    "event": (_EVENT, "ㄹ때 ㄹ때마다"),
    "if": (_IF, "으면 ㄴ다면 다면 ㄹ경우 는경우 ㄹ때 ㄹ때마다"),
    "past": ("었다면 었으면 었을경우 었을경우에 ㄴ경우 ㄴ경우에 ㄴ경우에는", "었다면 었으면 ㄴ경우 ㄴ적이있다면"),
    "not past": ("지않았다면 지않았으면 지않았을경우 지않은경우", "지않았다면 ㄴ적이없다면"),
    "unless": ("지않으면 지않는다면 지않는한 지않는동안 지않을경우 지않을때 지못하면", "지않으면 지않는다면 지않다면"),
    "may": ("어도된다 어도됩니다 어도됨 어도좋다", f"ㄹ수있다 ㄴ다{CAN}수있다"),
    "for": ("는대가로", f"ㄴ다{_THAT}대가로"),
    "make": ("게한다 게합니다 게함 게해요 게만든다 게만듭니다 게만듦", "게한다"),
    "would": (
        "으려하면 으려한다면 으려할경우 으려할때 으려고하면 으려고할때 게되면 게될때 게될경우 ㄹ상황이면",
        "으려하면 게되면",
    ),
    "while": ("는동안 는동안에 는동안에는 는동안은 는한 ㄴ한 ㄴ동안", "는동안"),
    "before": ("기전 기전에 기직전 기직전에", "기전에"),
    "cannot": (
        "ㄹ수없다 ㄹ수없습니다 ㄹ수없음 ㄹ수없어요 ㄹ수없게된다 지못한다 지못합니다 지못함 지못해요 "
        "지않는다 지않습니다 지않음 지않아요 ㄹ수없게됩니다 ㄹ수없게한다 ㄹ수없게합니다 ㄹ수없게만든다 "
        "ㄹ수없게만듭니다 "
        "지못하게한다 지못하게합니다 지못하게해요 지못하게함 지못하게만든다 지못하게만듭니다",
        "ㄹ수없다 지못한다 지않는다",
    ),
    "cannot and": (
        "ㄹ수없고 ㄹ수없지만 지못하지만 ㄹ수없으며 지못하고 지못하며 지않고 지않으며",
        f"ㄹ수없다{AND} 지못한다{AND} 지않는다{AND}",
    ),
    "can": ("ㄹ수", f"ㄹ수 ㄴ다{CAN}수"),
    "not": ("지", "지"),
    "did": ("ㄴ", "ㄴ"),
    "does": ("는", "는"),
    "will": ("ㄹ", "ㄹ"),
}
# What a use may also be read as, at a cost. "파괴되었을 경우" is a condition where one can stand, and else a trigger.
_ALSO = {"past": [("if", 1)], "event": [("would", 1), ("if", 3)], "if": [("would", 1)]}
# With other verbs, "A해서 B" may make A a payment for B, which "A하고 B" does not.
_STEPS = (
    "선택하",
    "고르",
    "지정하",
    "굴리",
    "던지",
    "되돌리",
    "보",
    "확인하",
    "공개하",
    "찾",
    "생성하",
    "뽑",
    "소환하",
    "복사하",
    "이동하",
)
_PAYMENTS = ("버리", "파괴하", "희생하", "희생시키", "지불하", "소모하", "소비하", "리타이어시키", "바치", "자폭하")
_STATES = ("있", "없", "아니", "조종하", "지배하", "보유하", "존재하", "많", "적", "높", "낮")
# With these verbs, "…한 후" may be a trigger. With others, it could be an effect that lacks its timing.
_EVENTS = ("사용하", "쓰", "내", "받", "입", "출격하", "이동하", "되")
# For a use of one of some verbs, a further use and its cost.
_ALSO_FOR = (
    ("by", _STEPS, "and", 1),
    ("by", _PAYMENTS, "for", 1),
    ("while", _STATES, "if", 0),
    ("then", _EVENTS, "event", 2),
)
# A noun does the work of a verb before these, as in "파괴 후" and "공격 불가".
_AFTER_NOUN = (
    ("statement", re.compile(r"(?:임|이?요|입니다)?(?=\s*(?:[.):\n\"]|$|, [^,.]*면 ))")),
    ("and", re.compile(r"\s*(?:및|그리고|\+(?= )|&)| 하고|(?=\s*,)")),
    ("then", re.compile(r"\s*(?:후|뒤|이후|직후)에?(?![가-힣])")),
    ("event", re.compile(r"\s*(?:시|때|땐)(?:에는|에|마다)?(?![가-힣])")),
    ("before", re.compile(r"\s*(?:직전|전)에?(?![가-힣])")),
    (
        "cannot",
        re.compile(
            r"[이가]?\s*(?:불가능?|금지)(?:하다|합니다|함)?(?![가-힣])"
            r"|\s*(?:못|안)\s*(?:하게\s*)?(?:함|됨|한다|합니다|해요|돼요)"
        ),
    ),
    ("may", re.compile(r"[이가]?\s*가능(?:하다|합니다|함|해요)?(?![가-힣])")),
    ("or", re.compile(r"\s*(?:또는|혹은|or)(?![가-힣])")),
)
# Text may go on from these without a space.
_RUN_ON = ("event", "and", "if", "then", "for", "can", "not")
# "안 받음" and "못 움직임", and the use that each use has with those.
_NEGATION = re.compile(r"(?<![가-힣])[안못] ?([가-힣]{0,3})$")
_NEGATED = {"statement": "cannot", "and": "cannot and", "past": "not past", "if": "unless"}
# "적 처치 시" is about killing an enemy, and never about its being killed.
_ONLY_ACTIVE = ("처치", "격파", "킬")
# The verbs that "공격력 +1" and "적 하나에게 2 피해" leave out, with their costs.
_LIGHT_VERBS = (("얻", 2), ("주", 3))
_LONGEST_ENDING = 8
_LONGEST_STEM = 7


class Reading(NamedTuple):
    """Words that may be read in place of the characters from `start` to `end`."""

    start: int
    end: int
    words: str
    cost: int
    is_verb: bool = False


def verb_table(groups: Iterable[Verbs]) -> dict[str, list[str]]:
    """For each stem, the others that it may be read as."""
    table: defaultdict[str, list[str]] = defaultdict(list)
    for typed, readings in groups:
        for stem in typed.split("|"):
            table[stem] += [other for other in readings.split("|") if other != stem]
    return dict(table)


@lru_cache(maxsize=4096)
def typed_forms(stem: str) -> Mapping[str, Sequence[str]]:
    """The uses that each form of a stem has."""
    forms: defaultdict[str, list[str]] = defaultdict(list)
    for use, (typed, _) in _USES.items():
        for ending in typed.split():
            for form in _inflected(stem, ending):
                forms[form].append(use)
    return dict(forms)


def _inflected(stem: str, ending: str) -> list[str]:
    if ending[0] == "어":
        return [form + ending[1:] for form in infinitives(stem)]
    if ending[0] == "었":
        return [with_final(form, "ㅆ") + ending[1:] for form in infinitives(stem)]
    # This begins as the plain ending ㄴ다 does, which takes another shape after a consonant.
    return [with_ending(stem, "ㄴ") + ending[1:] if ending.startswith("ㄴ다음") else with_ending(stem, ending)]


@lru_cache(maxsize=4096)
def _wording_forms(stem: str, use: str) -> Sequence[str]:
    return [form for ending in _USES[use][1].split() for form in _inflected(stem, ending)]


def verb_readings(text: str, synonyms: Mapping[str, Sequence[str]]) -> Iterator[Reading]:
    # Spacing is free, so verbs are looked for in the text without its spaces.
    places = [at for at, char in enumerate(text) if char != " "]
    packed = text.replace(" ", "")
    for start, stem, end, use in _verbs_in(text, packed, places):
        whole = packed[max(0, start - _LONGEST_STEM) : start] + stem
        for more, words, cost in _readings(whole, len(stem), use, synonyms):
            yield Reading(places[start - more], end, words, cost, True)
        if use in _NEGATED and (negation := _NEGATION.search(text, max(0, places[start] - 5), places[start])):
            for more, words, cost in _readings(whole, len(stem), _NEGATED[use], synonyms):
                yield Reading(negation.start(), end, text[negation.start(1) : places[start - more]] + words, cost, True)
    for at, char in enumerate(packed, 1):
        after = places[at - 1] + 1
        for use, marker in _AFTER_NOUN if is_syllable(char) or char.isdecimal() or char == ")" else ():
            if found := marker.match(text, after):
                for back, words, cost in _noun_readings(packed[max(0, at - _LONGEST_STEM) : at], use, synonyms):
                    yield Reading(places[at - back] if back else after, found.end(), words, cost, True)


def _verbs_in(text: str, packed: str, places: Sequence[int]) -> Iterator[tuple[int, str, int, str]]:
    """All that may be a verb: where its stem's end starts in `packed`, that end, where it ends in `text`, its use."""
    for at, char in enumerate(packed):
        for start, stem in stem_guesses(packed, at) if is_syllable(char) else ():
            forms = typed_forms(stem)
            for last in range(at, min(at + _LONGEST_ENDING, len(packed))):
                end = places[last] + 1
                is_word_end = end == len(text) or not is_syllable(text[end])
                for use in forms.get(packed[start : last + 1], ()):
                    if is_word_end or use in _RUN_ON:
                        yield start, stem, end, use


def _readings(whole: str, size: int, use: str, synonyms: Mapping[str, Sequence[str]]) -> Iterator[tuple[int, str, int]]:
    """For a verb whose stem is the last `size` syllables of `whole`, or more: how many more, its words, their cost."""
    uses = [(use, 0), *_ALSO.get(use, ())]
    uses += [(other, cost) for typed, stems, other, cost in _ALSO_FOR if use == typed and whole.endswith(stems)]
    for length, stem, cost in ((size, whole[-size:], 0), *_other_stems(whole, use, synonyms)):
        for each, more in uses if length >= size else ():
            yield from ((length - size, form, cost + more) for form in _wording_forms(stem, each))


def _other_stems(whole: str, use: str, synonyms: Mapping[str, Sequence[str]]) -> Iterator[tuple[int, str, int]]:
    """How many of the last syllables another stem replaces, that stem, and its cost."""
    for length in range(1, len(whole) + 1):
        yield from ((length, other, 1) for other in synonyms.get(whole[-length:], ()))
    # In a trigger, "리타이어시키면" and "리타이어하면" are different events.
    if use not in ("event", "if", "past", "would", "before", "did", "does", "will"):
        if whole.endswith("시키"):
            yield 2, "하", 1
        elif whole.endswith("하"):
            yield 1, "시키", 1


def _noun_readings(noun: str, use: str, synonyms: Mapping[str, Sequence[str]]) -> Iterator[tuple[int, str, int]]:
    """A noun with the verb that it lacks: how many of its syllables are replaced, the words, and their cost."""
    is_korean = is_syllable(noun[-1])
    if is_korean and (noun[-1] == "다" or final_of(noun[-1]) == "ㅆ"):
        return
    for verb in ("하", "되") if is_korean else ():
        if verb == "하" or not noun.endswith(_ONLY_ACTIVE):
            yield from ((more, words, 1 + cost) for more, words, cost in _readings(noun + verb, 1, use, synonyms))
    for verb, cost in _LIGHT_VERBS if use in ("statement", "and", "then", "or") else ():
        yield from ((0, form, cost) for form in _wording_forms(verb, use))
