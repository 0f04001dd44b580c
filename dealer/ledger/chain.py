"""The hash chain, over what entries mean rather than how they are laid out."""

import hashlib
import hmac
import json
from collections.abc import Mapping

from dealer.schemas.entries import PRIVATE_FIELDS

canonical = json.JSONEncoder(sort_keys=True, ensure_ascii=False, check_circular=False).encode


def veiled(content: Mapping[str, object]) -> Mapping[str, object]:
    """What the chain covers: private fields count by a digest, so a copy can leave them out.

    The salt is no part of the game's secret, which is revealed at the end.
    """
    if "salt" in content:
        names = ("salt", "withheld", *PRIVATE_FIELDS.get(str(content.get("event")), ()))
        private = {name: value for name, value in content.items() if name in names}
        digest = hashlib.sha256(canonical(private).encode()).hexdigest()
        return {**{k: v for k, v in content.items() if k not in names}, "withheld": digest}
    if "withheld" in content:
        return {name: value for name, value in content.items() if name != "stand_in"}
    return content


class Chain:
    def __init__(self, secret: str) -> None:
        self._keyed = hmac.new(bytes.fromhex(secret), digestmod="sha256")

    def link(self, previous: str, content: Mapping[str, object]) -> str:
        """The hash of an entry with this content (all but `hash`), after one hashed `previous`."""
        return self.link_canonical(previous, canonical(veiled(content)).encode())

    def link_canonical(self, previous: str, content: bytes) -> str:
        digest = self._keyed.copy()
        digest.update(b"%b\n%b" % (previous.encode(), content))
        return digest.hexdigest()
