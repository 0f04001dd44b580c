"""Who may come in. The desk holds every secret, and any site can send a browser to it."""

import hmac
import secrets

from flask import abort, redirect, request
from werkzeug import Response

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
_LOCKED = (
    "Open the address that was printed when the desk started. "
    "It carries a key, which is new each time."
)


class Guard:
    def __init__(self, port: int) -> None:
        self.port = port
        self.key = secrets.token_urlsafe(24)
        self._cookie_name = f"dealer-{port}"  # Cookies know nothing of ports.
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
        if not has_cookie and request.endpoint != "static":
            abort(403, _LOCKED)
        return None

    def _exchange_key(self) -> Response:
        response = redirect("/", 303)
        response.set_cookie(self._cookie_name, self._cookie, httponly=True, samesite="Strict")
        return response

    def ticket(self) -> str:
        """For one showing of a form. Only a page of this run can have one."""
        number = secrets.token_hex(12)
        return f"{number}.{self._signature(number)}"

    def issued(self, ticket: str) -> bool:
        number, _, signature = ticket.partition(".")
        return _same(signature, self._signature(number))

    def _signature(self, number: str) -> str:
        return hmac.new(self._seal, number.encode(), "sha256").hexdigest()[:32]


def with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        if name == "Cache-Control" and request.endpoint != "static":
            response.headers[name] = value
        response.headers.setdefault(name, value)
    return response


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
