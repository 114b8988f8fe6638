"""The error for text that cannot be read, or that can be read in two ways."""

from sampan.cards.language import error_hints
from sampan.cards.language.parser import Parse, Tries, parse
from sampan.cards.language.phrase_table import wordings_of
from sampan.cards.language.printer import Printer
from sampan.cards.language.tokens import Token
from sampan.cards.language.tree import Tree
from sampan.engine.api.errors import Error
from sampan.i18n.text import Language, Text, joined, localized

_MOST_OPENINGS = 4


class UnreadableText(Error):
    """Card text that has no meaning, or more than one."""

    # Where in the plain text the reading stopped, if it did; at its length if the text is only unfinished.
    stopped_at: int | None = None
    # The message without its advice.
    headline: Text | None = None
    # A text that can be read, and is likely what was meant.
    mended: str = ""


def ambiguous(printer: Printer, trees: list[Tree], language: Language) -> UnreadableText:
    one, other = (printer.print(tree, language) for tree in trees[:2])
    en = "This can be read in two ways: “{one}” or “{other}” Reword it, or split it into sentences."
    ko = "두 가지로 읽힙니다: “{one}” 또는 “{other}” 표현을 바꾸거나 문장을 나누어 주세요."
    return UnreadableText(localized(en, ko, one=one, other=other))


def unreadable(
    printer: Printer,
    tries: Tries,
    text: str,
    category: str,
    language: Language,
    tokens: list[Token],
    failed: Parse,
    suggests: bool,
    mends: bool,
) -> UnreadableText:
    if parse(tries, "body", text, tokens).values:
        en, ko = "“{text}” does not say when it happens.", "“{text}” 효과가 언제 일어나는지 적혀 있지 않습니다."
        wordings = (wordings_of(phrase, language) for phrase in printer.table.phrases_in(category))
        labelled = (next((each for each in several if ": {body}" in each), "") for several in wordings)
        openings = [error_hints.outline(wording) for wording in labelled if wording][:_MOST_OPENINGS]
        advice = localized("Begin it like one of: {like}", "이렇게 시작해 보세요: {like}", like=" / ".join(openings))
        return UnreadableText(joined([localized(en, ko, text=text), advice], " "))
    mended, hinted = "", []
    if suggests and mends and (repair := error_hints.repaired(tries, category, text, tokens, failed)):
        mended, failed = printer.print(repair[0], language), repair[1]
        hinted = [localized("Did you mean “{text}”?", "혹시 “{text}”인가요?", text=mended)]
    elif suggests:
        wording = error_hints.nearest_wording(printer.table, language, text, tokens, failed)
        hinted = [localized("The nearest wording is “{text}”.", "가장 가까운 표현은 “{text}”입니다.", text=wording)]
    headline = error_hints.stopping_point(text, tokens, failed)
    error = UnreadableText(joined([headline, *hinted], " "))
    error.stopped_at = tokens[failed.furthest].start if failed.furthest < len(tokens) else len(text)
    error.headline, error.mended = headline, mended
    return error
