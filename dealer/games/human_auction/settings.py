"""Human Auction's settings."""

from decimal import Decimal
from typing import Annotated, Any, ClassVar

from pydantic import Field, ValidationInfo, model_validator

from dealer.kit import Count, Hours, PerPlayer, Positive, Settings

MILLION = 1_000_000
_LEAST_WAIVER = 5

Points = Annotated[Decimal, Field(ge=0, le=1000, decimal_places=1)]


class HumanAuctionSettings(Settings):
    """Money is in millions of yen."""

    rounds: Positive = 10
    cash: Count = 150
    loan: Count = 100
    income_cap: Count = 20
    deadline_hours: Hours | None = 48
    waiver_size: Annotated[int, Field(ge=2, le=100)] = _LEAST_WAIVER
    certificate_points: Points = Decimal(1)
    repeat_points: Points = Decimal("0.5")
    beaten_points: Points = Decimal(1)
    set_points: Points = Decimal(5)
    inactivity_points: Points = Decimal(1)
    inactivity_limit: Positive = 3
    buying_hours: Hours | None = 24
    unit_price: Positive = 100
    unit_points: Annotated[Decimal, Field(gt=0, le=1000, decimal_places=1)] = Decimal("0.9")
    buying_limit: Count = 500
    bank: PerPlayer
    winners: Positive = 3

    setting_units: ClassVar = dict.fromkeys(
        ["cash", "loan", "income_cap", "unit_price", "buying_limit", "bank"], MILLION
    )

    # What the rulebook says until the players are known.
    waiver_size_rule: ClassVar[str] = (
        f"one less than the number of starting players, or {_LEAST_WAIVER} if that is more"
    )

    @model_validator(mode="before")
    @classmethod
    def _waiver_grows_with_the_table(cls, given: Any, info: ValidationInfo) -> Any:
        if given.get("waiver_size") is None and info.context:
            return {**given, "waiver_size": max(_LEAST_WAIVER, len(info.context["seats"]) - 1)}
        return given

    def likely_slip(self) -> tuple[str, str] | None:
        why = f"The cash, {self.cash}m, is below the loan of {self.loan}m that is part of it."
        return (
            ("cash", f"{why} Raise the cash, or lower the loan.") if self.cash < self.loan else None
        )
