"""The notation of wordings: `{slot@category:form}`, `<printed|also accepted>`, and `singular/plural`."""

import itertools
import re
from functools import cache
from typing import NamedTuple

from sampan.i18n.korean import CONDITION_FORMS, PARTICLE, PARTICLES, conjugate

VERB_FORMS = ("and", "then", "can", "when", "time", "that", *CONDITION_FORMS)
NUMBER_PAIR = re.compile(r"([A-Za-z]+)/([A-Za-z]+)")

_ALTERNATIVES = re.compile(r"<([^<>]*)>")
_SLOT = re.compile(r"\{(\w+)(?:@(\w+))?(?::(\w+))?\}")
_SEGMENT_START = re.compile(r"(?=\{[^<>]*(?:<|$))")


class Slot(NamedTuple):
    name: str
    form: str = ""
    takes: str = ""

    @property
    def category(self) -> str:
        """The category that the slot takes: what follows its @, else its name less the digit of a second slot."""
        return self.takes or self.name.rstrip("0123456789")


Piece = Slot | str


def _pieces(wording: str) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    end = 0
    for found in _SLOT.finditer(wording):
        pieces += [wording[end : found.start()], Slot(found[1], found[3] or "", found[2] or "")]
        end = found.end()
    return tuple(piece for piece in (*pieces, wording[end:]) if piece != "")


def _in_form(pieces: tuple[Piece, ...], form: str) -> list[tuple[Piece, ...]]:
    """Korean inflects a wording's last verb, which may lie in its last slot."""
    if form not in VERB_FORMS:
        return [pieces]
    last = pieces[-1]
    if isinstance(last, Slot):
        return [(*pieces[:-1], last._replace(form=last.form or form))]
    return [(*pieces[:-1], ending) for ending in conjugate(last, form)]


def variants(wording: str) -> list[str]:
    """A wording once for each choice of its alternatives, the printed one first."""
    choices = [piece.split("|") if odd % 2 else [piece] for odd, piece in enumerate(_ALTERNATIVES.split(wording))]
    return ["".join(choice) for choice in itertools.product(*choices)]


@cache
def preferring(wording: str, pattern: str) -> str:
    """A wording cut down to the first alternative that matches, wherever one does."""

    def chosen(found: re.Match[str]) -> str:
        return next((each for each in found[1].split("|") if re.fullmatch(pattern, each)), found[0])

    return _ALTERNATIVES.sub(chosen, wording)


def _either_particle(found: re.Match[str]) -> str:
    closed, opened = PARTICLES[found[0]]
    return f"<{closed}|{opened}|{found[0] if '(' in found[0] else f'{closed}({opened})'}>"


def spellings(wording: str) -> list[str]:
    """Every spelling of a wording: with each Korean particle, and each English singular or plural, either way."""
    return variants(PARTICLE.sub(_either_particle, NUMBER_PAIR.sub(r"<\1|\2>", wording)))


def alternatives(wording: str, form: str) -> list[tuple[Piece, ...]]:
    """Every choice of a wording's words, the printed one first, with particles and numbers still to be settled."""
    return [pieces for variant in variants(wording) for pieces in _in_form(_pieces(variant), form)]


@cache
def accepted(wording: str, form: str) -> list[tuple[Piece, ...]]:
    """Every way in which a wording may be typed."""
    return [
        pieces
        for variant in variants(wording)
        for spelled in spellings(variant)
        for pieces in _in_form(_pieces(spelled), form)
    ]


@cache
def segments(wording: str) -> list[str]:
    """A wording cut before each slot that is in no alternative. Each part can be spelled without the others."""
    return [segment for segment in _SEGMENT_START.split(wording) if segment]


@cache
def printed(wording: str, form: str = "") -> tuple[Piece, ...]:
    """The way in which a wording is printed, with its particles and numbers still to be settled."""
    return _in_form(_pieces(variants(wording)[0]), form)[0]


@cache
def slots_of(wording: str) -> tuple[Slot, ...]:
    return tuple(piece for piece in printed(wording) if isinstance(piece, Slot))
