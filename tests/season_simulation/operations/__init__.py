"""What hosts and players do. Each operation calls the product, and tells the model what is true."""

from tests.season_simulation.operations import (
    chat,
    cohosts,
    corrections,
    exports,
    files,
    hosting,
    inbox,
    matches,
    one_inbox,
    orders,
)
from tests.season_simulation.operations.registry import OPERATIONS

__all__ = [
    "OPERATIONS",
    "chat",
    "cohosts",
    "corrections",
    "exports",
    "files",
    "hosting",
    "inbox",
    "matches",
    "one_inbox",
    "orders",
]
