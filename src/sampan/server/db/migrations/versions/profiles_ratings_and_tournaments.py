"""Profiles, ratings, seeks and tournaments get tables. Nothing that is stored already changes."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def _reference(name: str, to: str, on_delete: str = "CASCADE", **more: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(32), sa.ForeignKey(to, ondelete=on_delete), **more)


def upgrade() -> None:
    installation = op.create_table("installation", sa.Column("id", sa.String(32), primary_key=True))
    op.create_table(
        "profiles",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text, index=True, unique=True),
        sa.Column("password_hash", sa.Text),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("attempts_since", sa.Double, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("id", sa.String(32), primary_key=True),
        _reference("profile_id", "profiles.id", nullable=False, index=True),
        sa.Column("token_hash", sa.String(64), nullable=False, index=True, unique=True),
        sa.Column("device", sa.String(64), nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
    )
    op.create_table(
        "device_links",
        _reference("session_id", "sessions.id", primary_key=True),
        sa.Column("code_hash", sa.String(64), nullable=False, index=True),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "held_tokens",
        _reference("profile_id", "profiles.id", primary_key=True),
        sa.Column("token_hash", sa.String(64), primary_key=True, index=True),
    )
    op.create_table(
        "holdings",
        _reference("profile_id", "profiles.id", primary_key=True),
        sa.Column("kind", sa.String(8), primary_key=True),
        sa.Column("item_id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("token_hashes", sa.JSON, nullable=False),
        sa.Column("note", sa.JSON, nullable=False),
        sa.Column("outcome", sa.String(8)),
        sa.Index("changed_holdings", "profile_id", "revision"),
    )
    op.create_table("awaited_results", _reference("table_id", "tables.id", primary_key=True))
    op.create_table(
        "ratings",
        _reference("profile_id", "profiles.id", primary_key=True),
        sa.Column("game", sa.String(64), primary_key=True, index=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
    )
    op.create_table(
        "results",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        _reference("profile_id", "profiles.id", nullable=False, index=True),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("number", sa.Integer),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("outcome", sa.String(8), nullable=False),
        sa.Column("deck", sa.JSON, nullable=False),
        sa.Column("opponents", sa.JSON, nullable=False),
        sa.Column("rating_before", sa.Double, nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
    )
    op.create_table(
        "seeks",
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
    op.create_table(
        "tournaments",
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
    op.create_table(
        "entrants",
        _reference("tournament_id", "tournaments.id", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        _reference("profile_id", "profiles.id", "SET NULL", index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("player", sa.String(16), nullable=False),
        sa.Column("deck", sa.JSON, nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("seed", sa.Integer),
    )
    op.create_table(
        "pairings",
        _reference("tournament_id", "tournaments.id", primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("board", sa.Integer, primary_key=True),
        sa.Column("entrants", sa.JSON, nullable=False),
        sa.Column("ready", sa.JSON, nullable=False),
        _reference("table_id", "tables.id", "SET NULL", index=True),
        sa.Column("points", sa.JSON, nullable=False),
        sa.Column("is_played", sa.Boolean, nullable=False),
    )
    op.bulk_insert(installation, [{"id": secrets.token_hex(4)}])
