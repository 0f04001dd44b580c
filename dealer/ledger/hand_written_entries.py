"""Entries that a dealer typed in an editor."""

import re
from dataclasses import fields
from datetime import datetime

from pydantic import ValidationError

from dealer.errors import Refusal, excerpt, suggest
from dealer.ledger.codec import adapter_for, fields_with
from dealer.ledger.entries import EVENTS, Entry, Opened
from dealer.ledger.fields import Json, Mark, Time
from dealer.parsing.times import TimeReader
from dealer.parsing.validation import first_problem
from dealer.parsing.yaml_text import Yaml
from dealer.parsing.zones import read_zone


def typed_content(content: Json) -> Json:
    """Return what the chain covers of a typed entry. Space round a text is only layout."""
    return {
        key: value.strip() if isinstance(value, str) else value for key, value in content.items()
    }


def time_reader(opening: Opened) -> TimeReader:
    """Return the reader of typed times, which takes one with no zone to be in the game's."""
    return TimeReader(read_zone(str(opening.settings.get("timezone", "UTC"))))


def new_typed_entry(content: Json, document: Yaml, times: TimeReader, previous: datetime) -> Entry:
    """Build a typed entry that is yet to be admitted. Refuse a text that YAML has cut short."""
    _refuse_cut_text(document)
    return typed_entry(content, document, times, previous)


def typed_entry(content: Json, document: Yaml, times: TimeReader, previous: datetime) -> Entry:
    """Build the entry that a host typed. One with no time takes the `previous` entry's."""
    typable = [event for event, kind in EVENTS.items() if kind.is_typable]
    worked_out = fields_with(Mark.WORKED_OUT)
    # Such fields are left over when an earlier entry is copied as a model.
    content = {key: value for key, value in content.items() if key not in worked_out}
    event = str(content.get("event", ""))
    if event not in typable:
        problem = f'there is no event "{excerpt(event)}".'
        problem = problem if event else 'this entry has no "event:" line.'
        raise Refusal(document.place(["event"]).says(f"{problem} {suggest(event, typable)}"))
    for key in content.keys() & fields_with(Time) - worked_out:
        try:
            content[key] = times.read(str(content[key]))
        except Refusal as refusal:
            raise Refusal(document.place([key]).says(refusal.cause)) from None
    try:
        return adapter_for(event).validate_python({"at": previous, **content})
    except ValidationError as error:
        known = (field.name for field in fields(EVENTS[event]) if field.name not in worked_out)
        route, sentence = first_problem(error, known, "field")
        raise Refusal(document.place(route).says(sentence)) from None


def _refuse_cut_text(document: Yaml) -> None:
    """Refuse `text: Bo 5m #2 Cleo 3m`, where YAML sees a comment and drops half the list."""
    for place in document.bare_lines("text"):
        if re.search(r"\s#\S", place.excerpt):
            raise Refusal(
                place.says('YAML ignores everything after a #. Put the text in "double quotes".')
            )
