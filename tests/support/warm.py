"""What every server would work out alike, done once in the process that they are forked from."""

from importlib import import_module

from app.i18n.catalogues import languages
from app.resources import STATIC
from app.web.pages import assets
from app.web.pages.joining import modules

for name in ("app.cli", "app.site", "httpcore", "httptools", "psycopg", "uvicorn", "uvloop"):
    import_module(name)
languages()
assets.version()
for path in STATIC.rglob("*.js"):
    modules.read(STATIC, path.relative_to(STATIC).as_posix())
