"""Korean particles and verb endings."""

import re
from functools import lru_cache

_FIRST_SYLLABLE = 0xAC00
_LAST_SYLLABLE = 0xD7A3
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
# A stem's last vowel, and what it becomes with 아 or 어.
_CONTRACTIONS = {"ㅣ": "ㅕ", "ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅚ": "ㅙ", "ㅡ": "ㅓ"}
_UNCONTRACTED = {joined: vowel for vowel, joined in _CONTRACTIONS.items()}
# Endings that begin with a consonant alone, as they are after a stem that ends in one.
_AFTER_CONSONANT = {"ㄴ다": "는다", "ㅂ": "습", "ㄴ": "은", "ㄹ": "을", "ㅁ": "음"}

# As written in a wording: (after a consonant, after a vowel).
PARTICLES = {
    "이면/면": ("이면", "면"),
    "이나/나": ("이나", "나"),
    "을/를": ("을", "를"),
    "이/가": ("이", "가"),
    "은/는": ("은", "는"),
    "와/과": ("과", "와"),
    "(으)로": ("으로", "로"),
}
PARTICLE = re.compile("|".join(map(re.escape, PARTICLES)))

_DIGIT_SOUNDS = "영일이삼사오육칠팔구"
_LETTER_SOUNDS = {"l": "엘", "m": "엠", "n": "엔", "r": "알"}
_LATIN_ENDINGS = (
    (re.compile(r"le?$"), "엘"),
    (re.compile(r"(m|me|mb|n|ne|ng|ck|[^aeiou][aeiou][kpt])$"), "엔"),
)
# These stems end in ㄹ, which the plain form drops.
_RIEUL_STEMS = {"만든": "만들", "건": "걸", "민": "밀", "끈": "끌", "줄어든": "줄어들"}
_ENDINGS = {
    "and": ("고", "으며"),
    "then": ("ㄴ",),
    "can": ("ㄹ",),
    "that": ("는",),
    "time": ("ㄹ 때",),
    "when": ("으면", "ㄹ 때", "ㄹ 때마다", "ㄹ 경우"),
}
# Of a condition such as 있다면: 있고, 있거나, 있지 않다면 and 있다.
CONDITION_FORMS = ("also", "either", "unless", "plain")
_COPULA = re.compile(r"(이면/면|(?<!아니)이?라면|이면|^면)$")


def is_syllable(char: str) -> bool:
    return _FIRST_SYLLABLE <= ord(char) <= _LAST_SYLLABLE


def final_of(syllable: str) -> str:
    """A syllable's last consonant, or "" if it ends in a vowel."""
    return _FINALS[(ord(syllable) - _FIRST_SYLLABLE) % len(_FINALS)]


def with_final(word: str, final: str) -> str:
    return word[:-1] + chr(ord(word[-1]) - _FINALS.index(final_of(word[-1])) + _FINALS.index(final))


