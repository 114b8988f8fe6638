"""The keywords that a saved pack defines. They live in its pack.toml, whose other lines and comments stay."""

import tomllib
from collections.abc import Sequence
from dataclasses import replace

import tomlkit
from tomlkit.exceptions import TOMLKitError

from sampan.cards.language.keywords import BadKeyword, keyword_rows
from sampan.cards.language.phrase_table import KeywordRow
from sampan.cards.language.tokens import tidy
from sampan.cards.sheets.files import unreadable
from sampan.i18n.system_errors import cause_of
from sampan.server.packs.content import PackContent
from sampan.server.packs.schema import PackKeyword


def keywords_of(content: PackContent) -> list[KeywordRow]:
    """There are none if its pack.toml cannot be read, which the pack's check reports."""
    try:
        return keyword_rows(tomllib.loads(_settings_of(content)).get("keywords", []))
    except (tomllib.TOMLDecodeError, RecursionError, BadKeyword):
        return []


def row_of(keyword: PackKeyword) -> KeywordRow:
    return KeywordRow(tidy(keyword.en), tidy(keyword.ko), keyword.kind, keyword.means.strip())


def checked_rows(rows: Sequence[KeywordRow]) -> list[KeywordRow]:
    """The rows as a pack.toml would give them back. It raises for a bad name, or a name that is used twice."""
    return keyword_rows(list(map(_entry, rows)))


def with_keywords(content: PackContent, keywords: Sequence[PackKeyword]) -> PackContent:
    rows = checked_rows(list(map(row_of, keywords)))
    if rows == keywords_of(content) and rows:
        return content
    try:
        settings = tomlkit.parse(_settings_of(content))
    except (TOMLKitError, RecursionError) as error:
        en, ko = "It is not valid TOML: {why}", "올바른 TOML이 아닙니다: {why}"
        raise unreadable("pack.toml", en, ko, why=cause_of(error)) from None
    settings.pop("keywords", None)
    if rows:
        settings["keywords"] = list(map(_entry, rows))
    return replace(content, settings=settings.as_string())


def _entry(row: KeywordRow) -> dict[str, str]:
    return {"en": row.en, "ko": row.ko, row.kind: row.means}


def _settings_of(content: PackContent) -> str:
    return content.settings_text().removeprefix("\ufeff")
