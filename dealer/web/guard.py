"""Who may come in. The desk holds every secret, and any site can send a browser to it."""

import hmac
import secrets

from flask import abort, redirect, request
from werkzeug import Response
from werkzeug.exceptions import Forbidden

from dealer import limits

LARGEST_REQUEST = limits.INBOX_BYTES

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class Locked(Forbidden):
    description = (
        "Open the address that was printed when the desk started. "
        "It carries a key, which is new each time."
    )


class Guard:
    def __init__(self, port: int) -> None:
        self.port = port
        self.key = secrets.token_urlsafe(24)
        # A browser sends a cookie to every port of its host. So the pages are under a secret
        # path, which is needed as well as the cookie, and the cookie is sent to that path alone.
        self.root = f"/{secrets.token_hex(12)}"
        self._cookie_name = f"dealer-{port}"
        self._cookie = secrets.token_urlsafe(24)
        self._seal = secrets.token_bytes(32)
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    def admit(self) -> Response | None:
        """Before each request. A response takes the place of the page."""
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts:
            abort(403, "The desk answers only at 127.0.0.1.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "That came from another site, so it was ignored.")
        if request.method == "GET" and _same(request.args.get("key", ""), self.key):
            return self._exchange_key()
        has_cookie = _same(request.cookies.get(self._cookie_name, ""), self._cookie)
        has_root = _same(request.script_root, self.root)
        if not (has_cookie and has_root) and request.endpoint != "static":
            raise Locked
        return None

    def _exchange_key(self) -> Response:
        response = redirect(f"{self.root}/", 303)
        response.set_cookie(
            self._cookie_name, self._cookie, path=self.root, httponly=True, samesite="Strict"
        )
        return response

    def ticket(self) -> str:
        """For one showing of a form. Only a page of this run can have one."""
        number = secrets.token_hex(12)
        return f"{number}.{self.signature(number)}"

    def issued(self, ticket: str) -> bool:
        number, _, signature = ticket.partition(".")
        return _same(signature, self.signature(number))

    def signature(self, text: str) -> str:
        return hmac.new(self._seal, text.encode(errors="replace"), "sha256").hexdigest()[:32]


def with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        if name == "Cache-Control" and request.endpoint != "static":
            response.headers[name] = value
        response.headers.setdefault(name, value)
    return response


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
