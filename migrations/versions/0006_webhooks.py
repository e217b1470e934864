"""The address to which a table announces its turns."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    guest = sa.ForeignKey("guests.id", ondelete="CASCADE")
    op.create_table(
        "webhooks",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("guest", sa.Text, guest, nullable=False, index=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("told_seq", sa.Integer, nullable=False),
        sa.Column("told_at", sa.Double, nullable=False),
    )
