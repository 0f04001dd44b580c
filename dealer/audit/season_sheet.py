"""A season as CSV, a row a player."""

import csv
import io
import re
from decimal import Decimal

from dealer.audit.season_story import Story

# An apostrophe of the name's own gets another, so that reading the sheet back can take one off.
_LIKE_A_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|'+[-=+@－＝＋＠\d]")


def season_sheet(story: Story) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    history = [(match, name) for match in story.matches if match.settled for name in story.accounts]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    headings = [f"{account} (from {_in_one_cell(match.name)})" for match, account in history]
    writer.writerow(["player", "out", *story.accounts, *headings])
    for player in story.players:
        sums = [player.balances.get(account) for account in story.accounts]
        sums += [player.gains.get(match.opening, {}).get(account) for match, account in history]
        writer.writerow([_inert(player.name), "yes" if player.out else "no", *map(_number, sums)])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _inert(name: str) -> str:
    return f"'{name}" if _LIKE_A_FORMULA.match(name) else name


def _in_one_cell(name: str) -> str:
    """A spreadsheet that splits at semicolons takes no notice of quotes in mid-line."""
    return re.sub(r"[;\s]+", " ", name)


def _number(amount: Decimal | None) -> Decimal | None:
    if amount is None:
        return None
    digits = f"{amount.normalize() + 0:f}"
    # Read back, 1.125 could be a number over a thousand. 1.1250 can't.
    return Decimal(f"{digits}0" if re.search(r"\.\d{3}$", digits) else digits)
