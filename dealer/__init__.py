"""Run hidden-information auction games from an append-only ledger."""

from typing import TYPE_CHECKING

from dealer.errors import Damaged, Refusal

if TYPE_CHECKING:
    from dealer.api.dealer import Dealer

__all__ = ["Damaged", "Dealer", "Refusal"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `dealer --help` does not pay for the engine.
    if name == "Dealer":
        from dealer.api.dealer import Dealer

        return Dealer
    raise AttributeError(name)
