"""The schema, as the migrations leave it. Times are Unix seconds; JSON is stored as text."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

# Named constraints can be altered by later migrations on SQLite too.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

NAMESAKE = "imported-"
"""What starts the id of a guest who is only a name in an imported game."""

guests = Table(
    "guests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
    Column("passphrase", Text),  # The hash of the site's, as they last gave it.
)

components = Table(
    "components",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("body", Text, nullable=False),
    Column("wanted_at", Double),  # When it was last uploaded, or given a room.
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("components", Text, ForeignKey("components.digest"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("due_at", Double, index=True),
    Column("awaited", Text, nullable=False, server_default=""),
    Column("updated_at", Double, nullable=False, server_default="0"),
    Column("seats", Integer, nullable=False, server_default="0"),
    Column("paused", Boolean, nullable=False, server_default=false()),
    Column("started_at", Double),  # None for a game that was played elsewhere.
    Column("reason", Text),
    Column("winners", Text),
)

members = Table(
    "members",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("guest", Text, primary_key=True, index=True),
)

# The name that a guest had when the host muted or removed them: a new one could be a message.
held_names = Table(
    "held_names",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("guest", Text, primary_key=True, index=True),
    Column("name", Text, nullable=False),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double),
    Column("downtime", Double, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seq", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("sender", Text, nullable=False),
    Column("command_id", Text, nullable=False),
    Column("command", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("patch", Text, nullable=False),
    Column("revealing", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    UniqueConstraint("room", "sender", "command_id"),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seq", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

# What people say is kept apart from the entries, so that it can be erased.
chat_lines = Table(
    "chat_lines",
    metadata,
    Column("room", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
    ForeignKeyConstraint(
        ["room", "number"], ["entries.room", "entries.number"], ondelete="CASCADE"
    ),
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("guest", Text, ForeignKey("guests.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

device_links = Table(
    "device_links",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("guest", Text, ForeignKey("guests.id", ondelete="CASCADE"), nullable=False),
    Column("room", Text),
    Column("expires_at", Double, nullable=False),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("purpose", Text, primary_key=True),
    Column("pem", Text, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("guest", Text, ForeignKey("guests.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("renewed_at", Double, nullable=False),
)

# An address is a secret, so it is kept apart from its room's state and entries.
webhooks = Table(
    "webhooks",
    metadata,
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("url", Text, nullable=False),
    Column("guest", Text, ForeignKey("guests.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("told_seq", Integer, nullable=False),
    Column("told_at", Double, nullable=False),
)

site = Table(
    "site",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

admin_sessions = Table(
    "admin_sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

sign_in_attempts = Table(
    "sign_in_attempts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("address", Text, nullable=False),
    Column("at", Double, nullable=False),
)

faults = Table(
    "faults",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("room", Text, ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
    Column("seq", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("trace", Text, nullable=False),
    Column("reproduction", Text, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("vitals", Text, nullable=False),
)

audit = Table(
    "audit",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
    Column("address", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("room", Text),
    Column("guest", Text),
    Column("detail", Text, nullable=False),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("guest", Text, ForeignKey("guests.id", ondelete="CASCADE"), primary_key=True),
    Column("code_hash", Text, nullable=False, unique=True),
    Column("created_at", Double, nullable=False),
)

guest_decks = Table(
    "guest_decks",
    metadata,
    Column("guest", Text, ForeignKey("guests.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, ForeignKey("components.digest"), primary_key=True, index=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("used_at", Double, nullable=False),
    Column("chosen", Boolean, nullable=False),
    # The editor's rows that are set aside, as JSON. They are no part of the components.
    Column("aside", Text),
)

# A result has no key into `rooms`, since it outlives its room.
results = Table(
    "results",
    metadata,
    Column("room", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("resumed", Boolean, nullable=False),  # It was played on from another game's position.
    Column("imported", Boolean, nullable=False),  # Such a result goes when its room does.
    Column("finished_at", Double, nullable=False),
)

result_seats = Table(
    "result_seats",
    metadata,
    Column("room", Text, ForeignKey("results.room", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("guest", Text, index=True),
    Column("member", Text, index=True),  # Who they are in the group whose table it was.
    Column("bot", Text),  # Its level, if the seat was nobody's.
    Column("score", Integer),
    Column("place", Integer),
    Column("won", Boolean),  # None if the game was cut short, so that nobody won or lost.
    Column("moves", Integer, nullable=False),
    Column("bot_moves", Integer, nullable=False),  # Those of `moves` that a bot chose.
    Column("notes", Text),  # What the game noted of the seat's play, for a class's report.
)

groups = Table(
    "groups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("key", Text),  # What the link must carry, once it has been renewed.
    Column("open", Boolean, nullable=False),
    Column("version", Integer, nullable=False),  # Goes up whenever its page would change.
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
)

group_members = Table(
    "group_members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group", Text, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False),
    Column("guest", Text, ForeignKey("guests.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("way_back_hash", Text, unique=True),
    Column("way_back_until", Double),
    UniqueConstraint("group", "guest"),
)

presets = Table(
    "presets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group", Text, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("deck", Text, ForeignKey("components.digest"), index=True),
    Column("deck_name", Text),
    Column("dealing", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group", Text, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("started_at", Double, nullable=False),
)

meetings = Table(
    "meetings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("group", Text, ForeignKey("groups.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("deck", Text),
    Column("same_deal", Boolean, nullable=False),
    Column("chat", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("started_at", Double),
    Column("bot_level", Text, nullable=False, server_default="basic"),
    Column("left_out", Text, nullable=False, server_default="[]"),  # Members' ids, as JSON.
    Column("held_until", Double, nullable=False, server_default="0"),  # While its seats change.
)

meeting_tables = Table(
    "meeting_tables",
    metadata,
    Column("room", Text, primary_key=True),  # Like a result, it outlives its room.
    Column("meeting", Text, ForeignKey("meetings.id", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    UniqueConstraint("meeting", "number"),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Text, primary_key=True),  # As 2026-12-31.
    Column("game", Text, primary_key=True),
    Column("seed", Text, nullable=False),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    Column("guest", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("room", Text, nullable=False, unique=True),  # Like a result, it outlives its room.
)
