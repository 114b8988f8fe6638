"""Importing a library that only an extra installs."""

from collections.abc import Iterator
from contextlib import contextmanager

from sampan.engine.api.errors import Error
from sampan.i18n.text import localized


class MissingExtra(Error, ImportError):
    pass


@contextmanager
def extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        en = "This needs {module}, from the “{extra}” extra. In Sampan's folder, run: pip install '.[{extra}]'"
        ko = "“{extra}” 추가 기능의 {module} 모듈이 필요합니다. 삼판 폴더에서 실행하세요: pip install '.[{extra}]'"
        raise MissingExtra(localized(en, ko, module=str(error.name), extra=name)) from None
