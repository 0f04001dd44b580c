"""The hash chain, over what entries mean rather than how they are laid out."""

import hashlib
import json
import re
from collections.abc import Mapping

from dealer.schemas.entries import PRIVATE_FIELDS

_BLOCK = 64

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
    """HMAC-SHA256 as in RFC 2104. Through `hmac`, a link takes twice as long."""

    def __init__(self, secret: str) -> None:
        key = bytes.fromhex(secret).ljust(_BLOCK, b"\0")
        assert len(key) == _BLOCK
        self._inner = hashlib.sha256(bytes(byte ^ 0x36 for byte in key))
        self._outer = hashlib.sha256(bytes(byte ^ 0x5C for byte in key))

    def link(self, previous: str, content: Mapping[str, object]) -> str:
        """The hash of an entry with this content (all but `hash`), after one hashed `previous`."""
        return self.link_canonical(previous, canonical(veiled(content)).encode())

    def link_canonical(self, previous: str, content: bytes) -> str:
        inner = self._inner.copy()
        inner.update(b"%b\n%b" % (previous.encode(), content))
        outer = self._outer.copy()
        outer.update(inner.digest())
        return outer.hexdigest()


def is_secret(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None


def without_hash(content: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in content.items() if key != "hash"}
