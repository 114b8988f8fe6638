"""A leader's text is printed with "this leader", which reads as "this hero" does."""

import re

from sampan.i18n.text import Text, bilingual

_AFTER_VOWEL = {"은": "는", "이": "가", "을": "를", "과": "와", "으로": "로"}
# Words in quotes are a given ability, in which "this hero" is whoever has it.
_ITSELF = re.compile(r'"[^"]*"|(?P<en>\b[Tt]his) hero\b|(?<![가-힣])이 영웅(?P<particle>은|이(?![가-힣])|을|과|으로|)')


def _reworded(found: re.Match[str]) -> str:
    if found["en"]:
        return f"{found['en']} leader"
    particle = found["particle"]
    return found[0] if particle is None else "이 리더" + _AFTER_VOWEL.get(particle, "")


def in_leaders_words(text: Text) -> Text:
    return bilingual(_ITSELF.sub(_reworded, text["en"]), _ITSELF.sub(_reworded, text["ko"]))
