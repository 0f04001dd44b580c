"""The desk's access control. The desk holds every secret, and any site can send a browser to it."""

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
    """The refusal of a request that lacks this run's cookie or its secret path."""

    description = (
        "Open the address that was printed when the desk started. "
        "It carries a key, which is new each time."
    )


class Guard:
    """The secrets of one run of the desk, and the checks that use them."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.key = secrets.token_urlsafe(24)
        # A browser sends a cookie to every port of its host. So the pages are under a secret
        # path, which is needed as well as the cookie, and the cookie is sent to that path alone.
        self.root = f"/{secrets.token_hex(12)}"
        self._cookie_name = f"dealer-{port}"
        self._cookie = secrets.token_urlsafe(24)
        self._signing_key = secrets.token_bytes(32)
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    def check_request(self) -> Response | None:
        """Refuse a request from another site or without the secrets. It runs before each one.

        For the address that carries the key, return a redirect that takes the place of the page.
        """
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts:
            abort(403, "The desk answers only at 127.0.0.1.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "That came from another site, so it was ignored.")
        if request.method == "GET" and _is_equal(request.args.get("key", ""), self.key):
            return self._exchange_key()
        has_cookie = _is_equal(request.cookies.get(self._cookie_name, ""), self._cookie)
        has_root = _is_equal(request.script_root, self.root)
        if not (has_cookie and has_root) and request.endpoint != "static":
            raise Locked
        return None

    def _exchange_key(self) -> Response:
        """Return a redirect to the secret path, which sets the cookie."""
        response = redirect(f"{self.root}/", 303)
        response.set_cookie(
            self._cookie_name, self._cookie, path=self.root, httponly=True, samesite="Strict"
        )
        return response

    def ticket(self) -> str:
        """Return a signed token for one showing of a form. Only a page of this run can have one."""
        number = secrets.token_hex(12)
        return f"{number}.{self.signature(number)}"

    def is_own_ticket(self, ticket: str) -> bool:
        """Return whether this run of the desk issued a ticket."""
        number, _, signature = ticket.partition(".")
        return _is_equal(signature, self.signature(number))

    def signature(self, text: str) -> str:
        """Sign a text with this run's key."""
        return hmac.new(self._signing_key, text.encode(errors="replace"), "sha256").hexdigest()[:32]


def with_headers(response: Response) -> Response:
    """Add the security headers to a response. Only static files may be cached."""
    for name, value in _HEADERS.items():
        if name == "Cache-Control" and request.endpoint != "static":
            response.headers[name] = value
        response.headers.setdefault(name, value)
    return response


def _is_equal(given: str, secret: str) -> bool:
    """Compare a text with a secret in constant time."""
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
