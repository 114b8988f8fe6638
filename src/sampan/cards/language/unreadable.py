"""The error for text that cannot be read, or that can be read in two ways."""

from collections.abc import Sequence

from sampan.cards.language import error_hints
from sampan.cards.language.parser import Parse, parse
from sampan.cards.language.printer import Printer
from sampan.cards.language.tokens import Token
from sampan.cards.language.tree import Tree
from sampan.cards.language.tries import Tries
from sampan.engine.api.errors import Error
from sampan.i18n.text import Language, bilingual, joined, localized

UNTIMED = bilingual("The text does not say when it happens.", "효과가 언제 일어나는지 적혀 있지 않습니다.")
_MOST_LABELS = 4


class UnreadableText(Error):
    """Card text that has no meaning, or more than one."""

    # Where in the plain text the reading stopped, if it did; at its length if the text is only unfinished.
    stopped_at: int | None = None
    # What it was or may be parsed as, with its references not yet bound.
    readings: Sequence[Tree] = ()


def ambiguous(printer: Printer, trees: list[Tree], language: Language) -> UnreadableText:
    one, other = (printer.print(tree, language) for tree in trees[:2])
    en = "This can be read in two ways: “{one}” or “{other}” Reword it, or split it into sentences."
    ko = "두 가지로 읽힙니다: “{one}” 또는 “{other}” 표현을 바꾸거나 문장을 나누어 주세요."
    error = UnreadableText(localized(en, ko, one=one, other=other))
    error.readings = trees
    return error


def unreadable(
    printer: Printer, tries: Tries, text: str, category: str, language: Language, tokens: list[Token], failed: Parse
) -> UnreadableText:
    if parse(tries, "body", text, tokens).values:
        like = " / ".join(
            f"{label}: …" for label in error_hints.labels(printer.table, category, language)[:_MOST_LABELS]
        )
        advice = localized("Begin it like one of: {like}", "이렇게 시작해 보세요: {like}", like=like)
        return UnreadableText(joined([UNTIMED, advice], " "))
    error = UnreadableText(error_hints.stopping_point(text, tokens, failed))
    error.stopped_at = tokens[failed.furthest].start if failed.furthest < len(tokens) else len(text)
    return error
