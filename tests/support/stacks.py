"""A browser's stack trace, in terms of the files as written."""

import re

from app.resources import STATIC
from app.web.pages.joining import modules
from app.web.pages.joining.sources import Unjoinable

_PLACE = re.compile(r"http\S+/static/[0-9a-f]+/(\S+\.js):(\d+):\d+")


def as_written(stack):
    """Browsers apply source maps in their developer tools, but not to an error's `stack`."""

    def traced(place):
        try:
            first_lines = modules.joined(STATIC, place[1]).first_lines
        except Unjoinable:
            return place[0]
        lines = [(int(place[2]) - first, path) for path, first in first_lines.items()]
        within = [(line, path) for line, path in lines if line > 0]
        return "static/{1}:{0}".format(*min(within)) if within else place[0]

    return _PLACE.sub(traced, stack)
