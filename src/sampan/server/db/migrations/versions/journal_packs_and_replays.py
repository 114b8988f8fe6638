"""Seats and moves become one journal. Imported packs and replays get tables."""

import time
from collections import Counter

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("setup", sa.JSON))
    op.add_column("tables", sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("listed_tables", "tables", ["listed", "created"])
    journal = op.create_table(
        "journal",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "packs",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("game", sa.String(64), nullable=False),
        sa.Column("report", sa.JSON, nullable=False),
        sa.Column("files", sa.JSON, nullable=False),
    )
    op.create_table(
        "replays",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
        sa.Column("reel", sa.LargeBinary, nullable=False),
    )
    _fill(journal)
    op.drop_table("moves")
    op.drop_table("seats")


def _fill(journal: sa.Table) -> None:
    connection = op.get_bind()
    seats = connection.execute(sa.text("SELECT table_id, seat, token_hash FROM seats ORDER BY table_id, seat"))
    entries = [(table_id, "sit", seat, {"token_hash": token_hash}) for table_id, seat, token_hash in seats]
    moves = connection.execute(sa.text("SELECT table_id, seat, action FROM moves ORDER BY table_id, number"))
    entries += [(table_id, "move", seat, {"steps": [action], "minor": True}) for table_id, seat, action in moves]
    lengths: Counter[str] = Counter()
    # When they were made is not known, and no seat may look abandoned for that.
    now = time.time()
    rows = []
    for table_id, kind, seat, data in entries:
        rows.append(
            {"table_id": table_id, "number": lengths[table_id], "kind": kind, "seat": seat, "data": data, "at": now}
        )
        lengths[table_id] += 1
    op.bulk_insert(journal, rows)
