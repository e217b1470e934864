"""`tablee`, with `watch.js` at the top of each page: WebKit's driver reports no page's errors.

A page asked for with `?planted` also gets a script that goes wrong in each way as it loads.
"""

from pathlib import Path

from fastapi import Response
from starlette.datastructures import MutableHeaders

from app import site
from app.cli import main
from tests.support.deals import follow_the_seed

PLANTED = """
Promise.reject(new Error("planted rejection"));
document.body.setAttribute("style", "color: red");
document.body.append(Object.assign(new Image(), { src: "planted.png" }));
throw new Error("planted error");
"""
SCRIPTS = {
    "/watch.js": Path(__file__).with_name("watch.js").read_text("utf-8"),
    "/planted.js": PLANTED,
}


def watched(app):
    """Plain ASGI: Starlette's `middleware` raises when a page is left while a file is loading."""

    async def serve(scope, receive, send):
        if scope["type"] != "http":
            await app(scope, receive, send)
        elif script := SCRIPTS.get(scope["path"]):
            await Response(script, media_type="text/javascript")(scope, receive, send)
        else:
            del MutableHeaders(scope=scope)["accept-encoding"]
            await app(scope, receive, _adding_scripts(send, scope["query_string"]))

    return serve


def _adding_scripts(send, query):
    scripts, is_page = b'<script src="/watch.js"></script>', False
    if query == b"planted":
        scripts += b'<script type="module" src="/planted.js"></script>'

    async def add(message):
        nonlocal is_page
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            if is_page := headers.get("content-type", "").startswith("text/html"):
                del headers["content-length"]
        elif is_page:
            message["body"] = message["body"].replace(b"<head>", b"<head>" + scripts)
        await send(message)

    return add


def create_watched_app(create_app=site.create_app):
    app = create_app()
    app.add_middleware(watched)
    return app


if __name__ == "__main__":
    site.create_app = create_watched_app
    follow_the_seed()
    main()
