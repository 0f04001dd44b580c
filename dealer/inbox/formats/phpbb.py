"""phpBB's exports of private messages, as XML and as CSV."""

import html
import re
from xml.etree import ElementTree

from dealer.errors import Refusal, excerpt
from dealer.inbox.formats import Format, Source
from dealer.inbox.formats.spreadsheets import dated_delimiter
from dealer.inbox.raw_messages import Inbox, RawMessage, check_count
from dealer.parsing.tables import Row, read_rows, sample_rows, skipped_lines

_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\d(?:T\d\d:\d\d| \d\d:\d\d:\d\d[+-]\d)")


# XML


def is_xml(source: Source) -> bool:
    """Return whether the text starts as XML or HTML does."""
    return source.starts_with("<?xml", "<phpbb", "<!", "<html", "<HTML")


def read_phpbb_xml(source: Source) -> Inbox:
    """Read the `privmsg` elements of an export, and refuse any other markup."""
    text = source.text
    if re.search(r"<(!DOCTYPE )?html\b", text[:2000], re.IGNORECASE):
        raise Refusal(
            "this is a web page, which I don't read. From Discord, export it again as JSON. "
            "From a forum, copy the posts as text, or export the PMs as CSV."
        )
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
    strays = [" ".join(element.itertext()) for element in root if _tag(element) != "privmsg"]
    return _inbox(list(map(_xml_message, pms)), strays)


def _xml_message(pm: ElementTree.Element) -> RawMessage:
    fields = {_tag(child): child.text or "" for child in pm}
    doubt = "The message has markup inside it that I can't read." if any(map(len, pm)) else ""
    sender, when, text = (fields.get(tag, "") for tag in ("sender", "date", "message"))
    subject = html.unescape(fields.get("subject", ""))
    return _message(sender, when, text, doubt)._replace(subject=subject)


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2].lower()


# CSV


def is_phpbb_csv(source: Source) -> bool:
    """Return whether the text is a table whose first row is a private message."""
    delimiter = dated_delimiter(source)
    if delimiter is None:
        return False
    rows = sample_rows(source.text, delimiter)
    return _starts_pm(next(row for row in rows if any(row.cells)))


def read_phpbb_csv(source: Source) -> Inbox:
    """Read rows of subject, sender, date, recipient, message and bcc.

    The form for Excel may not quote a message, so that each of its lines is a row.
    """
    delimiter = dated_delimiter(source)
    assert delimiter is not None
    pms: list[list[str]] = []
    strays = []
    for row in read_rows(source.text, delimiter):
        if _starts_pm(row):
            pms.append(row.cells)
        elif pms and len(pms[-1]) == 5:
            pms[-1][4:] = [f"{pms[-1][4]}\n{row.cell(0)}", *row.cells[1:]]
        elif source.is_player(row.cell(1)):
            pms.append([row.cell(column) for column in range(6)])
        elif any(row.cells):
            strays.append(delimiter.join(row.cells))
    check_count(len(pms))
    return _inbox(list(map(_csv_message, pms)), strays)


def _starts_pm(row: Row) -> bool:
    return len(row.cells) >= 5 and bool(_ISO_TIME.match(row.cells[2]))


def _csv_message(cells: list[str]) -> RawMessage:
    spilt = "The row has more cells than an export has, so the message may be cut."
    message = _message(cells[1], cells[2], cells[4], spilt if any(cells[6:]) else "")
    return message._replace(subject=html.unescape(cells[0]))


# Both forms


def _message(sender: str, when: str, text: str, doubt: str) -> RawMessage:
    # Every PM has a date. "?" has one without it held, where "" would count it in file order.
    return RawMessage(html.unescape(sender), when.strip() or "?", html.unescape(text), doubt=doubt)


def _inbox(messages: list[RawMessage], strays: list[str]) -> Inbox:
    if not messages:
        return Inbox([], skipped_lines(strays))
    oldest = excerpt(min(raw.when for raw in messages))
    gaps = (
        f"phpBB exports only the page on screen, and this one goes back to {oldest}. "
        "If the round began earlier, export the next page too. "
        "No move is read from a subject."
    )
    return Inbox(messages, [gaps, *skipped_lines(strays)], is_newest_first=True)


FORMATS = [
    Format(20, "a phpBB export", is_xml, read_phpbb_xml, has_line_limit=False),
    Format(50, "a phpBB export", is_phpbb_csv, read_phpbb_csv),
]
