"""The cookie that holds a session's token, and what its request says of the device."""

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from sampan.server.errors import Refused
from sampan.server.sessions.queries import IDLE_S

# Words of a User-Agent, with their names. Browsers claim to be one another, so the first match counts.
_BROWSERS = {
    "Edg": "Edge",
    "Whale": "Whale",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def check_same_origin(connection: HTTPConnection) -> None:
    """Every request's `Origin` is checked already. This also refuses another site's links and images, which send none.

    `SameSite` is not enough, since another port or subdomain counts as the same site.
    """
    if connection.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        en, ko = "Pages of other sites may not use your profile.", "다른 사이트에서는 프로필을 쓸 수 없습니다."
        raise Refused(403, en, ko)


def set_cookie(request: Request, response: Response, name: str, token: str | None) -> None:
    """None removes it."""
    # A proxy may end TLS without saying so, but the page's own origin tells.
    is_secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(name, token or "", IDLE_S if token else 0, secure=is_secure, httponly=True, samesite="lax")


def device_of(request: Request) -> str:
    """A label such as "Safari · iPhone", by which people tell their sessions apart. It may be empty."""
    agent = request.headers.get("user-agent", "")
    found = (next((name for word, name in names.items() if word in agent), "") for names in (_BROWSERS, _SYSTEMS))
    return " · ".join(filter(None, found))
