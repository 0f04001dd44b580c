"""The annotations with which each field of an entry declares who may ever see it.

`dealer.ledger.privacy` applies them. A field that declares nothing is treated as private, and a
test fails for it.
"""

from enum import Enum
from typing import Annotated, TypeVar

T = TypeVar("T")


class Privacy(Enum):
    PUBLIC = "public"  # Anyone may see it once the match is over.
    POSTED = "posted"  # The dealer's words, which anyone may see only if they were posted.
    PRIVATE = "private"  # It never leaves the host's own ledger.


Public = Annotated[T, Privacy.PUBLIC]
Posted = Annotated[T, Privacy.POSTED]
Private = Annotated[T, Privacy.PRIVATE]
