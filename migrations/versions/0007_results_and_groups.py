"""Results, groups and their meetings, recovery codes, and each guest's decks."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "recovery_codes",
        sa.Column("guest", sa.Text, _part_of("guests.id"), primary_key=True),
        sa.Column("code_hash", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "guest_decks",
        sa.Column("guest", sa.Text, _part_of("guests.id"), primary_key=True),
        sa.Column(
            "digest", sa.Text, sa.ForeignKey("components.digest"), primary_key=True, index=True
        ),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
    op.create_table(
        "results",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("resumed", sa.Boolean, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
    )
    op.create_table(
        "result_seats",
        sa.Column("room", sa.Text, _part_of("results.room"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("guest", sa.Text, index=True),
        sa.Column("member", sa.Text, index=True),
        sa.Column("bot", sa.Text),
        sa.Column("score", sa.Integer),
        sa.Column("place", sa.Integer),
        sa.Column("won", sa.Boolean),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("bot_moves", sa.Integer, nullable=False),
        sa.Column("notes", sa.Text),
    )
    op.create_table(
        "groups",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("key", sa.Text),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "group_members",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False),
        sa.Column("guest", sa.Text, sa.ForeignKey("guests.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("way_back_hash", sa.Text, unique=True),
        sa.Column("way_back_until", sa.Double),
        sa.UniqueConstraint("group", "guest"),
    )
    op.create_table(
        "presets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("deck", sa.Text, sa.ForeignKey("components.digest"), index=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "seasons",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
    )
    op.create_table(
        "meetings",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("group", sa.Text, _part_of("groups.id"), nullable=False, index=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("deck", sa.Text),
        sa.Column("same_deal", sa.Boolean, nullable=False),
        sa.Column("chat", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("started_at", sa.Double),
    )
    op.create_table(
        "meeting_tables",
        sa.Column("room", sa.Text, primary_key=True),
        sa.Column("meeting", sa.Text, _part_of("meetings.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.UniqueConstraint("meeting", "number"),
    )


def _part_of(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")
