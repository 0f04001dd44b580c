"""Keep what has been typed into forms and not yet logged, so that a change of page loses none.

`static/keeping.js` sends each edit here, and asks for it back on the next visit. It is kept in
the desk's memory, since a browser writes its own storage to disk, and is never put into a page.
"""

from threading import Lock
from urllib.parse import urlencode

from flask import abort, jsonify, request
from werkzeug import Response

from dealer.web.access_guard import Guard
from dealer.web.recent import Recent

# The values in an address that say what a page is about, as opposed to how it is shown.
_ABOUT = ("seq", "file", "game", "season", "message")
_MOST_PAGES = 100
_MOST_FORMS = 100


class TypedText:
    """The unsent contents of each page's forms, as the script has encoded them."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._pages: Recent[dict[str, str]] = Recent(_MOST_PAGES)
        self._acted_on: Recent[bool] = Recent()
        self._lock = Lock()

    def respond(self) -> Response:
        """Answer the script: a GET returns a page's forms, and a POST replaces one of them."""
        with self._lock:
            if request.method == "POST":
                self._keep(*(request.form[name] for name in ("page", "form", "ticket", "typed")))
                return Response(status=204)
            return jsonify(self._pages.get(request.args["page"]) or {})

    def forget(self, form: str, ticket: str) -> None:
        """Drop the text of one of this page's forms, since it has been acted on."""
        with self._lock:
            (self._pages.get(page_key()) or {}).pop(form, None)
            self._acted_on.add(f"{form} {ticket}", True)

    def _keep(self, page: str, form: str, ticket: str, typed: str) -> None:
        if not self._guard.is_own_ticket(ticket):
            abort(403)
        # The last edit may arrive after the form itself, and must not offer a logged move again.
        if self._acted_on.get(f"{form} {ticket}"):
            return
        forms = self._pages.get(page) or {}
        forms.pop(form, None)
        if typed:
            forms[form] = typed
        self._pages.add(page, dict(list(forms.items())[-_MOST_FORMS:]))


def page_key() -> str:
    """Return the name under which the present page's forms are kept."""
    about = {name: request.args[name] for name in _ABOUT if name in request.args}
    return f"{request.path}?{urlencode(about)}"
