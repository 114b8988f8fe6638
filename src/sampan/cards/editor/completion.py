"""What can follow unfinished card text, likeliest first."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sampan.cards.editor.cell import Cell
from sampan.cards.editor.chart import Progress, SearchContext, contexts_of, under_way
from sampan.cards.editor.keyboard import keystrokes
from sampan.cards.editor.letters import language_of, place_in
from sampan.cards.editor.offers import Offer, Offers
from sampan.cards.editor.refusals import Refusals
from sampan.cards.editor.usage import Usage, marks_in
from sampan.cards.language.card_language import CardLanguage
from sampan.cards.language.phrase_table import KEYWORD_SLOTS
from sampan.cards.language.tokens import Token, plain, tokens_of, with_stops
from sampan.cards.packs.card_pool import CardPool
from sampan.i18n.korean import PARTICLE, choose_particles
from sampan.i18n.text import LANGUAGES, Language

MOST_COMPLETIONS = 50
# How many tokens back a completion may begin, as that of a long name does.
_REACH = 10
_LISTS_OF_NAMES_KEPT = 32
_GAP = ", "


class Completion(NamedTuple):
    # It takes the place of what was typed from here on.
    start: int
    text: str
    # Where it has samples, which the designer may overwrite.
    blanks: list[tuple[int, int]]
    # Whether more must follow.
    is_open: bool
    keywords: tuple[str, ...]


class Candidate(NamedTuple):
    """An offer that may stand at a token."""

    at: int
    offer: Offer
    # The spaces and commas that belong before it.
    gap: str
    chance: float
    # Candidates that share this say the same thing.
    sense: object
    progress: Progress


class Completer:
    """Completes one game's card text. `pool` has its built-in cards."""

    def __init__(self, pool: CardPool) -> None:
        trees = [tree for card in pool.cards.values() for tree in card.programs.values() if tree]
        printer = pool.language.printer
        self._offers = {language: Offers(pool, Usage(printer, trees, language), language) for language in LANGUAGES}
        self._names = lru_cache(maxsize=_LISTS_OF_NAMES_KEPT)(self._names_in)

    def _names_in(self, cards: CardLanguage, category: str, language: Language) -> list[Offer]:
        return self._offers[language].of_words(category, cards.lexicon[category])

    def complete(self, typed: str, cell: Cell, otherwise: Language) -> list[Completion]:
        """The completions of `typed`, the text before the cursor. With no letters, its language is `otherwise`."""
        trailing = typed[len(typed.rstrip()) :]
        text = plain(typed) and plain(typed) + ("\n" if "\n" in trailing else " " * bool(trailing))
        tokens, language = with_stops(tokens_of(text)), language_of(text, otherwise)
        ranked = _ranked(text, tokens, self._candidates(text, tokens, cell, language))
        if not ranked and language == "ko":
            # English may name a card that has only a Korean name.
            language = "en"
            ranked = _ranked(text, tokens, self._candidates(text, tokens, cell, language))
        found: dict[str, Completion] = {}
        senses, refusals = set(), Refusals(cell, self._offers[language], language)
        for candidate in ranked:
            start, words = _placed(text, tokens, candidate)
            result = (text[:start] + words).casefold().replace(",", "")
            if candidate.sense not in senses and result not in found and result != text.casefold().replace(",", ""):
                senses.add(candidate.sense)
                if not (offer := refusals.checked(candidate.progress, candidate.offer)):
                    continue
                blanks = _blanks(words, offer.blanks, text[start:])
                start = place_in(typed, text, start)
                found[result] = Completion(start, words, blanks, offer.is_open, offer.terms.keywords)
                if len(found) == MOST_COMPLETIONS:
                    break
        return list(found.values())

    def _candidates(self, text: str, tokens: Sequence[Token], cell: Cell, language: Language) -> list[Candidate]:
        """The offers that may stand at the last tokens, or after them. A fault in an earlier sentence is skipped."""
        offers, tries = self._offers[language], cell.language.tries(language, cell.names)
        sentence = max((at + 1 for at, token in enumerate(tokens[:-1]) if token.key == "."), default=0)
        first = max(len(tokens) - _REACH, sentence)
        for skipped, category in dict.fromkeys([(0, cell.category), (sentence, cell.category), (sentence, "body")]):
            chart = under_way(tries, category, text, tokens[skipped:], first - skipped, offers.places)
            if chart:
                break
        searches = (progress.search for several in chart.values() for progress in several)
        defined = [kind for kind in KEYWORD_SLOTS if cell.language.lexicon[kind]]
        contexts = contexts_of(searches, category, frozenset((*cell.context, *defined)), offers)

        found: list[Candidate] = []
        for read, several in chart.items():
            at = skipped + read
            plural = at > 0 and tokens[at - 1].key.isdecimal() and tokens[at - 1].key != "1"
            for progress in (each for each in several if each.search in contexts):
                symbol, is_new = progress.search.symbol, progress.search.start == read
                if symbol[0] in cell.language.lexicon:
                    offered = self._names(cell.language, symbol[0], language) if is_new else []
                else:
                    offered = _suiting_keyword(offers.at(symbol, progress.node, plural), progress, cell.language)
                found += _allowed(offered, progress, contexts[progress.search], at, is_new)
        return found


