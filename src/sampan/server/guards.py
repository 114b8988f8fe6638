"""What every request must pass before a route sees it."""

import logging
import secrets
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from urllib.parse import urlsplit

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers, QueryParams
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from sampan.cards.files import MOST_BYTES
from sampan.engine.words import clipped
from sampan.games.importing import MOST_IMPORT_BYTES
from sampan.server import visitors
from sampan.server.reels import MOST_RECORD_BYTES
from sampan.server.refusals import Refused, problem_of
from sampan.server.requester import REQUESTER, Requester
from sampan.server.visitors import Visitor, is_this_machine, visitor_of

MOST_REQUEST_BYTES = 200_000
MOST_SOCKETS = 200
# Visitors whose names could be made up get, all together, what this many would.
UNVERIFIED_SHARES = 10
HOST_PATH = "/host"
_ALL_UNVERIFIED = "all unverified"
_PEER = "sampan.peer"
# Browsers keep no cookie for longer.
_COOKIE_S = 400 * 24 * 3600
_MOST_UPLOAD_BYTES = {"/api/client/replays": MOST_RECORD_BYTES, "/api/client/packs": MOST_IMPORT_BYTES}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_RAW_HEADERS = Headers(_HEADERS).raw
_log = logging.getLogger(__name__)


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


class Rates:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._logged: set[str] = set()

    def spend(self, scope: Scope, rate: Rate) -> None:
        visitor, limit = visitor_of(scope), rate.limit
        if visitor.name is None:
            return
        shared = type(limit)(limit.amount * UNVERIFIED_SHARES, limit.multiples) if visitor.is_unverified else None
        if shared and not self._limiter.test(shared, rate.en, _ALL_UNVERIFIED):
            raise self.crowded(rate.en)
        if not self._limiter.hit(limit, rate.en, visitor.name):
            en, ko = f"The limit is {rate.en}. Try again later.", f"{rate.ko}까지입니다. 잠시 뒤에 다시 하세요."
            if visitor.name == visitors.UNNAMED:
                en += " The host's own programs have no limit if they send the host key: see docs/hosting.md."
                ko += " 서버 주인의 프로그램은 호스트 키를 보내면 제한이 없습니다. docs/hosting.md를 보세요."
            raise Refused(429, en, ko)
        if shared:
            self._limiter.hit(shared, rate.en, _ALL_UNVERIFIED)

    def crowded(self, limit: str) -> Refused:
        if limit not in self._logged:
            self._logged.add(limit)
            _log.warning(
                "The proxy's visitors have together reached %d times the limit of %s. Have the proxy set "
                "X-Forwarded-For, and then put its address in FORWARDED_ALLOW_IPS.",
                UNVERIFIED_SHARES,
                limit,
            )
        en = "This server's visitors have together reached a limit. Try again later."
        return Refused(429, en, "이 서버의 방문자 전체가 한도에 이르렀습니다. 잠시 뒤에 다시 하세요.")


@dataclass(frozen=True)
class Site:
    """Where the server is. Another site's page can point a name of its own here, but never an IP address."""

    # What to send to friends; None if only this machine can reach it.
    address: str | None = None
    names: Set[str] = frozenset()
    # Whether a request with no Origin, which is no browser's attempt to change anything, may use any name.
    answers_any_name: bool = False
    host_key: str | None = None
    # The addresses of proxies that, on the host's word, set X-Forwarded-For themselves.
    proxies: str | None = None

    def check(self, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        name = _hostname(f"//{host}")
        is_known = name == "localhost" or name in self.names or visitors.ip_of(name) is not None
        if not is_known and (origin is not None or not self.answers_any_name):
            en = f"This server does not answer to “{clipped(name)}”. Its owner can give that address with --url."
            ko = f"이 서버는 “{clipped(name)}” 주소로는 응답하지 않습니다. 서버를 열 때 --url로 주소를 알려 주세요."
            raise Refused(400, en, ko)
        own = (f"http://{host}", f"https://{host}", (self.address or "").rstrip("/"))
        if origin is not None and origin.lower() not in map(str.lower, filter(None, own)):
            en = "Pages of other sites may not use this server. Its owner can give its own address with --url."
            ko = "다른 사이트에서는 이 서버를 쓸 수 없습니다. 이 서버의 주소라면 서버를 열 때 --url로 알려 주세요."
            raise Refused(403, en, ko)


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
        self._sockets: Counter[str] = Counter()
        # uvicorn has types of its own for ASGI.
        self._forwarded: ASGIApp = ProxyHeadersMiddleware(self._guard, site.proxies or "127.0.0.1,::1")  # type: ignore[arg-type, assignment]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        scope[_PEER] = visitors.address_of(scope)
        return await self._forwarded(scope, receive, send)

    async def _guard(self, scope: Scope, receive: Receive, send: Send) -> None:
        may_be_forged = not self._site.proxies and is_this_machine(scope[_PEER])
        visitor = scope[visitors.SCOPE_KEY] = visitors.identify(scope, self._site.host_key, may_be_forged)

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_RAW_HEADERS]
                if visitor.name == visitors.UNNAMED and _is_page(message):
                    cookie = _cookie(visitors.BROWSER_COOKIE, secrets.token_urlsafe(12))
                    message["headers"].append((b"set-cookie", cookie.encode()))
            await send(message)

        try:
            self._check(scope, visitor)
            if scope["type"] == "http" and scope["path"] == HOST_PATH:
                return await self._welcome_host(scope)(scope, receive, marked)
        except Refused as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await JSONResponse(problem_of(refusal), refusal.status)(scope, receive, marked)
        is_http = scope["type"] == "http"
        requester = Requester(visitor.name, _bounded(scope, receive) if is_http else receive)
        REQUESTER.set(requester)
        if is_http or visitor.name is None:
            return await self._app(scope, requester.receive, marked if is_http else send)
        counted = Counter([visitor.name, _ALL_UNVERIFIED] if visitor.is_unverified else [visitor.name])
        self._sockets += counted
        try:
            return await self._app(scope, requester.receive, send)
        finally:
            self._sockets -= counted

    def _check(self, scope: Scope, visitor: Visitor) -> None:
        self._site.check(Headers(scope=scope))
        if scope["path"].startswith("/api/") and not scope["path"].startswith("/api/emblems/"):
            self._rates.spend(scope, REQUESTS)
        if scope["type"] == "websocket" and visitor.name is not None:
            if self._sockets[visitor.name] >= MOST_SOCKETS:
                raise Refused(429, "Too many connections.", "연결이 너무 많습니다.")
            if visitor.is_unverified and self._sockets[_ALL_UNVERIFIED] >= MOST_SOCKETS * UNVERIFIED_SHARES:
                raise self._rates.crowded(f"{MOST_SOCKETS} open sockets")

    def _welcome_host(self, scope: Scope) -> RedirectResponse:
        """The key moves from the address, which people copy, into a cookie that no script can read."""
        key = QueryParams(scope["query_string"]).get("key", "")
        if not visitors.is_key(key, self._site.host_key):
            raise Refused(403, "That is not this server's host key.", "이 서버의 호스트 키가 아닙니다.")
        return RedirectResponse(
            "/", 303, {"Set-Cookie": _cookie(visitors.HOST_COOKIE, key), "Cache-Control": "no-store"}
        )


def _is_page(response: Message) -> bool:
    return Headers(raw=response["headers"]).get("content-type", "").startswith("text/html")


def _cookie(name: str, value: str) -> str:
    return f"{name}={value}; Max-Age={_COOKIE_S}; Path=/; HttpOnly; SameSite=Lax"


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
