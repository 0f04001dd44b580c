"""A game's rulebook, with the settings filled in."""

import re
from datetime import UTC

from dealer import limits
from dealer.catalogue.listing import Listing
from dealer.catalogue.table_sizes import TableSizes
from dealer.data import GAMES
from dealer.errors import Refusal, suggest
from dealer.intake.text import read_text
from dealer.messages.document import Block, heading, paragraph
from dealer.messages.templates import FIELD, Wording
from dealer.schemas.settings import Settings


def sections(
    listing: Listing, settings: Settings, sizes: TableSizes | None = None
) -> dict[str, list[Block]]:
    """The text under each heading. Notices cite these headings as their rules."""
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
    blocks = [
        block
        for title, body in sections(listing, settings, sizes).items()
        for block in (heading(title), *body)
    ]
    return (
        [blocks[0], paragraph(listing.game.credit), *blocks[1:]] if listing.game.credit else blocks
    )
