"""The holdings that a dealer keeps by hand."""

import re
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from dealer.kit import Hours, Settings

_TAKEN = ("player", "move", "out", "teammates")  # A status has these beside the holdings.

Balance = Annotated[int, Field(ge=-(10**12), le=10**12, strict=True)]


class ManualSettings(Settings):
    holdings: dict[str, Balance] = Field(default_factory=dict, max_length=20)
    score: str | None = None
    deadline_hours: Hours | None = 24

    @field_validator("holdings")
    @classmethod
    def _check_names(cls, holdings: dict[str, int]) -> dict[str, int]:
        for name in holdings:
            if not re.fullmatch(r"[^\W\d_][\w ]{0,29}(?<! )", name):
                raise ValueError("a holding's name is a word or two, such as cash")
            if name.lower() in _TAKEN:
                raise ValueError(f'"{name}" has another use, so give that holding another name')
        if len(set(map(str.casefold, holdings))) < len(holdings):
            raise ValueError("it names one holding twice")
        return holdings

    @model_validator(mode="after")
    def _check_score(self) -> Self:
        if self.score is not None and self.score not in self.holdings:
            raise ValueError("score should be the name of one of the holdings")
        return self

    @property
    def deciding(self) -> str | None:
        """The holding that decides who wins, if one does."""
        return next(iter(self.holdings)) if len(self.holdings) == 1 else self.score
