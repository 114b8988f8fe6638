"""Whose request this is. A cookie names a session, the session has a profile, and the profile holds tokens.

- deps: the session that a route is given, and the token hash that a request proves
- cookies, queries: a session's cookie, and its SQL
- holdings: a profile's seats, decks and packs, and the handles that stand for their tokens
- watch: hanging up on the sockets of a session that has ended
"""
