"""`Refused`, which any part of the server raises to turn a request down, and the refusals that several share."""

from sampan.engine.api.errors import Error
from sampan.i18n.text import bilingual
from sampan.server.schema import Problem


class Refused(Error):
    def __init__(self, status: int, en: str, ko: str) -> None:
        super().__init__(bilingual(en, ko))
        self.status = status

    def __reduce__(self) -> tuple[type["Refused"], tuple[int, str, str]]:
        """A worker process may raise it."""
        return Refused, (self.status, self.text["en"], self.text["ko"])


def conflict(en: str, ko: str) -> Refused:
    return Refused(409, en, ko)


def over() -> Refused:
    return conflict("The match is over.", "이미 끝난 대전입니다.")


def no_token() -> Refused:
    return Refused(401, "This needs the token of a seat at this table.", "이 테이블의 자리 토큰이 필요합니다.")


def no_table() -> Refused:
    return Refused(404, "There is no such table.", "그런 테이블은 없습니다.")


def stale(decision: int) -> Refused:
    en = f"The table has moved on: your next decision is number {decision}."
    return Refused(409, en, f"이미 지난 결정입니다. 다음 결정은 {decision}번입니다.")


def problem_of(error: Error) -> Problem:
    return {"message": error.text["en"], "text": error.text, "rule": error.rule}
