"""The annotations with which an entry declares its fields, and the base class that reads them.

Every field says who may ever see it: `Public[int]`, `Posted[str]` or `Private[str]`.
`dealer.ledger.privacy` applies that. A field that says nothing is treated as private, and a test
fails for it. A field may also be `WorkedOut`, or hold an `EntryNumber`.
"""

from collections.abc import Iterator
from dataclasses import MISSING, Field, dataclass, fields
from decimal import Decimal
from enum import Enum
from typing import Annotated, Any, ClassVar, TypeVar, dataclass_transform, get_args

from pydantic import AwareDatetime, ConfigDict

T = TypeVar("T")


class Privacy(Enum):
    """Who may ever see a field."""

    PUBLIC = "public"  # Anyone may see it once the match is over.
    POSTED = "posted"  # The dealer's words, which anyone may see only if they were posted.
    PRIVATE = "private"  # It never leaves the host's own ledger.


class Mark(Enum):
    """Something else that is declared about a field."""

    WORKED_OUT = "worked out"  # The program fills it in, whatever a typed entry says.
    ENTRY_NUMBER = "entry number"  # It refers to another entry, so a merge renumbers it.


Public = Annotated[T, Privacy.PUBLIC]
Posted = Annotated[T, Privacy.POSTED]
Private = Annotated[T, Privacy.PRIVATE]
WorkedOut = Annotated[T, Mark.WORKED_OUT]
EntryNumber = Annotated[int, Mark.ENTRY_NUMBER]

Time = AwareDatetime
Json = dict[str, Any]
Sums = dict[str, dict[str, Decimal]]


@dataclass_transform(kw_only_default=True)
class Stored:
    """A record that is stored in a ledger. Each subclass becomes a keyword-only dataclass."""

    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # Every command defines all the kinds of entry, so none has methods generated for it.
        dataclass(kw_only=True, init=False, repr=False, eq=False)(cls)

    def __init__(self, **given: object) -> None:
        for field in fields(self):
            value = given.pop(field.name, field.default)
            if value is MISSING:
                raise TypeError(f"{type(self).__name__} needs {field.name}.")
            setattr(self, field.name, value)
        if given:
            raise TypeError(f"{type(self).__name__} has no {', '.join(given)}.")


def parts_of(annotation: Any) -> Iterator[Any]:
    """Yield an annotation, and every type and mark that is nested in it."""
    yield annotation
    is_record = isinstance(annotation, type) and issubclass(annotation, Stored)
    for inner in (
        [field.type for field in fields(annotation)] if is_record else get_args(annotation)
    ):
        yield from parts_of(inner)
