"""A token proves who holds a seat, a deck, a pack or a session. Only its hash is stored."""

import hashlib


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
