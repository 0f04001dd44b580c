"""Buttons that answer a preview or a refusal, each bound to the form as it was then.

Such a button submits the form that is on screen. Its value holds the fields that it adds, such as
`confirmed` or a `meaning`, signed together with the form's values. One of those values is `seen`,
the state of the ledger. If any has changed, the signature fails and the button adds nothing.
"""

from urllib.parse import parse_qsl, urlencode

from dealer.web.forms import Form
from dealer.web.guard import Guard

_FOR_ONE_PRESS = ("confirmed", "reveal", "why")


class Buttons:
    def __init__(self, guard: Guard, form: Form) -> None:
        self._guard = guard
        self._form = form

    def value(self, **adds: object) -> str:
        """Return the value of a button that adds these fields to those of earlier buttons."""
        earlier = self._form.added.items()
        fields = urlencode({key: each for key, each in earlier if key not in _FOR_ONE_PRESS} | adds)
        return f"{self._signature(fields)}.{fields}"

    def apply(self) -> bool:
        """Add the fields of any button that was pressed. Return False if it was a leftover."""
        if not self._form.has("pressed"):
            return True
        signature, _, fields = self._form.typed("pressed").partition(".")
        if signature != self._signature(fields):
            return False
        self._form.add(dict(parse_qsl(fields)))
        return True

    def _signature(self, fields: str) -> str:
        return self._guard.signature(f"{self._form.answers()} {fields}")