def _vowel(syllable: str) -> str:
    return _VOWELS[(ord(syllable) - _FIRST_SYLLABLE) // len(_FINALS) % len(_VOWELS)]


def _with_vowel(word: str, vowel: str) -> str:
    return word[:-1] + chr(ord(word[-1]) + (_VOWELS.index(vowel) - _VOWELS.index(_vowel(word[-1]))) * len(_FINALS))


def with_ending(stem: str, ending: str) -> str:
    """A verb's form. The ending may begin with ㄴ, ㄹ, ㅁ, ㅂ or 으, which take their shape from the stem."""
    final = final_of(stem[-1])
    if final not in ("", "ㄹ"):
        start = next((start for start in _AFTER_CONSONANT if ending.startswith(start)), "")
        return stem + _AFTER_CONSONANT.get(start, "") + ending.removeprefix(start)
    ending = ending.removeprefix("으")
    if ending[0] in _FINALS:
        return with_final(stem, "ㄻ" if final and ending[0] == "ㅁ" else ending[0]) + ending[1:]
    return (with_final(stem, "") if ending[0] in "는세십" else stem) + ending


def infinitives(stem: str) -> list[str]:
    """A stem with 아 or 어, contracted and not: 줘 and 주어."""
    last, vowel = stem[-1], _vowel(stem[-1])
    full = stem + ("아" if vowel in "ㅏㅗ" else "어")
    if final_of(last):
        return [full]
    if last == "하":
        return [stem[:-1] + "해", stem + "여"]
    if last == "르" and len(stem) > 1:
        return [with_final(stem[:-1], "ㄹ") + ("라" if _vowel(stem[-2]) in "ㅏㅗ" else "러")]
    return [_with_vowel(stem, _CONTRACTIONS.get(vowel, vowel)), full]


def stem_guesses(text: str, at: int) -> list[tuple[int, str]]:
    """If the syllable at `at` were the last of a verb's stem: where the stem's changed part starts, and that part."""
    syllable = text[at]
    final, bare = final_of(syllable), with_final(syllable, "")
    stems = [syllable]
    if final in ("", "ㄴ", "ㄹ", "ㅁ", "ㅂ", "ㄻ", "ㅆ"):
        stems += [bare, with_final(bare, "ㄹ")]
    if final in ("", "ㅆ"):
        stems.append("하" if bare == "해" else _with_vowel(bare, _UNCONTRACTED.get(_vowel(bare), _vowel(bare))))
    guesses = [(at, stem) for stem in dict.fromkeys(stems)]
    if bare in "라러" and at and is_syllable(text[at - 1]) and final_of(text[at - 1]) == "ㄹ":
        guesses.append((at - 1, with_final(text[at - 1], "") + "르"))
    return guesses


def _last_sound(text: str) -> str:
    """A syllable that ends as `text` does when it is read aloud."""
    words = re.findall(r"[^\W_]+", text)
    word = words[-1] if words else "아"
    last = word[-1]
    if is_syllable(last):
        return last
    if last.isdecimal():
        return _DIGIT_SOUNDS[int(last)]
    if last.isupper():
        return _LETTER_SOUNDS.get(last.lower(), "아")
    return next((sound for ending, sound in _LATIN_ENDINGS if ending.search(word)), "아")


def particle_after(text: str, particle: str) -> str:
    after_consonant, after_vowel = PARTICLES[particle]
    final = final_of(_last_sound(text))
    return after_vowel if not final or (final == "ㄹ" and particle == "(으)로") else after_consonant


@lru_cache(maxsize=8192)
def choose_particles(text: str, before: str = "") -> str:
    """Settle each particle pair in `text`, which follows `before`."""
    return PARTICLE.sub(lambda found: particle_after(before + text[: found.start()], found[0]), text)


def plain_stem(plain: str) -> str | None:
    """The stem of a verb in its plain form, such as 주 of 준다. None for any other word."""
    if plain.endswith("는다"):
        return plain[:-2]
    if len(plain) < 2 or plain[-1] != "다" or not is_syllable(plain[-2]) or final_of(plain[-2]) != "ㄴ":
        return None
    head, space, verb = plain[:-1].rpartition(" ")
    return head + space + _RIEUL_STEMS.get(verb, with_final(verb, ""))


def conjugate(plain: str, form: str) -> list[str]:
    """Inflect a clause that ends in a plain verb (준다). The first result is the one to print.

    The forms are `and` (주고), `then` (준), `can` (줄), `when` (주면), `time` (줄 때) and `that` (주는). Any other
    clause stays as it is. The forms in CONDITION_FORMS inflect a condition instead.
    """
    if form in CONDITION_FORMS:
        return _as_condition(plain, form)
    stem = plain_stem(plain)
    if stem is None:
        return [plain]
    return [with_ending(stem, ending) for ending in _ENDINGS[form]]


def _as_condition(clause: str, form: str) -> list[str]:
    """Only a condition that ends in 면 has other forms."""
    if found := _COPULA.search(clause):
        endings = {
            "also": ("이고", "고", "이며"),
            "either": ("이거나", "거나"),
            "unless": ("이/가 아니라면", "이 아니라면", "가 아니라면"),
            "plain": ("이다", "다"),
        }
        return [clause[: found.start()] + ending for ending in endings[form]]
    if not clause.endswith("면"):
        return []
    plain = clause.removesuffix("면") if clause.endswith("다면") else re.sub("(라면|으면|면)$", "다", clause)
    stem = plain_stem(plain) or plain[:-1]
    if form == "unless":
        return [*_negated(plain, stem), stem + "지 않다면"]
    return [{"also": stem + "고", "either": stem + "거나", "plain": plain}[form]]


def _negated(plain: str, stem: str) -> list[str]:
    """지 않다면 suits only an adjective, and no past tense."""
    if plain_stem(plain):
        return [stem + "지 않는다면"]
    is_past = stem and is_syllable(stem[-1]) and final_of(stem[-1]) == "ㅆ" and stem[-1] != "있"
    return [stem + "던 것이 아니라면"] if is_past else []
