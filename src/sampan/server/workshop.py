"""What the server tells the card editor of a game's columns, and of a card that is being typed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from sampan.cards.assist.drafts import Desk, Draft, Fault
from sampan.cards.assist.forms import read_row, words_of
from sampan.cards.building import capitalised
from sampan.cards.columns import LONGEST_NAME, LONGEST_TEXT, Column
from sampan.cards.designs import sheet_columns
from sampan.cards.edition import Design, Edition
from sampan.cards.numbers import LARGEST
from sampan.cards.table import Word
from sampan.engine.options import unknown
from sampan.engine.words import both
from sampan.games.catalog import edition_of
from sampan.games.game import Game
from sampan.lab.changes import label_of
from sampan.server import workshop_schema as shapes
from sampan.server.library import Library
from sampan.server.saved_packs import stored_pack
from sampan.server.schema import AnyFaceInfo
from sampan.server.storage import Storage

_PACKS_KEPT = 8


@lru_cache(maxsize=16)
def _desk(game: Game) -> Desk:
    return Desk(game._pool)


def form_of(game: Game) -> shapes.CardForm:
    desk = _desk(game)
    return {
        "fields": [_field(column, desk) for column in sheet_columns(desk.edition)],
        "kinds": {name: {"blank": kind.blank, "choices": kind.choices} for name, kind in desk.form.kinds.items()},
        "tags": [both(word.en, word.ko) for word in desk.pool.language.lexicon["tag"]],
        "largest_number": LARGEST,
        "longest_name": LONGEST_NAME,
        "longest_text": LONGEST_TEXT,
    }


def _field(column: Column, desk: Desk) -> shapes.CardField:
    return {
        "column": column.name,
        "label": label_of(column),
        "kind": column.kind,
        "is_required": column.required,
        "choices": [_choice(word) for word in words_of(column, desk.edition)],
        "takes_several": desk.form.takes_several(column),
    }


def _choice(word: Word) -> shapes.FieldChoice:
    return {
        "cell": word.spelled("en"),
        "label": capitalised(both(word.spelled("en"), word.spelled("ko"))),
        "spellings": [str(word.value), *word.spellings("en"), *word.spellings("ko")],
    }


@lru_cache(maxsize=_PACKS_KEPT)
def _rows_read(pack_id: str) -> dict[tuple[tuple[str, str], ...], Design | None]:
    """Those of its last revision. Each save makes a new one, in which all rows but one are as they were."""
    return {}


@lru_cache(maxsize=_PACKS_KEPT)
def _saved_cards(storage: Storage, pack_id: str, revision: int | None) -> tuple[str, Sequence[Design | None]]:
    content = stored_pack(storage, pack_id).content
    edition, kept = edition_of(content.game), _rows_read(pack_id)
    rows, known = [tuple(row.items()) for row in content.rows], kept.copy()
    cards = [known[row] if row in known else read_row(dict(row), edition)[0] for row in rows]
    kept.clear()
    kept |= zip(rows, cards, strict=True)
    return content.game, cards


def _draft(question: shapes.CardQuestion, storage: Storage, library: Library) -> tuple[Draft, Edition]:
    game_id, cards = _saved_cards(storage, question.pack, storage.saved_pack_revision(question.pack))
    others = [card for index, card in enumerate(cards) if card and index != question.index]
    desk = _desk(library.game(game_id))
    return Draft(desk, question.row, others), desk.edition


def proof(question: shapes.CardQuestion, storage: Storage, library: Library) -> shapes.CardProof:
    info, faults, replaced = _draft(question, storage, library)[0].proof()
    return {
        "face": cast(AnyFaceInfo, info),
        "faults": [_fault(fault, question.row.get(fault.column, "")) for fault in faults],
        "replaces": replaced.name if replaced else None,
    }


def _fault(fault: Fault, cell: str) -> shapes.CardFault:
    found = fault.correction
    return {
        "column": fault.column,
        "text": fault.text,
        "span": _span(cell, found.start, found.end) if found else None,
        "is_unfinished": bool(found and found.is_unfinished),
        "fixes": [{"words": fix.words, "text": fix.text} for fix in found.fixes] if found else [],
    }


def completions(question: shapes.CompletionQuestion, storage: Storage, library: Library) -> list[shapes.TextCompletion]:
    draft, edition = _draft(question, storage, library)
    columns = [column.name for column in edition.columns if column.kind == "text"]
    if question.column not in columns:
        raise unknown(("column of card text", "능력 열"), question.column, columns)
    return [
        {
            "start": _units(question.before[: each.start]),
            "text": each.text,
            "blanks": [_span(each.text, *blank) for blank in each.blanks],
            "is_open": each.is_open,
            "keyword": next((edition.glossary[key] for key in each.keywords if key in edition.glossary), None),
        }
        for each in draft.complete(question.column, question.before, question.language)
    ]


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _span(text: str, start: int, end: int) -> shapes.TextSpan:
    return {"start": _units(text[:start]), "end": _units(text[:end])}
