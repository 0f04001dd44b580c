"""The command that would have logged an entry, for the demonstrations."""

from typing import Any

from dealer.cli.quoting import quoted
from dealer.front.dealer import Dealer


def as_typed(dealer: Dealer, row: dict[str, Any], ledger: str) -> str:
    if row["event"] == "opened":
        status = dealer.status(entry=1)
        return f'new {ledger} --game {status["game"]} --players "{",".join(status["players"])}"'
    if row["event"] == "submitted":
        return f"submit {ledger} {quoted(row['player'])} {quoted(row['text'])}"
    if row["event"] == "resolved":
        return f"resolve {ledger} --force" if row["text"] else f"resolve {ledger}"
    return f"finish {ledger}"
