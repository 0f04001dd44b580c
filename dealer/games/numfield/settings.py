"""Numfield's settings."""

from typing import Annotated

from pydantic import Field

from dealer.kit import Count, Hours, Positive, Settings


class NumfieldSettings(Settings):
    start: Positive = 200
    limit: Annotated[int, Field(ge=2, le=10**9)] = 100
    bonus: Count = 1
    count_self: bool = True
    deadline_hours: Hours | None = 24
    rounds: Positive | None = None
    stall_rounds: Positive = 10

    @property
    def aggressive(self) -> bool:
        """Whether a player's own bet earns them no part."""
        return not self.count_self
