"""How the host proves who they are: a program by the host key, and a browser by a cookie that a link gives it."""

import hmac
import secrets
import time
from collections.abc import Mapping

HOST_KEY_HEADER = "Sampan-Host-Key"
HOST_PATH = "/host"
LINK_MINUTES = 5


def _signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(errors="replace"), "sha256").hexdigest()


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def host_link(address: str, link_secret: str) -> str:
    """A new link that makes one browser the host's. It soon expires, since other users can read a command line."""
    stamp = f"{int(time.time()) + LINK_MINUTES * 60}.{secrets.token_hex(4)}"
    return f"{address.rstrip('/')}{HOST_PATH}?code={stamp}.{_signed(link_secret, stamp)}"


class HostAccess:
    def __init__(self, key: str, database: str) -> None:
        self._key = key
        # A browser sends a cookie to every port of a machine, so each server has its own name and value.
        # They follow from the database, which outlasts a restart and is common to all of a server's processes.
        self.cookie_name = f"sampan_host_{_signed(key, f'name {database}')[:8]}"
        self.cookie_value = _signed(key, f"value {database}")
        # New at each start, which forgets the codes that were used.
        self.link_secret = secrets.token_urlsafe(32)
        self._used_codes: set[str] = set()

    def is_key(self, given: str) -> bool:
        return _same(given, self._key)

    def is_host(self, headers: Mapping[str, str], cookies: Mapping[str, str]) -> bool:
        cookie = cookies.get(self.cookie_name, "")
        return self.is_key(headers.get(HOST_KEY_HEADER, "")) or _same(cookie, self.cookie_value)

    def redeem(self, code: str) -> bool:
        """Whether the code of a link is good, which it never is again."""
        stamp, _, signature = code.rpartition(".")
        if not _same(signature, _signed(self.link_secret, stamp)) or code in self._used_codes:
            return False
        self._used_codes.add(code)
        return time.time() < int(stamp.partition(".")[0])
