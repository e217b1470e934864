"""Who belongs to each room and whom it awaits; the service's heartbeat."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("rooms", sa.Column("awaited", sa.Text, nullable=False, server_default=""))
    op.add_column("rooms", sa.Column("updated_at", sa.Double, nullable=False, server_default="0"))
    op.create_table(
        "members",
        sa.Column("room", sa.Text, sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("guest", sa.Text, primary_key=True, index=True),
    )
    heartbeat = op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double),
        sa.Column("downtime", sa.Double, nullable=False),
    )
    op.bulk_insert(heartbeat, [{"id": 1, "at": None, "downtime": 0}])
