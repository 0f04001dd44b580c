"""The list of operations, and the decorator that adds one to it."""

from collections.abc import Callable
from typing import NamedTuple


class Operation(NamedTuple):
    name: str
    play: Callable
    weight: float
    is_basic: bool


OPERATIONS = {}


def operation(weight, *, basic=False):
    """Add a function of a world and a `Random`. Every season uses the `basic` ones."""

    def add(play):
        OPERATIONS[play.__name__] = Operation(play.__name__, play, weight, basic)
        return play

    return add
