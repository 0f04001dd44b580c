"""Putting the pages together."""

import mimetypes
import os
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import partial

from flask import Flask, render_template
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from dealer.errors import DealerError, describe_bug
from dealer.front import text
from dealer.web import pages
from dealer.web.folder import Folder
from dealer.web.glance import glance_at
from dealer.web.guard import LARGEST_REQUEST, Guard, with_headers
from dealer.web.matches import season_of
from dealer.web.outcomes import Journal
from dealer.web.page import Desk, here
from dealer.web.remedies import worded

_LONGEST_FIELD = 2_000_000
_TOO_LARGE = (
    f"That is too large. A file may have {LARGEST_REQUEST // 10**6} MB, and pasted text "
    f"{_LONGEST_FIELD // 10**6} MB. Nothing was logged. Go back, and send it in parts."
)
_TYPES = {
    ".css": "text/css",
    ".csv": "text/csv",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".zip": "application/zip",
}


def create_app(folder: Folder, guard: Guard) -> Flask:
    _correct_types()
    app = Flask(__package__)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    app.config["MAX_FORM_MEMORY_SIZE"] = _LONGEST_FIELD
    app.before_request(guard.admit)
    app.after_request(with_headers)
    app.register_error_handler(Exception, _failure)
    _prepare_templates(app)
    desk = Desk(folder, guard, Journal())
    for page in pages.EVERY:
        app.add_url_rule(page.rule, page.name, partial(page.respond, desk), methods=["GET", "POST"])
    app.add_url_rule("/pulse", "pulse", folder.pulse)
    return app


def _correct_types() -> None:
    """Windows's registry may call a script plain text, and then no browser runs it."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)


def _prepare_templates(app: Flask) -> None:
    app.jinja_options = {
        **app.jinja_options,
        "autoescape": True,
        "finalize": _printable,
        "undefined": StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    app.jinja_env.globals |= {"here": here, "glance_at": glance_at, "season_of": season_of}
    app.jinja_env.filters |= {"zip": zip, "worded": worded, "time_left": _time_left, "html": _html}


def _html(blocks: Iterable[text.Block], format_name: str | None) -> Markup:
    """The report's own writer, which escapes every text."""
    return Markup(text.as_html(blocks, format_name))


def _printable(value: object) -> object:
    """No player's text can turn the rest of a line round."""
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return text.printable(str(value)) if is_text else value


def _time_left(deadline: datetime) -> str:
    left = deadline - datetime.now(UTC)
    return f"{text.show_span(left)} left" if left.total_seconds() > 0 else "The deadline has passed"


def _failure(error: Exception) -> tuple[str, int]:
    status = 500
    if isinstance(error, HTTPException):
        words = _TOO_LARGE if isinstance(error, RequestEntityTooLarge) else error.description
        status = error.code or status
    elif isinstance(error, DealerError):
        words = worded(error.remark)
        status = 422
    elif os.environ.get("DEALER_DEBUG"):
        raise error
    else:
        words = f"There is a bug at {describe_bug(error)}. Check the log before you try again."
    return render_template("failure.html", words=words, status=status), status
