"""phpBB's exports of private messages, as XML and as CSV."""

import html
import re
from xml.etree import ElementTree

from dealer.errors import Refusal, excerpt
from dealer.inbox.letters import Inbox, Letter, check_count
from dealer.parsing.tables import Row, cell_at

_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d(?:T\d\d:\d\d| \d\d:\d\d:\d\d[+-]\d)")


def read_phpbb_xml(text: str) -> Inbox:
    if re.search(r"<!(DOCTYPE|ENTITY)", text, re.IGNORECASE):
        raise Refusal(
            "this has a DOCTYPE or entities, which no PM export has. Export the PMs as XML or CSV."
        )
    check_count(text.count("<privmsg"))
    try:
        root = ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^>]*>", "", text))
    except ElementTree.ParseError as error:
        raise Refusal(f"this XML is broken or cut short ({error}). Export it again.") from None
    if _tag(root) != "phpbb":
        raise Refusal("this XML is not a phpBB export of private messages. Export them again.")
    pms = [element for element in root if _tag(element) == "privmsg"]
    check_count(len(pms))
    return _inbox("phpBB XML", list(map(_xml_letter, pms)))


def _xml_letter(pm: ElementTree.Element) -> Letter:
    fields = {_tag(child): child.text or "" for child in pm}
    doubt = "The message has markup inside it that I can't read." if any(map(len, pm)) else ""
    sender, when, message = (fields.get(tag, "") for tag in ("sender", "date", "message"))
    return _letter(sender, when, message, doubt)


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2].lower()


def starts_pm(row: Row) -> bool:
    return len(row) >= 5 and bool(_ISO_TIME.match(row[2]))


def read_phpbb_rows(rows: list[Row]) -> Inbox:
    """Subject, sender, date, to, message, bcc. The Excel form may not quote a message's lines."""
    records: list[Row] = []
    for row in rows:
        if starts_pm(row):
            records.append(list(row))
        elif records and len(records[-1]) == 5:
            records[-1][4:] = [f"{records[-1][4]}\n{cell_at(row, 0)}", *row[1:]]
        elif any(row):
            records.append([cell_at(row, index) for index in range(6)])
    check_count(len(records))
    return _inbox("phpBB CSV", list(map(_csv_letter, records)))


def _csv_letter(record: Row) -> Letter:
    spilt = "The row has more cells than an export has, so the message may be cut."
    return _letter(record[1], record[2], record[4], spilt if any(record[6:]) else "")


def _letter(sender: str, when: str, message: str, doubt: str) -> Letter:
    # Every PM has a date, so one that is missing is unreadable, and not left to the order.
    return Letter(html.unescape(sender), when.strip() or "?", html.unescape(message), doubt=doubt)


def _inbox(kind: str, letters: list[Letter]) -> Inbox:
    if not letters:
        return Inbox(kind, [])
    oldest = excerpt(min(letter.when for letter in letters))
    gaps = (
        f"phpBB exports only the page on screen, and this one goes back to {oldest}. "
        "If the round began earlier, export the next page too. "
        "Subjects and recipients are not read."
    )
    return Inbox(kind, letters, [gaps])
