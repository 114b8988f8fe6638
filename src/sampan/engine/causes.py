"""Why the system or a library refused, in both languages. Their own messages are English only."""

import errno
import json

from sampan.engine.shapes import Text
from sampan.engine.words import both

_KOREAN = {
    errno.ENOENT: "그런 파일이나 폴더가 없음",
    errno.EACCES: "권한 없음",
    errno.EPERM: "권한 없음",
    errno.EISDIR: "파일이 아니라 폴더임",
    errno.ENOTDIR: "경로 중간에 폴더가 아닌 것이 있음",
    errno.EEXIST: "같은 이름의 파일이 있음",
    errno.ENOSPC: "디스크가 가득 참",
    errno.EROFS: "읽기 전용 디스크",
    errno.ENAMETOOLONG: "너무 긴 이름",
    errno.EADDRNOTAVAIL: "이 컴퓨터의 주소가 아님",
}


def cause_of(error: Exception) -> Text:
    """One that has no Korean here is quoted as it is."""
    if isinstance(error, json.JSONDecodeError):
        return both(str(error), f"{error.lineno}번째 줄 {error.colno}번째 글자")
    english = getattr(error, "strerror", None) or str(error)
    return both(english, _KOREAN.get(getattr(error, "errno", 0), english))
