"""Numfield. `View` and `Round` are what a strategy sees."""

from dealer.games.numfield.view import Round, View

__all__ = ["Round", "View"]
