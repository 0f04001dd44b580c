"""Build a game's rulebook, with its settings filled in."""

import re
from collections.abc import Mapping
from datetime import UTC
from itertools import groupby
from typing import Any

from dealer import limits
from dealer.catalogue.listing import Listing
from dealer.engine.rules import counts_in_words
from dealer.engine.settings import Settings
from dealer.errors import Refusal, suggest
from dealer.messages.document import Block, heading
from dealer.messages.templates import FIELD, Wording, hosts_paragraphs, words
from dealer.parsing.text import read_text
from dealer.resources import GAMES


class TableSizes:
    """The settings for each number of players that the game may turn out to have."""

    def __init__(self, settings: Mapping[int, Settings]) -> None:
        self._settings = dict(sorted(settings.items()))
        self._any = next(iter(settings.values()))

    def varies(self, name: str) -> bool:
        """Return whether a setting depends on the number of players."""
        value = getattr(self._any, name)
        return any(getattr(each, name) != value for each in self._settings.values())

    def shown(self, name: str) -> Any:
        """Return what the rulebook prints for a setting.

        If it varies, that is the settings' `NAME_rule` if they have one, or else every value.
        """
        if not self.varies(name):
            return self._rows_that_apply(getattr(self._any, name))
        return getattr(self._any, f"{name}_rule", None) or self._for_each_size(name)

    def _rows_that_apply(self, value: Any) -> Any:
        """Cut a table with a row for each number of players to one row, once that is known."""
        if len(self._settings) > 1 or not isinstance(value, tuple):
            return value
        (size,) = self._settings
        return tuple(row for row in value if getattr(row, "players", None) == size) or value

    def _for_each_size(self, name: str) -> str:
        runs = groupby(self._settings, key=lambda size: getattr(self._settings[size], name))
        values = [(value, _players(list(sizes))) for value, sizes in runs]
        if isinstance(values[0][0], bool):  # It switches a line of the rulebook on.
            return f"With {' or '.join(players for is_on, players in values if is_on)}: "
        each = [f"{words(value, UTC) or 'none'} (with {players})" for value, players in values]
        return words(each, UTC, last_joint=" or ")


def _players(sizes: list[int]) -> str:
    # Of a game that takes very many, only the first sizes and the last are given.
    if len(sizes) > 2 and sizes[-1] - sizes[-2] > sizes[1] - sizes[0] == 1:
        sizes = list(range(sizes[0], sizes[-1] + 1))
    return f"{counts_in_words(sizes)} players"


def sections(
    listing: Listing, settings: Settings, sizes: TableSizes | None = None
) -> dict[str, list[Block]]:
    """Return the text under each heading. Notices cite these headings as their rules."""
    found = listing.own_sections(settings)
    own = listing.companion("rulebook.md")
    files = [*([] if found else [own]), GAMES / "table-rules.md"]
    text = "\n\n".join(read_text(path, limits.YAML_BYTES) for path in files)
    names = [field[1] for field in FIELD.finditer(text)]
    for name in names:
        if not hasattr(settings, name):
            raise Refusal(
                f"{own} uses {{{name}}}, which is not a setting. {suggest(name, vars(settings))}"
            )
    fields = {name: sizes.shown(name) if sizes else getattr(settings, name) for name in names}
    # As in Markdown, a line break in the file is only for the editor's sake.
    text = re.sub(
        r"(?m)^((?:[^#\n].*\n)(?:(?!#|- ).+\n?)+)",
        lambda run: " ".join(run[1].split()) + "\n",
        text,
    )
    _, *parts = re.split(r"(?m)^#+ +(.*?) *$", text)
    for title, body in zip(parts[::2], parts[1::2], strict=True):
        found.setdefault(title, []).extend(Wording(UTC).fill(body, fields))
    return found


def rulebook(listing: Listing, settings: Settings, sizes: TableSizes | None = None) -> list[Block]:
    """Return the rulebook, with the game's credit under its title and no section that is idle."""
    idle = {
        "Transfers": not listing.has_transfers,
        "Orders in advance": not listing.game.has_rounds,
        "Checking the record": not settings.proofs,
    }
    (name, opening), *rest = sections(listing, settings, sizes).items()
    blocks = [
        block for title, body in rest if not idle.get(title) for block in (heading(title), *body)
    ]
    title = name if settings.title in (None, name) else f"{settings.title}: {name}"
    return [heading(title), *hosts_paragraphs(listing.game.credit), *opening, *blocks]
