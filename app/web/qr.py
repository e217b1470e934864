"""Links as QR codes."""

import io

import segno
from starlette.responses import Response

from app.games.words import Malformed


def qr_data_uri(url: str) -> str:
    return _code(url).svg_data_uri(light="#fff", omitsize=True)


def qr_response(url: str) -> Response:
    picture = io.BytesIO()
    _code(url).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _code(url: str) -> segno.QRCode:
    try:
        return segno.make_qr(url, error="m")
    except segno.DataOverflowError:
        raise Malformed("malformed", "The site’s address is too long for a QR code.") from None
