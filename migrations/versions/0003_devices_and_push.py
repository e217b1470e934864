"""A guest's further devices, and Web Push."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.Text, primary_key=True),
        _guest(index=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "device_links",
        sa.Column("secret_hash", sa.Text, primary_key=True),
        _guest(index=False),
        sa.Column("room", sa.Text),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("purpose", sa.Text, primary_key=True),
        sa.Column("pem", sa.Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("endpoint", sa.Text, primary_key=True),
        _guest(index=True),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("renewed_at", sa.Double, nullable=False),
    )


def _guest(*, index: bool) -> sa.Column[str]:
    guest = sa.ForeignKey("guests.id", ondelete="CASCADE")
    return sa.Column("guest", sa.Text, guest, nullable=False, index=index)
