"""The database's tables, as the migrations leave them."""

import sqlalchemy as sa

METADATA = sa.MetaData()


def _named_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    id_column = sa.Column("id", sa.String(32), primary_key=True)
    return sa.Table(
        name, METADATA, id_column, sa.Column("created", sa.DateTime(timezone=True), nullable=False), *columns
    )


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
