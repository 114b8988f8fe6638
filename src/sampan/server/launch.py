"""Finding a port and the address to share, and running the server."""

import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
import uvicorn

from sampan.engine.api.errors import Error, Unreadable
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import clipped, localized
from sampan.server.app import create_app
from sampan.server.catalog.served_games import ServedGames
from sampan.server.db.database import default_url, sqlite_file
from sampan.server.db.single_server import Running, announce, claim
from sampan.server.db.storage import Storage
from sampan.server.http.host_access import HostAccess
from sampan.server.http.security import MOST_REQUEST_BYTES, Site
from sampan.server.private_files import host_key
from sampan.server.workers.garbage_collection import tune_collector

_NEIGHBOURS_TRIED = 20
_LAST_PORT = 65535
# Windows also answers "permission denied" for a port that another program holds or has reserved.
_BUSY = (errno.EADDRINUSE, errno.EACCES, 10013, 10048)


def listen(host: str, port: int) -> socket.socket:
    """A socket on the port, else on the next free one, so that a browser tends to find its saved games again."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        for candidate in range(port, min(port + _NEIGHBOURS_TRIED, _LAST_PORT + 1)):
            try:
                return socket.create_server((host, candidate), family=family)
            except OSError as error:
                if error.errno not in _BUSY:
                    raise
        return socket.create_server((host, 0), family=family)
    except (OSError, TypeError) as error:
        en, ko = "Cannot listen on {host}: {why}", "{host}에서 서버를 열 수 없습니다: {why}"
        raise Unreadable(localized(en, ko, host=host, why=cause_of(error))) from None


def _url(bound: str, port: int) -> str:
    return f"http://[{bound}]:{port}/" if ":" in bound else f"http://{bound}:{port}/"


def _neighbourhood_address(version: int) -> str | None:
    """This machine's address on its network. Home networks come before those of containers and tunnels."""
    named = [each.ip if isinstance(each.ip, str) else each.ip[0] for card in ifaddr.get_adapters() for each in card.ips]
    found = [each for each in map(ipaddress.ip_address, named) if not (each.is_loopback or each.is_link_local)]
    usable = [str(each) for each in found if each.version == version]
    return min(usable, key=lambda each: (not each.startswith("192.168."), each.startswith("172.")), default=None)


def site_of(host: str, bound: str, port: int, url: str | None) -> Site:
    address = ipaddress.ip_address(bound)
    machine = socket.gethostname().lower()
    names = {host.lower()} | (set() if address.is_loopback else {machine, f"{machine}.local"})
    if url is not None:
        shared, name = _public_address(url)
        return Site(shared, names | {name})
    if address.is_loopback:
        return Site(None, names)
    reached = _neighbourhood_address(address.version) if address.is_unspecified else bound
    return Site(reached and _url(reached, port), names, answers_any_name=True)


def _public_address(url: str) -> tuple[str, str]:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}/", parts.hostname
    except ValueError:
        pass
    en = "--url takes an address with no path, such as https://cards.example.org, not “{url}”."
    ko = "--url에는 https://cards.example.org 같은, 경로 없는 주소를 적어 주세요: “{url}”"
    raise Error(localized(en, ko, url=clipped(url)))


def _tune_interpreter() -> None:
    # Each move waits for the thread that stores it, which by default would wait 5 ms at a time for the interpreter.
    # Much less than this, and the switching itself slows a busy server.
    sys.setswitchinterval(0.002)
    tune_collector()


def flags_of(host: str, port: int, packs: Sequence[Path], url: str | None) -> dict[str, str]:
    named = ", ".join(str(pack.resolve()) for pack in packs)
    return {"--host": host, "--port": str(port), "--pack": named, "--url": url or ""}


def serve(
    host: str,
    port: int,
    database: str | None,
    packs: Sequence[Path],
    url: str | None,
    ready: Callable[[Running], None],
) -> Running | None:
    """Run until interrupted, calling `ready` once connections will be answered.

    If a server has this SQLite file already, give that one instead.
    """
    database = database or default_url()
    file = sqlite_file(database)

    def announced(running: Running) -> None:
        if file:
            announce(file, running)
        ready(running)

    with claim(file) as other:
        if other is None:
            access = HostAccess(host_key(), str(file or database))
            _run(host, port, Storage(database), access, packs, url, announced)
        return other


def _run(
    host: str,
    port: int,
    storage: Storage,
    access: HostAccess,
    packs: Sequence[Path],
    url: str | None,
    ready: Callable[[Running], None],
) -> None:
    served_games, flags = ServedGames(packs), flags_of(host, port, packs, url)
    with listen(host, port) as listening:
        # Accepted sockets inherit this. Without it each small answer waits 40 ms for an acknowledgement.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound, port = listening.getsockname()[:2]
        site = replace(
            site_of(host, bound, port, url), host_access=access, proxies=os.environ.get("FORWARDED_ALLOW_IPS")
        )
        config = uvicorn.Config(
            create_app(storage, served_games, site),
            log_level="warning",
            access_log=False,
            # The guard reads them, since it must also know who really connected.
            proxy_headers=False,
            ws_max_size=MOST_REQUEST_BYTES,
            # Compressing each push would cost about as much as making it.
            ws_per_message_deflate=False,
            # These pings only free the sockets of visitors who have vanished. The page has a heartbeat of its own.
            ws_ping_interval=30,
            # Longer than clients and proxies keep an idle connection, so that none is closed under a move.
            timeout_keep_alive=125,
            timeout_graceful_shutdown=3,
        )
        _tune_interpreter()
        address = _url("localhost" if ipaddress.ip_address(bound).is_unspecified else bound, port)
        ready(Running(address, site.address, access.link_secret, flags))
        uvicorn.Server(config).run([listening])
