"""Handing the browser a file."""

import re
from io import BytesIO

from flask import send_file
from werkzeug import Response

# A report carries its own styles. It gets no script, and nothing of the desk's.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox"


def download(data: bytes, name: str, *, shown: bool = False) -> Response:
    name = re.sub(r"[^\w .-]", "_", name)
    response = send_file(BytesIO(data), download_name=name, as_attachment=not shown)
    if shown:
        response.headers["Content-Security-Policy"] = _POLICY
    return response
