"""What the dashboard keeps, and what it asks of rooms without opening them."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("guests", sa.Column("passphrase", sa.Text))
    op.add_column("rooms", sa.Column("seats", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "rooms", sa.Column("paused", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("rooms", sa.Column("started_at", sa.Double))
    op.add_column("rooms", sa.Column("reason", sa.Text))
    op.add_column("rooms", sa.Column("winners", sa.Text))
    op.create_index("ix_rooms_status", "rooms", ["status"])
    op.create_table(
        "site",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "admin_sessions",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "sign_in_attempts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "audit",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("room", sa.Text),
        sa.Column("guest", sa.Text),
        sa.Column("detail", sa.Text, nullable=False),
    )
    op.create_table(
        "faults",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("trace", sa.Text, nullable=False),
        sa.Column("reproduction", sa.Text, nullable=False),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.Column("vitals", sa.Text, nullable=False),
    )
