"""Alembic's entry point. `app.storage.engine.migrate` hands it an open transaction."""

from alembic import context

from app.storage import devices, push  # noqa: F401  (They declare tables of their own.)
from app.storage.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
context.run_migrations()
