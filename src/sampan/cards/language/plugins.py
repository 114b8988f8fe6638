"""Phrases that installed packages add through entry points."""

from dataclasses import replace
from functools import cache
from importlib.metadata import entry_points
from types import ModuleType

from sampan.cards.language.idioms import Idiom
from sampan.cards.language.phrase_table import PhraseTable, stored_name
from sampan.engine.api.errors import Error
from sampan.i18n.system_errors import crash_of
from sampan.i18n.text import localized

GROUP = "sampan.phrases"


@cache
def with_plugins(table: PhraseTable, family: str) -> PhraseTable:
    """An entry point has the game's id as its name, and names a module with phrases, `IDIOMS` or both."""
    for entry in sorted(entry_points(group=GROUP, name=family), key=lambda entry: entry.value):
        try:
            table = _extended(table, entry.load())
        except Exception as error:
            en = "The installed phrases “{module}” cannot be loaded: {why}"
            ko = "설치된 표현 “{module}”을/를 불러올 수 없습니다: {why}"
            raise Error(localized(en, ko, module=entry.value, why=crash_of(error))) from error
    return table


def _extended(table: PhraseTable, module: object) -> PhraseTable:
    if not isinstance(module, ModuleType):
        raise TypeError("the entry point must name a module")
    idioms = tuple(getattr(module, "IDIOMS", ()))
    if not all(isinstance(each, Idiom) for each in idioms):
        raise TypeError("IDIOMS must be a list of what idiom() gives")
    extended = replace(
        table, modules=(*table.modules, module), idioms=(*table.idioms, *idioms), plugins=(*table.plugins, module)
    )
    names = [stored_name(phrase) for phrase in extended.phrases]
    for phrase in (phrase for phrase in extended.phrases if phrase.__module__ == module.__name__):
        if not all(_are_wordings(each) for each in (phrase.en, phrase.ko)):
            raise TypeError(f"{phrase.__name__} needs a tuple of wordings in both en and ko")
        if "names_opponent" not in vars(phrase):
            # The documented way to write a phrase declares no traits, so its wording must tell.
            phrase.names_opponent = "opponent" in phrase.en[0]
        if names.count(stored_name(phrase)) > 1:
            raise TypeError(f"another phrase is stored as {stored_name(phrase)}")
    return extended


def _are_wordings(wordings: object) -> bool:
    return isinstance(wordings, tuple) and len(wordings) > 0
