"""The hash chain, over what entries mean rather than how they are laid out."""

import hashlib
import hmac
import re
from collections.abc import Mapping

from dealer.ledger import old_formats
from dealer.ledger.codec import canonical

# Only the players' copy has these, so no hash can cover them.
_ADDED_BY_PUBLISHING = ("stand_in", "played_until")


class Chain:
    """The hash chain of one ledger: HMAC-SHA256, keyed with the game's secret."""

    def __init__(self, secret: str) -> None:
        self._keyed = hmac.new(bytes.fromhex(secret), digestmod="sha256")

    def link(self, previous: str, content: Mapping[str, object]) -> str:
        """Return an entry's hash, from the `previous` one and its own content, less `hash`."""
        mac = self._keyed.copy()
        mac.update(f"{previous}\n{canonical(veiled(content))}".encode())
        return mac.hexdigest()


def veiled(content: Mapping[str, object]) -> Mapping[str, object]:
    """Return what the chain covers: the public fields, and a salted digest of the private ones.

    So a copy without the private fields has the same hashes. The salt is no part of the game's
    secret, which is revealed at the end.
    """
    if "salt" in content:
        listed = content.get("private")
        if not isinstance(listed, list):
            listed = old_formats.private_fields(content)
        public = dict(content)
        names = ("salt", "private", "withheld", *listed)
        private = {name: public.pop(name) for name in names if type(name) is str and name in public}
        public["withheld"] = hashlib.sha256(canonical(private).encode()).hexdigest()
        return public
    if "withheld" in content:
        return {name: value for name, value in content.items() if name not in _ADDED_BY_PUBLISHING}
    return content


def is_secret(text: str) -> bool:
    """Return whether a text is 64 hex digits, as a game's secret and an entry's hash are."""
    return re.fullmatch("[0-9a-f]{64}", text) is not None


def without_hash(content: Mapping[str, object]) -> dict[str, object]:
    """Return a copy of an entry's content, less its own hash."""
    covered = dict(content)
    covered.pop("hash", None)
    return covered