def _suiting_keyword(offers: list[Offer], progress: Progress, language: CardLanguage) -> list[Offer]:
    """After a keyword, a number follows if and only if the keyword takes one."""
    rows = [row for value in progress.values if isinstance(value, str) and (row := language.keywords.rows.get(value))]
    return [offer for offer in offers if offer.is_numbered in (None, "{n}" in rows[0].means)] if rows else offers


def _allowed(
    offers: list[Offer], progress: Progress, context: SearchContext, at: int, is_new: bool
) -> Iterator[Candidate]:
    form, said = progress.search.symbol[1], marks_in(progress.values)
    for offer in offers:
        if context.allows(offer.terms, said):
            gap = context.gap if is_new else offer.text[: len(offer.text) - len(offer.text.lstrip(_GAP))]
            # A new sentence is offered with its plain verb alone, and one under way with the joined ones too.
            sense = (offer.sense, "" if is_new else form)
            yield Candidate(at, offer, gap, context.chance_of(offer.terms), sense, progress)


def _ranked(text: str, tokens: Sequence[Token], candidates: list[Candidate]) -> list[Candidate]:
    """The candidates that go on from what is typed, then those that contain its last word; likeliest first."""
    word = len(text) - len(re.split(r"[\s,:.(]", text)[-1])
    typed = {at: keystrokes(text[tokens[at].start :]) for at in {each.at for each in candidates} if at < len(tokens)}
    following, containing = [], []
    for candidate in candidates:
        at, key = candidate.at, candidate.offer.key
        if at < len(tokens) and (particle := PARTICLE.match(candidate.offer.text)):
            key = keystrokes(choose_particles(particle[0], text[: tokens[at].start])) + key
        if key.startswith(typed.get(at, "")):
            following.append(candidate)
        elif tokens[at].start == word and f" {typed[at]}" in candidate.offer.own_key:
            containing.append(candidate)
    return [each for found in (following, containing) for each in sorted(found, key=_likeliest_first)]


def _likeliest_first(candidate: Candidate) -> tuple[float, int]:
    return -candidate.chance, -candidate.at


def _blanks(words: str, samples: Sequence[str], typed: str) -> list[tuple[int, int]]:
    """The spans of the sample values in `words`, less those that the designer has already typed."""
    spans, end = [], 0
    for sample in samples:
        if found := re.compile(re.escape(sample), re.IGNORECASE).search(words, end):
            spans.append(found.span())
            end = found.end()
    return [span for span in spans if not typed.casefold().startswith(words[: span[1]].casefold())]


def _placed(text: str, tokens: Sequence[Token], candidate: Candidate) -> tuple[int, str]:
    """Where a candidate begins in the text, and its words with the spacing, capital and particle that they need."""
    at, gap = candidate.at, candidate.gap
    end = tokens[at - 1].end if at else 0
    start = tokens[at].start if at < len(tokens) else len(text)
    before, words = text[:end], candidate.offer.text.lstrip(_GAP)
    if particle := PARTICLE.match(words):
        words = choose_particles(particle[0], before) + words[particle.end() :]
    if not at or tokens[at - 1].key in (".", ":"):
        words = words[:1].upper() + words[1:]
    typed_gap = text[end:start]
    if not at or before.endswith("\n") or "\n" in typed_gap or (typed_gap.endswith(" ") and gap in (" ", typed_gap)):
        return start, words
    return end, gap + words
