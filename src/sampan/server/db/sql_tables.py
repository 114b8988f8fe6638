"""The database's tables, as the migrations leave them."""

from typing import Any

import sqlalchemy as sa

METADATA = sa.MetaData()


def _named_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    id_column = sa.Column("id", sa.String(32), primary_key=True)
    return sa.Table(
        name, METADATA, id_column, sa.Column("created", sa.DateTime(timezone=True), nullable=False), *columns
    )


def _reference(name: str, to: str, on_delete: str = "CASCADE", **more: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(to, ondelete=on_delete), **more)


TABLES = _named_table(
    "tables",
    sa.Column("players", sa.JSON, nullable=False),
    sa.Column("opening", sa.JSON, nullable=False),
    # Null for a table of revision 1.
    sa.Column("setup", sa.JSON),
    sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("listed_tables", "listed", "created"),
)
# The key makes the database refuse a second entry with one number, whichever process sends it.
JOURNAL = sa.Table(
    "journal",
    METADATA,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)
IMPORTED_PACKS = _named_table(
    "packs",
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("report", sa.JSON, nullable=False),
    sa.Column("files", sa.JSON, nullable=False),
)
REPLAYS = _named_table(
    "replays", sa.Column("record", sa.JSON, nullable=False), sa.Column("reel", sa.LargeBinary, nullable=False)
)
DECKS = _named_table(
    "decks",
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("deck", sa.JSON, nullable=False),
)
SAVED_PACKS = _named_table(
    "saved_packs",
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    # In bytes, as a folder without its pictures.
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
)
PICTURES = sa.Table(
    "pictures",
    METADATA,
    sa.Column("pack_id", sa.String(32), sa.ForeignKey("saved_packs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.String(200), primary_key=True),
    sa.Column("digest", sa.String(64), nullable=False, index=True),
    sa.Column("media_type", sa.String(16), nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# One row. It names the session cookie, since a browser sends its cookies to every port of a machine.
INSTALLATION = sa.Table("installation", METADATA, sa.Column("id", sa.String(32), primary_key=True))
# From here on, times are seconds since 1970, as in the journal.
PROFILES = sa.Table(
    "profiles",
    METADATA,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("name", sa.Text),
    # The name as it is compared.
    sa.Column("name_key", sa.Text, index=True, unique=True),
    sa.Column("password_hash", sa.Text),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("attempts_since", sa.Double, nullable=False),
)
SESSIONS = sa.Table(
    "sessions",
    METADATA,
    sa.Column("id", sa.String(32), primary_key=True),
    _reference("profile_id", "profiles.id", nullable=False, index=True),
    sa.Column("token_hash", sa.String(64), nullable=False, index=True, unique=True),
    sa.Column("device", sa.String(64), nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
)
DEVICE_LINKS = sa.Table(
    "device_links",
    METADATA,
    _reference("session_id", "sessions.id", primary_key=True),
    sa.Column("code_hash", sa.String(64), nullable=False, index=True),
    sa.Column("expires", sa.Double, nullable=False),
)
HELD_TOKENS = sa.Table(
    "held_tokens",
    METADATA,
    _reference("profile_id", "profiles.id", primary_key=True),
    sa.Column("token_hash", sa.String(64), primary_key=True, index=True),
)
HOLDINGS = sa.Table(
    "holdings",
    METADATA,
    _reference("profile_id", "profiles.id", primary_key=True),
    sa.Column("kind", sa.String(8), primary_key=True),
    sa.Column("item_id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Column("token_hashes", sa.JSON, nullable=False),
    # The client's own text. JSON's null once the item has been taken off its list.
    sa.Column("note", sa.JSON, nullable=False),
    sa.Column("outcome", sa.String(8)),
    sa.Index("changed_holdings", "profile_id", "revision"),
)
# The rated and tournament matches that have begun and are not counted yet. Whoever deletes a row counts its match.
AWAITED_RESULTS = sa.Table("awaited_results", METADATA, _reference("table_id", "tables.id", primary_key=True))
RATINGS = sa.Table(
    "ratings",
    METADATA,
    _reference("profile_id", "profiles.id", primary_key=True),
    sa.Column("game", sa.String(64), primary_key=True, index=True),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sa.Column("matches", sa.Integer, nullable=False),
)
RESULTS = sa.Table(
    "results",
    METADATA,
    # A result outlasts its table.
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    _reference("profile_id", "profiles.id", nullable=False, index=True),
    sa.Column("game", sa.String(64), nullable=False),
    # Its place among the matches that made the rating. Null if it came from a profile whose rating was not kept.
    sa.Column("number", sa.Integer),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("outcome", sa.String(8), nullable=False),
    sa.Column("deck", sa.JSON, nullable=False),
    sa.Column("opponents", sa.JSON, nullable=False),
    sa.Column("rating_before", sa.Double, nullable=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
)
SEEKS = sa.Table(
    "seeks",
    METADATA,
    _reference("profile_id", "profiles.id", primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("deck", sa.JSON, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
    _reference("table_id", "tables.id"),
)
TOURNAMENTS = sa.Table(
    "tournaments",
    METADATA,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("created", sa.Double, nullable=False),
    _reference("organiser_id", "profiles.id", "SET NULL", index=True),
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("state", sa.String(16), nullable=False, index=True),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("rounds", sa.Integer, nullable=False),
    sa.Column("round_began", sa.Double, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
)
ENTRANTS = sa.Table(
    "entrants",
    METADATA,
    _reference("tournament_id", "tournaments.id", primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    _reference("profile_id", "profiles.id", "SET NULL", index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("player", sa.String(16), nullable=False),
    sa.Column("deck", sa.JSON, nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("seed", sa.Integer),
)
PAIRINGS = sa.Table(
    "pairings",
    METADATA,
    _reference("tournament_id", "tournaments.id", primary_key=True),
    sa.Column("round", sa.Integer, primary_key=True),
    sa.Column("board", sa.Integer, primary_key=True),
    sa.Column("entrants", sa.JSON, nullable=False),
    sa.Column("ready", sa.JSON, nullable=False),
    _reference("table_id", "tables.id", "SET NULL", index=True),
    sa.Column("points", sa.JSON, nullable=False),
    sa.Column("is_played", sa.Boolean, nullable=False),
)
