"""Links as QR codes."""

import segno

from app.games.words import Malformed


def qr_code(url: str) -> segno.QRCode:
    try:
        return segno.make_qr(url, error="m")
    except segno.DataOverflowError:
        raise Malformed("malformed", "The site’s address is too long for a QR code.") from None
