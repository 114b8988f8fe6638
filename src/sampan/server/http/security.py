"""What every request must pass before a route sees it."""

import logging
import secrets
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers, QueryParams
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from sampan.cards.sheets.files import MOST_BYTES
from sampan.games.importing import MOST_IMPORT_BYTES
from sampan.i18n.text import clipped
from sampan.server.errors import Refused, problem_of
from sampan.server.http import visitors
from sampan.server.http.host_access import HOST_PATH, LINK_MINUTES, HostAccess
from sampan.server.http.rate_limits import _ALL_UNVERIFIED, REQUESTS, UNVERIFIED_SHARES, Rates
from sampan.server.http.visitors import Visitor, is_this_machine
from sampan.server.workers.requester import REQUESTER, Requester

MOST_REQUEST_BYTES = 200_000
# A match in which any card of a large pack can be created holds them all.
MOST_RECORD_BYTES = 4_000_000
MOST_SOCKETS = 200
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
class Site:
    """Where the server is. Another site's page can point a name of its own here, but never an IP address."""

    # What to send to friends; None if only this machine can reach it.
    address: str | None = None
    names: Set[str] = frozenset()
    # Whether a request with no Origin, which is no browser's attempt to change anything, may use any name.
    answers_any_name: bool = False
    host_access: HostAccess | None = None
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


class SecurityMiddleware:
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
        visitor = scope[visitors.SCOPE_KEY] = visitors.identify(scope, self._site.host_access, may_be_forged)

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
                return await self._welcome_host(scope, visitor)(scope, receive, marked)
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

    def _welcome_host(self, scope: Scope, visitor: Visitor) -> RedirectResponse:
        """Trade a link's code, or the key, for a cookie that no script can read."""
        access, query = self._site.host_access, QueryParams(scope["query_string"])
        is_host = visitor.name is None
        if access and (access.redeem(query.get("code", "")) or access.is_key(query.get("key", "")) or is_host):
            cookie = _cookie(access.cookie_name, access.cookie_value)
            return RedirectResponse("/", 303, {"Set-Cookie": cookie, "Cache-Control": "no-store"})
        if "key" in query:
            raise Refused(403, "That is not this server's host key.", "이 서버의 호스트 키가 아닙니다.")
        en = f"This link works only once, within {LINK_MINUTES} minutes. Run sampan again for a new one."
        ko = f"이 링크는 {LINK_MINUTES}분 안에 한 번만 쓸 수 있습니다. sampan을 다시 실행하면 새 링크가 나옵니다."
        raise Refused(403, en, ko)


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
