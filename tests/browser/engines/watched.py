"""`tablee`, with `watch.js` at the top of each page: WebKit's driver reports no page's errors.

A page asked for with `?planted` also gets a script that goes wrong in each way as it loads.
"""

from pathlib import Path

from fastapi import Response
from fastapi.responses import FileResponse

from app import site
from app.cli import main
from tests.support.deals import follow_the_seed

PLANTED = """
Promise.reject(new Error("planted rejection"));
document.body.setAttribute("style", "color: red");
document.body.append(Object.assign(new Image(), { src: "planted.png" }));
throw new Error("planted error");
"""


async def watch(request, call_next):
    if request.url.path == "/watch.js":
        return FileResponse(Path(__file__).with_name("watch.js"))
    if request.url.path == "/planted.js":
        return Response(PLANTED, media_type="text/javascript")
    headers = request.scope["headers"]
    headers[:] = [(name, value) for name, value in headers if name != b"accept-encoding"]
    response = await call_next(request)
    if response.headers.get("content-type", "").startswith("text/html"):
        del response.headers["content-length"]
        response.body_iterator = _with_scripts(response.body_iterator, request.url.query)
    return response


async def _with_scripts(chunks, query):
    scripts = b'<script src="/watch.js"></script>'
    if query == "planted":
        scripts += b'<script type="module" src="/planted.js"></script>'
    async for chunk in chunks:
        yield chunk.replace(b"<head>", b"<head>" + scripts)


def create_watched_app(create_app=site.create_app):
    app = create_app()
    app.middleware("http")(watch)
    return app


if __name__ == "__main__":
    site.create_app = create_watched_app
    follow_the_seed()
    main()
