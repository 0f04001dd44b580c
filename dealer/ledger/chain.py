"""The hash chain, over what entries mean rather than how they are laid out."""

import hmac
import json
from collections.abc import Mapping

canonical = json.JSONEncoder(sort_keys=True, ensure_ascii=False, check_circular=False).encode


class Chain:
    def __init__(self, secret: str) -> None:
        self._keyed = hmac.new(bytes.fromhex(secret), digestmod="sha256")

    def link(self, previous: str, content: Mapping[str, object]) -> str:
        """The hash of an entry with this content (all but `hash`), after one hashed `previous`."""
        return self.link_canonical(previous, canonical(content).encode())

    def link_canonical(self, previous: str, content: bytes) -> str:
        digest = self._keyed.copy()
        digest.update(b"%b\n%b" % (previous.encode(), content))
        return digest.hexdigest()
