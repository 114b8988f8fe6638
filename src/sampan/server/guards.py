"""What every request must pass before a route sees it."""

import ipaddress
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sampan.cards.files import MOST_BYTES
from sampan.engine.words import clipped
from sampan.games.importing import MOST_IMPORT_BYTES
from sampan.server.reels import MOST_RECORD_BYTES
from sampan.server.refusals import Refused, problem_of

MOST_REQUEST_BYTES = 200_000
MOST_SOCKETS = 200
_MOST_UPLOAD_BYTES = {"/api/client/replays": MOST_RECORD_BYTES, "/api/client/packs": MOST_IMPORT_BYTES}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_RAW_HEADERS = Headers(_HEADERS).raw


@dataclass(frozen=True)
class Rate:
    limit: RateLimitItem
    en: str
    ko: str


REQUESTS = Rate(parse("3000/minute"), "3,000 requests a minute", "요청은 1분에 3,000번")
TABLES = Rate(parse("200/hour"), "200 new tables an hour", "새 테이블은 한 시간에 200개")
DECKS = Rate(parse("200/hour"), "200 new decks an hour", "새 덱은 한 시간에 200개")
UPLOADS = Rate(parse("30/hour"), "30 files an hour", "파일은 한 시간에 30개")
PACKS = Rate(parse("60/hour"), "60 new packs an hour", "새 팩은 한 시간에 60개")
PACK_CHANGES = Rate(parse("120/minute"), "120 changes to packs a minute", "팩 저장은 1분에 120번")
PICTURES = Rate(parse("300/hour"), "300 pictures an hour", "그림은 한 시간에 300개")
DOWNLOADS = Rate(parse("200/hour"), "200 downloads an hour", "내려받기는 한 시간에 200번")
ADVICE = Rate(parse("2000/hour"), "2,000 hints or parts of reviews an hour", "힌트와 복기 요청은 한 시간에 2,000번")
RUNS = Rate(parse("60/hour"), "60 runs of the lab an hour", "밸런스 측정은 한 시간에 60번")
PRINTS = Rate(parse("30/hour"), "30 PDFs an hour", "PDF는 한 시간에 30개")
TYPING = Rate(parse("1200/minute"), "1,200 checks of card text a minute", "카드 문장 검사는 1분에 1,200번")
CHAT = Rate(parse("60/minute"), "60 lines of chat a minute", "채팅은 1분에 60줄")


@lru_cache(maxsize=256)
def _ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_this_machine(name: str) -> bool:
    address = _ip(name)
    return address.is_loopback if address else name == "localhost"


def client_of(scope: Scope) -> str | None:
    """Who is counted. None for this machine, where a bot may play as fast as it can."""
    return _subscriber((scope.get("client") or ("",))[0])


@lru_cache(maxsize=4096)
def _subscriber(name: str) -> str | None:
    if is_this_machine(name):
        return None
    address = _ip(name)
    # One IPv6 subscriber has a whole /64.
    return str(ipaddress.ip_network((address, 64 if address.version == 6 else 32), strict=False)) if address else name


class Rates:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, scope: Scope, rate: Rate) -> None:
        client = client_of(scope)
        if client is not None and not self._limiter.hit(rate.limit, rate.en, client):
            raise Refused(
                429, f"The limit is {rate.en}. Try again later.", f"{rate.ko}까지입니다. 잠시 뒤에 다시 하세요."
            )


@dataclass(frozen=True)
class Site:
    """Where the server is. Another site's page can point a name of its own here, but never an IP address."""

    # What to send to friends; None if only this machine can reach it.
    address: str | None = None
    names: Set[str] = frozenset()
    # Whether a request with no Origin, which is no browser's attempt to change anything, may use any name.
    answers_any_name: bool = False

    def check(self, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        name = _hostname(f"//{host}")
        is_known = name == "localhost" or name in self.names or _ip(name) is not None
        if not is_known and (origin is not None or not self.answers_any_name):
            en = f"This server does not answer to “{clipped(name)}”. Its owner can give that address with --url."
            ko = f"이 서버는 “{clipped(name)}” 주소로는 응답하지 않습니다. 서버를 열 때 --url로 주소를 알려 주세요."
            raise Refused(400, en, ko)
        own = (f"http://{host}", f"https://{host}", (self.address or "").rstrip("/"))
        if origin is not None and origin.lower() not in map(str.lower, filter(None, own)):
            raise Refused(
                403, "Pages of other sites may not use this server.", "다른 사이트에서는 이 서버를 쓸 수 없습니다."
            )


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


class Guard:
    def __init__(self, app: ASGIApp, site: Site, rates: Rates) -> None:
        self._app = app
        self._site = site
        self._rates = rates
        self._sockets: Counter[str | None] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_RAW_HEADERS]
            await send(message)

        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            self._check(scope)
        except Refused as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await JSONResponse(problem_of(refusal), refusal.status)(scope, receive, marked)
        if scope["type"] == "http":
            return await self._app(scope, _bounded(scope, receive), marked)
        client = client_of(scope)
        self._sockets[client] += 1
        try:
            return await self._app(scope, receive, send)
        finally:
            self._sockets -= Counter([client])

    def _check(self, scope: Scope) -> None:
        headers, client = Headers(scope=scope), client_of(scope)
        self._site.check(headers)
        if scope["path"].startswith("/api/") and not scope["path"].startswith("/api/emblems/"):
            self._rates.spend(scope, REQUESTS)
        if scope["type"] == "websocket" and client is not None and self._sockets[client] >= MOST_SOCKETS:
            raise Refused(429, "Too many connections.", "연결이 너무 많습니다.")


def _bounded(scope: Scope, receive: Receive) -> Receive:
    is_pack = scope["path"].startswith("/api/client/saved-packs")
    most, received = MOST_BYTES if is_pack else _MOST_UPLOAD_BYTES.get(scope["path"], MOST_REQUEST_BYTES), 0
    announced = Headers(scope=scope).get("content-length", "")

    async def bounded() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most or (announced.isdecimal() and int(announced[:20]) > most):
            raise HTTPException(413, f"{most:,}")
        return message

    return bounded
