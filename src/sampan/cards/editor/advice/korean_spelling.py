"""The Korean words that a mistyped one may be. A slip is one of keys, so it can change several syllables."""

import re
from collections.abc import Iterable, Iterator

from sampan.cards.editor.keyboard import keystrokes, korean_slips
from sampan.cards.language.loose.verb_forms import typed_forms
from sampan.i18n.korean import is_syllable, plain_stem

# What may follow a noun within a word, besides another noun.
_PARTICLES = (
    "을 를 이 가 은 는 의 에 와 과 도 만 로 랑 나 당 씩 들 면 시 후 장 개 명 번 회 칸 턴 존 열 뎀 딜 으로 에게 에서 "
    "한테 이랑 이나 마다 만큼 까지 부터 보다 이면 라면 이라면 이고 이며 이다 입니다 이에요 일 인 임"
)
_LIGHT_VERBS = ("하", "되", "시키", "받", "당하")
_NUMERAL = re.compile("한|두|세|네|둘|셋|넷|다섯|여섯|일곱|여덟|아홉")
_LONGEST_WORD = 12
# From so many keys on, a word that is one key away is a slip, whichever key that is.
_LONG = 7


def _forms(stem: str) -> list[str]:
    # Only a stem's last syllable changes, or its last two before 르.
    kept = max(len(stem) - 1 - stem.endswith("르"), 0)
    return [stem[:kept] + form for form in typed_forms(stem[kept:])]


def _by_keys(words: Iterable[str]) -> dict[str, str]:
    return {keystrokes(word): word for word in words}


class KoreanSpeller:
    """A word is spelt rightly if it is made of `words`, particles, and forms of the verbs among those and `stems`."""

    def __init__(self, words: Iterable[str], stems: Iterable[str]) -> None:
        known = sorted(word for word in words if is_syllable(word[0]))
        verbs = {*stems, "있", "없", "않", *filter(None, map(plain_stem, known))}
        # Any noun can take a light verb, so its forms need not be listed for each.
        light = {verb: end for verb in verbs for end in _LIGHT_VERBS if verb.endswith(end) and verb != end}
        known += sorted(verb.removesuffix(end) for verb, end in light.items())
        forms = [form for verb in sorted({*(verbs - light.keys()), *_LIGHT_VERBS}) for form in _forms(verb)]
        light_forms = [form for verb in _LIGHT_VERBS for form in _forms(verb)]
        self._first = _by_keys((*forms, *known))
        self._middle = _by_keys((*(word for word in known if len(word) > 1), *_PARTICLES.split()))
        self._last = _by_keys(light_forms) | self._middle

    def _pieces(self, keys: str) -> list[str]:
        """The fewest known pieces, up to three, that these keys spell; empty if there are none."""
        if keys in self._first:
            return [self._first[keys]]
        splits = [(self._first[keys[:at]], keys[at:]) for at in range(len(keys) - 2, 1, -1) if keys[:at] in self._first]
        for first, rest in splits:
            if rest in self._last:
                return [first, self._last[rest]]
        for first, rest in splits:
            for at in range(len(rest) - 2, 1, -1):
                if rest[:at] in self._middle and rest[at:] in self._last:
                    return [first, self._middle[rest[:at]], self._last[rest[at:]]]
        return []

    def respellings(self, word: str) -> Iterator[str]:
        """The likeliest first. A word that is spelt rightly has none, unless it was broken into loose letters."""
        keys, is_broken = keystrokes(word), not all(map(is_syllable, word))
        if len(word) > _LONGEST_WORD or (len(word) == 1 and not is_broken):
            return
        if pieces := self._pieces(keys):
            yield from ["".join(pieces)] if is_broken else []
            return
        ranks: dict[str, tuple[int, bool, bool]] = {}
        for meant, is_usual in korean_slips(keys):
            if (is_usual or is_broken or len(keys) >= _LONG) and (pieces := self._pieces(meant)):
                spelt = "".join(pieces)
                # A slip is never mended into a number.
                if not _NUMERAL.fullmatch(pieces[0]) or word.startswith(pieces[0]):
                    rank = (
                        len(pieces) - (pieces[-1] in _PARTICLES.split() and len(pieces) > 1),
                        not is_usual,
                        len(pieces[0]) == 1,
                    )
                    ranks[spelt] = min(rank, ranks.get(spelt, rank))
        fewest = min(ranks.values(), default=(0,))[0]
        yield from (spelt for spelt in sorted(ranks, key=ranks.__getitem__) if ranks[spelt][0] == fewest)
