"""What the server tells the card editor of a game's columns, and of a card that is being typed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, cast

from sampan.cards.decks.deck_builder import capitalised
from sampan.cards.editor.drafts import CardEditor, Draft, Fault
from sampan.cards.editor.forms import read_row, words_of
from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.numbers import LARGEST
from sampan.cards.language.phrase_table import KeywordRow, Word
from sampan.cards.packs.card_definition import sheet_columns
from sampan.cards.sheets.columns import LONGEST_NAME, LONGEST_TEXT, Column
from sampan.engine.api.errors import Error
from sampan.games.catalog import family_ids, spec_of
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import bilingual
from sampan.lab.changes import label_of
from sampan.server.catalog.served_games import ServedGames
from sampan.server.db.storage import Storage
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.keywords import checked_rows, keywords_of, row_of
from sampan.server.packs.schema import PackKeyword
from sampan.server.packs.store import stored_pack
from sampan.server.schema import AnyFaceInfo
from sampan.server.workshop import schema as shapes

_PACKS_KEPT = 8
# Keywords past so many characters are listed as they were typed, to spare the server's own process the parsing.
_MOST_KEYWORD_TEXT = 3000


@lru_cache(maxsize=16)
def _editor(game: LoadedGame) -> CardEditor:
    return CardEditor(game.pool)


def prepare(game: LoadedGame) -> None:
    _editor(game).prepare()


def form_of(game: LoadedGame) -> shapes.CardForm:
    editor = _editor(game)
    return {
        "fields": [_field(column, editor) for column in sheet_columns(editor.spec)],
        "kinds": {name: {"blank": kind.blank, "choices": kind.choices} for name, kind in editor.form.kinds.items()},
        "tags": [bilingual(word.en, word.ko) for word in editor.pool.language.lexicon["tag"]],
        "largest_number": LARGEST,
        "longest_name": LONGEST_NAME,
        "longest_text": LONGEST_TEXT,
    }


def _field(column: Column, editor: CardEditor) -> shapes.CardField:
    return {
        "column": column.name,
        "label": label_of(column),
        "kind": column.kind,
        "is_required": column.required,
        "choices": [_choice(word) for word in words_of(column, editor.spec)],
        "takes_several": editor.form.takes_several(column),
    }


def _choice(word: Word) -> shapes.FieldChoice:
    return {
        "cell": word.spelled("en"),
        "label": capitalised(bilingual(word.spelled("en"), word.spelled("ko"))),
        "spellings": [str(word.value), *word.spellings("en"), *word.spellings("ko")],
    }


class _SavedPack(NamedTuple):
    game: str
    cards: Sequence[CardDefinition | None]
    keywords: Sequence[KeywordRow]


@lru_cache(maxsize=_PACKS_KEPT)
def _rows_read(pack_id: str) -> dict[tuple[tuple[str, str], ...], CardDefinition | None]:
    """A pack's rows as last read. A save usually changes one row, so the others need not be read again."""
    return {}


@lru_cache(maxsize=_PACKS_KEPT)
def _saved_pack(storage: Storage, pack_id: str, revision: int | None) -> _SavedPack:
    content = stored_pack(storage, pack_id).content
    spec, kept = spec_of(content.game), _rows_read(pack_id)
    rows, known = [tuple(row.items()) for row in content.rows], kept.copy()
    cards = [known[row] if row in known else read_row(dict(row), spec)[0] for row in rows]
    kept.clear()
    kept |= zip(rows, cards, strict=True)
    return _SavedPack(content.game, cards, keywords_of(content))


def _draft(question: shapes.CardQuestion, storage: Storage, served_games: ServedGames) -> Draft:
    pack = _saved_pack(storage, question.pack, pack_queries.saved_pack_revision(storage, question.pack))
    others = [card for index, card in enumerate(pack.cards) if card and index != question.index]
    return Draft(_editor(served_games.game(pack.game)), question.row, others, pack.keywords)


def keywords(
    question: shapes.KeywordQuestion, storage: Storage, served_games: ServedGames
) -> list[shapes.KeywordProof]:
    """The pack's keywords, and after them the one that is asked about."""
    pack = _saved_pack(storage, question.pack, pack_queries.saved_pack_revision(storage, question.pack))
    rows = checked_rows([*pack.keywords, *([row_of(question.added)] if question.added else [])])
    draft = Draft(_editor(served_games.game(pack.game)), {}, list(filter(None, pack.cards)), rows)
    sizes = accumulate(len(row.means) for row in rows)
    return [
        _keyword_proof(row, draft if size <= _MOST_KEYWORD_TEXT or (question.added and row is rows[-1]) else None)
        for row, size in zip(rows, sizes, strict=True)
    ]


def _keyword_proof(row: KeywordRow, draft: Draft | None) -> shapes.KeywordProof:
    keyword = PackKeyword.model_construct(en=row.en, ko=row.ko, kind=row.kind, means=row.means)
    try:
        meaning = draft.keyword_meaning(row) if draft else bilingual(row.means, row.means)
        return {"keyword": keyword, "meaning": meaning, "fault": None}
    except Error as error:
        return {"keyword": keyword, "meaning": None, "fault": error.text}


def check(question: shapes.CardQuestion, storage: Storage, served_games: ServedGames) -> shapes.CardProof:
    info, faults, replaced = _draft(question, storage, served_games).check()
    return {
        "face": cast(AnyFaceInfo, info),
        "faults": [_fault(fault, question.row.get(fault.column, "")) for fault in faults],
        "replaces": replaced.name if replaced else None,
    }


def _fault(fault: Fault, cell: str) -> shapes.CardFault:
    return {
        "column": fault.column,
        "text": fault.text,
        "span": _span(cell, *fault.span) if fault.span else None,
        "is_unfinished": fault.is_unfinished,
    }


def advice(question: shapes.CellQuestion, storage: Storage, served_games: ServedGames) -> shapes.TextAdvice:
    games = list(map(spec_of, family_ids()))
    cause, suggestions = _draft(question, storage, served_games).advice(question.column, games)
    return {"cause": cause, "suggestions": list(suggestions)}


def completions(
    question: shapes.CompletionQuestion, storage: Storage, served_games: ServedGames
) -> list[shapes.TextCompletion]:
    draft = _draft(question, storage, served_games)
    glossary = draft.glossary()
    return [
        {
            "start": _units(question.before[: each.start]),
            "text": each.text,
            "blanks": [_span(each.text, *blank) for blank in each.blanks],
            "is_open": each.is_open,
            "keyword": next((glossary[key] for key in each.keywords if key in glossary), None),
        }
        for each in draft.complete(question.column, question.before, question.language)
    ]


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _span(text: str, start: int, end: int) -> shapes.TextSpan:
    return {"start": _units(text[:start]), "end": _units(text[:end])}
