"""Who a request is from. Through a proxy everyone comes from loopback, so only the host key proves the host."""

import ipaddress
from dataclasses import dataclass
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.requests import cookie_parser
from starlette.types import Scope

from sampan.server.http.host_access import HostAccess

BROWSER_COOKIE = "sampan_browser"
# Who is counted for a request that comes from loopback and says nothing more of itself.
UNNAMED = "loopback"
SCOPE_KEY = "sampan.visitor"


@dataclass(frozen=True)
class Visitor:
    # None for the host, who is not counted.
    name: str | None
    # The name rests on a header or a cookie that the visitor could have made up.
    is_unverified: bool = False


@lru_cache(maxsize=256)
def ip_of(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_this_machine(name: str) -> bool:
    address = ip_of(name)
    return address.is_loopback if address else name == "localhost"


def address_of(scope: Scope) -> str:
    address: str = (scope.get("client") or ("",))[0]
    return address


@lru_cache(maxsize=4096)
def _subscriber(name: str) -> str:
    address = ip_of(name)
    # One IPv6 subscriber has a whole /64.
    return str(ipaddress.ip_network((address, 64 if address.version == 6 else 32), strict=False)) if address else name


def identify(scope: Scope, host: HostAccess | None, may_be_forged: bool) -> Visitor:
    """`may_be_forged` is about the scope's address, which a proxy may have passed on from the visitor's own header."""
    headers, address = Headers(scope=scope), address_of(scope)[:64]
    cookies = cookie_parser(headers.get("cookie", ""))
    if host and host.is_host(headers, cookies):
        return Visitor(None)
    if not is_this_machine(address):
        return Visitor(_subscriber(address), may_be_forged)
    browser = cookies.get(BROWSER_COOKIE)
    return Visitor(f"browser {browser[:32]}" if browser else UNNAMED, True)


def visitor_of(scope: Scope) -> Visitor:
    visitor: Visitor = scope.get(SCOPE_KEY) or Visitor(_subscriber(address_of(scope)))
    return visitor
