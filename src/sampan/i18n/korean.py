"""Korean particles and verb endings."""

import re
from functools import lru_cache

_FIRST_SYLLABLE = 0xAC00
_LAST_SYLLABLE = 0xD7A3
_FINALS = 28
_NIEUN = 4
_RIEUL = 8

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
_RIEUL_STEMS = {"만든": "만들", "건": "걸", "민": "밀", "끈": "끌"}
# Of a condition such as 있다면: 있고, 있거나, 있지 않다면 and 있다.
CONDITION_FORMS = ("also", "either", "unless", "plain")
_COPULA = re.compile(r"(이면/면|(?<!아니)이?라면|이면|^면)$")


def is_syllable(char: str) -> bool:
    return _FIRST_SYLLABLE <= ord(char) <= _LAST_SYLLABLE


def _final(syllable: str) -> int:
    return (ord(syllable) - _FIRST_SYLLABLE) % _FINALS


def _with_final(word: str, final: int) -> str:
    return word[:-1] + chr(ord(word[-1]) - _final(word[-1]) + final)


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
    final = _final(_last_sound(text))
    return after_vowel if final == 0 or (final == _RIEUL and particle == "(으)로") else after_consonant


@lru_cache(maxsize=8192)
def choose_particles(text: str, before: str = "") -> str:
    """Settle each particle pair in `text`, which follows `before`."""
    return PARTICLE.sub(lambda found: particle_after(before + text[: found.start()], found[0]), text)


def _stem(plain: str) -> str | None:
    if plain.endswith("는다"):
        return plain[:-2]
    if len(plain) < 2 or plain[-1] != "다" or not is_syllable(plain[-2]) or _final(plain[-2]) != _NIEUN:
        return None
    head, space, verb = plain[:-1].rpartition(" ")
    return head + space + _RIEUL_STEMS.get(verb, _with_final(verb, 0))


def conjugate(plain: str, form: str) -> list[str]:
    """Inflect a clause that ends in a plain verb (준다). The first result is the one to print.

    The forms are `and` (주고), `then` (준), `can` (줄), `when` (주면) and `that` (주는). Any other clause stays as it
    is. The forms in CONDITION_FORMS inflect a condition instead.
    """
    if form in CONDITION_FORMS:
        return _as_condition(plain, form)
    stem = _stem(plain)
    if stem is None:
        return [plain]
    closed = _final(stem[-1]) not in (0, _RIEUL)
    can = stem + "을" if closed else _with_final(stem, _RIEUL)
    return {
        "and": [stem + "고", stem + "며" if not closed else stem + "으며"],
        "then": [stem + "은" if closed else _with_final(stem, _NIEUN)],
        "can": [can],
        "that": [(stem if closed else _with_final(stem, 0)) + "는"],
        "when": [stem + ("으면" if closed else "면"), f"{can} 때", f"{can} 때마다", f"{can} 경우"],
    }[form]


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
    stem = _stem(plain) or plain[:-1]
    return [{"also": stem + "고", "either": stem + "거나", "unless": stem + "지 않다면", "plain": plain}[form]]
