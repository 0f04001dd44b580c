"""The Flask app: its routes, its template helpers and its page for failures."""

import mimetypes
import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from flask import Flask, current_app, render_template, request
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from dealer.api import text
from dealer.api.text import FORMATS
from dealer.english import count_of, plural
from dealer.errors import DealerError, describe_bug
from dealer.web import pages
from dealer.web.access_guard import LARGEST_REQUEST, Guard, Locked, with_headers
from dealer.web.covered_secrets import is_harmless_error, is_harmless_file_warning
from dealer.web.folder import Folder
from dealer.web.form_state import AUDIENCES, HARMLESS_AUDIENCES
from dealer.web.forms import Form
from dealer.web.page import Desk, here
from dealer.web.practice_guide import practice_step
from dealer.web.recent import Recent
from dealer.web.remedies import links_for, worded, words_for
from dealer.web.season_links import progress_in, season_of
from dealer.web.typed_text import TypedText, page_key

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
    ".yaml": "application/yaml",
    ".zip": "application/zip",
}


def create_app(folder: Folder, guard: Guard) -> Flask:
    """Return the app that serves a folder, under the guard's secret path."""
    _register_mime_types()
    app = Flask(__package__)
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    app.config["MAX_FORM_MEMORY_SIZE"] = _LONGEST_FIELD
    app.before_request(guard.check_request)
    app.after_request(with_headers)
    app.register_error_handler(Exception, _failure_page)
    _prepare_templates(app)
    desk = Desk(folder, guard, Recent(), Recent(), TypedText(guard))
    for page in pages.ALL:
        app.add_url_rule(page.rule, page.name, partial(page.respond, desk), methods=["GET", "POST"])
    app.add_url_rule("/pulse", "pulse", folder.pulse)
    app.add_url_rule("/typed", "typed", desk.typed.respond, methods=["GET", "POST"])
    mounted = DispatcherMiddleware(app.wsgi_app, {guard.root: app.wsgi_app})
    app.wsgi_app = mounted  # type: ignore[method-assign]
    return app


def _register_mime_types() -> None:
    """Set the types that the desk serves.

    Windows's registry may call a script plain text, and then no browser runs it.
    """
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
    app.jinja_env.globals |= {
        "audiences": AUDIENCES,
        "count_of": count_of,
        "harmless_audiences": HARMLESS_AUDIENCES,
        "here": here,
        "formats": list(FORMATS),
        "links_for": links_for,
        "page_key": page_key,
        "practice_step": practice_step,
        "plural": plural,
        "progress_in": progress_in,
        "season_of": season_of,
    }
    app.jinja_env.tests["harmless"] = is_harmless_file_warning
    app.jinja_env.filters |= {
        "zip": zip,
        "worded": worded,
        "remedy_words": words_for,
        "time_left": _time_left,
        "html": _html,
    }


def _html(blocks: Iterable[text.Block], format_name: str | None) -> Markup:
    """Return a document as HTML, by the report's own writer, which escapes every text."""
    return Markup(text.as_html(blocks, format_name))


def _printable(value: object) -> object:
    """Make any text safe to print, so that a player's can't reverse the rest of a line."""
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return text.printable(str(value)) if is_text else value


def _time_left(deadline: datetime) -> str:
    left = deadline - datetime.now(UTC)
    return f"{text.show_span(left)} left" if left.total_seconds() > 0 else "The deadline has passed"


def _log_to_terminal(details: str) -> str:
    """Print details that may quote a secret, and return a sentence that says where they are.

    The page for a failure has no way to cover them.
    """
    current_app.logger.error("%s", text.printable(details))
    return "The details are in the terminal where the desk was started."


def _failure_page(error: Exception) -> tuple[str, int]:
    """Return the page and the status for an error that no page has dealt with."""
    status = 500
    if isinstance(error, HTTPException):
        words = _TOO_LARGE if isinstance(error, RequestEntityTooLarge) else error.description
        status = error.code or status
    elif isinstance(error, DealerError):
        words = worded(error.remark) if is_harmless_error(error) else _log_to_terminal(error.remark)
        status = 422
    elif os.environ.get("DEALER_DEBUG"):
        raise error
    else:
        details = _log_to_terminal(f"There is a bug at {describe_bug(error)}")
        words = f"There is a bug. {details} Check the log before you try again."
    # A tab from before a restart is locked out, but what was typed into it is handed back.
    typed = []
    if isinstance(error, Locked) and request.method == "POST":
        with suppress(RequestEntityTooLarge):
            typed = Form.received().typed_texts()
    return render_template("failure.html", words=words, status=status, typed=typed), status
