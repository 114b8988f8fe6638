"""Why the system or a library refused, in both languages. Their own messages are English only."""

import errno
import re

from sampan.i18n.text import Text, bilingual

_BY_NUMBER = {
    errno.ENOENT: "그런 파일이나 폴더가 없음",
    errno.EACCES: "권한 없음",
    errno.EPERM: "권한 없음",
    errno.EISDIR: "파일이 아니라 폴더임",
    errno.ENOTDIR: "경로 중간에 폴더가 아닌 것이 있음",
    errno.EEXIST: "같은 이름의 파일이 있음",
    errno.ENOSPC: "디스크가 가득 참",
    errno.EROFS: "읽기 전용 디스크",
    errno.ENAMETOOLONG: "너무 긴 이름",
    errno.ELOOP: "링크가 자기 자신을 가리킴",
    errno.EIO: "디스크 입출력 오류",
    errno.EMFILE: "열린 파일이 너무 많음",
    errno.EBUSY: "다른 프로그램이 쓰고 있음",
    errno.EINVAL: "쓸 수 없는 이름이나 값",
    errno.EADDRINUSE: "이미 쓰고 있는 주소",
    errno.EADDRNOTAVAIL: "이 컴퓨터의 주소가 아님",
}
_BY_WORDS = {
    # JSON and TOML
    r"line (\d+),? column (\d+)": r"\1번째 줄 \2번째 글자",
    r"at end of document": "끝나지 않은 내용이 있음",
    r"maximum recursion depth": "너무 깊이 중첩됨",
    r"Exceeds the limit .* for integer": "너무 긴 수",
    # Databases
    r"file is not a database": "데이터베이스 파일이 아님",
    r"unable to open database file": "경로가 잘못되었거나 권한이 없음",
    r"database is locked": "다른 프로그램이 쓰고 있음",
    r"readonly database": "쓰기 권한 없음",
    r"disk image is malformed": "파일이 손상됨",
    r"disk is full": "디스크가 가득 참",
    r"password authentication failed|no password supplied": "사용자 이름이나 암호가 틀림",
    r"database \"(.*)\" does not exist": r"\1 데이터베이스가 없음",
    # Addresses
    r"Can't load plugin|unknown address scheme": "지원하지 않는 종류의 주소",
    r"Could not parse .*URL|invalid literal for int|(missing|bad) port|hostname failed|'idna'": "주소 형식이 잘못됨",
    r"not known|name resolution|No address associated|getaddrinfo failed|resolve host": "호스트 이름을 찾을 수 없음",
    r"(?i)connection refused": "연결이 거부됨",
    r"(?i)timed out|timeout expired|workers arrived": "제시간에 응답이 없음",
    # Python code that the user names
    r"No module named '(.*?)'": r"\1 모듈이 없음",
    r"module '(.*?)' has no attribute '(.*?)'": r"\1 모듈에 \2 항목이 없음",
    r"is not a callable object": "클래스나 함수가 아님",
    r"^invalid format": "이름 형식이 잘못됨",
    r"embedded null": "이름에 NUL 문자가 있음",
}


def cause_of(error: Exception) -> Text:
    english = getattr(error, "strerror", None) or str(error)
    return bilingual(english, _korean(error) or english)


def crash_of(error: Exception) -> Text:
    """Describe an error in the user's own Python, with its class, which often says the most."""
    english = f"{type(error).__name__}: {error}"
    return bilingual(english, _korean(error) or english)


def _korean(error: Exception) -> str | None:
    """An error's cause in Korean, or None if it is not known here. Its English is then quoted, as the only clue."""
    if korean := _BY_NUMBER.get(getattr(error, "errno", 0)):
        return korean
    matches = ((re.search(english, str(error)), korean) for english, korean in _BY_WORDS.items())
    return next((found.expand(korean) for found, korean in matches if found), None)
