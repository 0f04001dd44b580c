"""A season's accounts, and the settings that its matches inherit."""

import re
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from dealer.kit import Model, Positive, Settings

_RESERVED = ("player", "out", "lent", "teammates")

Sum = Annotated[Decimal, Field(ge=-(10**15), le=10**15)]


def checked_account_name(name: str) -> str:
    """Return a name if an account may have it, or raise `ValueError`."""
    if not re.fullmatch(r"[^\W\d][\w ]{0,39}", name) or name in _RESERVED:
        raise ValueError(f'"{name[:40]}" can\'t name an account. Use a word such as garnets')
    return name


class Account(Model):
    """The rules of one account, such as garnets.

    A match may always take it below 0. With `imposed` debt a fine may too, and with `allowed` debt
    so may a transfer.
    """

    start: Sum = Decimal(0)
    public: bool = False
    debt: Literal["never", "imposed", "allowed"] = "never"
    unit: Positive = 1


class SeasonSettings(Settings):
    """A season's accounts, and any balances that players start with."""

    accounts: dict[Annotated[str, AfterValidator(checked_account_name)], Account] = Field(
        default_factory=dict
    )
    balances: dict[str, dict[str, Sum]] = Field(default_factory=dict)  # In place of the start.

    @classmethod
    def unit_at(cls, route: tuple[str | int, ...], given: Mapping[str, Any]) -> int | None:
        """Return the unit of the account whose starting balance is at `route`, if one is."""
        match route:
            case ("accounts", name, "start") | ("balances", _, name):
                with suppress(LookupError, TypeError, ValueError):  # Validation refuses these.
                    return max(1, int(given["accounts"][name]["unit"]))
        return None
