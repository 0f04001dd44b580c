"""YAML that people wrote, read within limits and with the line of every value.

No tag is ever honoured.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from dealer import limits
from dealer.errors import Place, Refusal, excerpt
from dealer.parsing.text import read_text, without_fence
from dealer.time_limit import check_time

Route = tuple[str | int, ...]

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_CORE_TYPES = ("str", "int", "float", "bool", "null", "map", "seq")
_CORE_TAGS = {f"tag:yaml.org,2002:{name}" for name in _CORE_TYPES}
_INTEGER = r"[-+]?(0|[1-9][0-9]{0,30})"
_FLOAT = rf"{_INTEGER}(\.[0-9]+(e[-+]?[0-9]{{1,2}})?|e[-+][0-9]{{1,2}})"

_HARD_SPACE = "[\u00a0\u2007\u202f]"
# Where YAML needs a real one: in the indentation, beside punctuation, or at the end of a line.
_FALSE_SPACE = re.compile(rf"(?:^|[:,{{[-]) *({_HARD_SPACE})|({_HARD_SPACE}) *(?:$|[:,#}}\]])")
_QUOTED_OR_COMMENT = re.compile(r""""[^"]*"|'[^']*'|(?:^|(?<= ))#.*""")
_NON_BREAKING = (
    "this has a non-breaking space (U+{code:04X}) in column {column}, shown as · below. "
    "Text copied from a web page often does. Retype each as an ordinary space."
)


class _Bare(str):
    """An unquoted scalar, which is a number or text according to where it stands."""


class _Document(NamedTuple):
    node: Any
    line: int


class Yaml:
    """One document. `written` keeps scalars as text; `value` gives unquoted ones their types."""

    def __init__(self, text: str, file: str, first_line: int = 1) -> None:
        self._file = file
        self._first_line = first_line
        self._lines = text.split("\n")
        self._line_of: dict[Route, int] = {}
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._aliases = 0
        self._values = 0
        if len(text) > limits.YAML_BYTES:
            problem = f"this is longer than the limit of {limits.YAML_BYTES:,} characters."
            raise self._mistake(0, problem)
        self.written = self._parse(text)

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read a file, ignoring a chat's code fence round it."""
        return cls(without_fence(read_text(path, limits.YAML_BYTES)), str(path))

    @property
    def value(self) -> Any:
        """The document, with unquoted scalars as numbers, booleans or None where they fit."""
        return typed(self.written)

    def place(self, route: Sequence[str | int] = ()) -> Place:
        """Return the line of the value at `route`, or of the nearest thing around it."""
        known: Route = ()
        for step in route:
            if (*known, step) in self._line_of:
                known = (*known, step)
        return self._place(self._line_of.get(known, 0))

    def bare_lines(self, key: str) -> Iterator[Place]:
        """Yield the lines that a top-level value is spread over, if it has no quotes."""
        if isinstance(self.written.get(key), _Bare):
            first = self._line_of[key,]
            for index, line in enumerate(self._lines[first:], first):
                if index > first and line[:1].strip():
                    return
                yield Place(self._file, self._first_line + index, line)

    def _place(self, index: int) -> Place:
        """Return the place of a line or, if the text has a misplaced non-breaking space, of that.

        Whatever else seems wrong with a text, such a space has to be mended first.
        """
        for number, line in enumerate(self._lines):
            if found := _FALSE_SPACE.search(_QUOTED_OR_COMMENT.sub(_blanked, line)):
                column = found.start(found.lastindex or 0)
                cause = _NON_BREAKING.format(code=ord(line[column]), column=column + 1)
                shown = re.sub(_HARD_SPACE, "·", line)
                return Place(self._file, self._first_line + number, shown, cause)
        index = min(index, len(self._lines) - 1)
        while index and not self._lines[index].strip():
            index -= 1
        return Place(self._file, self._first_line + index, self._lines[index])

    def _mistake(self, index: int, problem: str) -> Refusal:
        return Refusal(self._place(index).mistake(problem))

    def _parse(self, text: str) -> Any:
        from ruamel.yaml import YAML
        from ruamel.yaml.error import YAMLError

        try:
            events = self._events(YAML(typ="safe", pure=True).parse(text))
            documents = []
            for event in events:
                if _kind(event) == "DocumentStart":
                    node = self._node(next(events), events, ())
                    if node != "":
                        documents.append(_Document(node, event.start_mark.line))
        except (YAMLError, ValueError, OverflowError, AssertionError) as error:
            raise self._invalid(error, text) from None
        if len(documents) > 1:
            problem = "a second document starts here. Remove the --- line."
            raise self._mistake(documents[1].line, problem)
        return documents[0].node if documents else None

    def _events(self, parsed: Iterator[Any]) -> Iterator[Any]:
        """Pass on the parser's events. A subclass may change them."""
        return iter(parsed)

    def _invalid(self, error: Exception, text: str) -> Refusal:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        if "block" in (getattr(error, "context", None) or ""):
            mark = getattr(error, "problem_mark", mark)
        line = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
        reason = getattr(error, "problem", None) or "it holds a character that YAML does not allow"
        problem = (
            f"this is not valid YAML ({reason}). "
            'Check the indentation, and put "double quotes" round text with : # [ @ or * in it.'
        )
        return self._mistake(line, problem)

    def _node(self, event: Any, events: Iterator[Any], route: Route) -> Any:
        check_time()
        line = event.start_mark.line
        counted = self._values
        self._line_of.setdefault(route, line)
        self._values += 1
        if len(route) > limits.YAML_DEPTH:
            problem = f"this is nested deeper than the limit of {limits.YAML_DEPTH} levels."
            raise self._mistake(line, problem)
        if _kind(event) == "Alias":
            return self._alias(event.anchor, line)
        if event.tag not in (None, "!") and str(event.tag) not in _CORE_TAGS:
            problem = f"tags such as {excerpt(str(event.tag))} are not allowed. Remove it."
            raise self._mistake(line, problem)
        node: Any
        if _kind(event) == "Scalar":
            quoted = event.style or str(event.tag).endswith(":str")
            node = _joined(event.value) if quoted else _Bare(event.value)
        elif _kind(event) == "SequenceStart":
            node = self._sequence(events, route)
        else:
            node = self._mapping(events, route)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - counted
        return node

    def _sequence(self, events: Iterator[Any], route: Route) -> list[Any]:
        items = []
        for index, event in enumerate(_inside(events)):
            items.append(self._node(event, events, (*route, index)))
        return items

    def _mapping(self, events: Iterator[Any], route: Route) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for key in _inside(events):
            line = key.start_mark.line
            if _kind(key) != "Scalar":
                problem = 'a name must stand before the colon. Put text in "double quotes".'
                raise self._mistake(line, problem)
            if key.value in own:
                problem = (
                    f'"{excerpt(key.value)}" is given twice. '
                    "Keep one, or is a --- line missing above?"
                )
                raise self._mistake(line, problem)
            self._line_of[(*route, key.value)] = line
            own[_joined(key.value)] = self._node(next(events), events, (*route, key.value))
        if not isinstance(own.get("<<"), dict):
            return own
        inherited = own.pop("<<")
        return {**inherited, **own}

    def _alias(self, anchor: str, line: int) -> Any:
        if anchor not in self._anchors:
            raise self._mistake(line, 'text that starts with * needs "double quotes" round it.')
        node, size = self._anchors[anchor]
        self._aliases += 1
        self._values += size
        if self._aliases > limits.YAML_ALIASES or self._values > limits.YAML_VALUES:
            limit = f"{limits.YAML_ALIASES} aliases or {limits.YAML_VALUES:,} values"
            problem = f"this goes beyond the limit of {limit}. Write the values out."
            raise self._mistake(line, problem)
        return node


class SettingsYaml(Yaml):
    """YAML for settings, in which an amount reaches the reader of amounts as it was written.

    Plain YAML takes `1.500` for 1.5, and `{Ada: 5,000}` for an Ada of 5 and an empty key `000`.
    """

    def _events(self, parsed: Iterator[Any]) -> Iterator[Any]:
        waiting: list[Any] = []
        for event in parsed:
            waiting.append(event)
            if len(waiting) == 3 and _is_split_number(*waiting):
                waiting[0].value += f",{waiting[1].value}"
                waiting[0].end_mark = waiting[1].end_mark
                del waiting[1:]
            if len(waiting) == 3:
                yield _keeping_zeros(waiting.pop(0))
        yield from waiting


def _is_split_number(start: Any, group: Any, empty: Any) -> bool:
    """Return whether three events are a number like `5,000` that YAML has cut at its comma."""
    if not all(_kind(event) == "Scalar" and not event.style for event in (start, group, empty)):
        return False
    is_adjacent = group.start_mark.index == start.end_mark.index + 1
    is_on_one_line = group.start_mark.line == start.end_mark.line
    has_digits = start.value[-1:].isdigit() and group.value[:1].isdigit()
    return bool(is_adjacent and is_on_one_line and has_digits and not empty.value)


def _keeping_zeros(event: Any) -> Any:
    """Mark a scalar like `1.500` as quoted, so that it stays text."""
    if _kind(event) == "Scalar" and re.fullmatch(r"[-+]?\d+\.\d{3}", event.value):
        event.style = '"'
    return event


def typed(written: Any) -> Any:
    """Give unquoted scalars their types. `007` and `no` stay text."""
    if isinstance(written, dict):
        return {key: typed(value) for key, value in written.items()}
    if isinstance(written, list):
        return [typed(item) for item in written]
    if not isinstance(written, _Bare):
        return written
    if re.fullmatch(_INTEGER, written):
        return int(written)
    if re.fullmatch(_FLOAT, written):
        return float(written)
    return _CONSTANTS.get(written.lower(), str(written))


def _blanked(found: re.Match[str]) -> str:
    return "x" * len(found[0])


def _joined(text: str) -> str:
    """Return the text with any escaped surrogate pairs made whole."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _kind(event: Any) -> str:
    return type(event).__name__.removesuffix("Event")


def _inside(events: Iterator[Any]) -> Iterator[Any]:
    """Yield the events up to the end of the present sequence or mapping."""
    while not _kind(event := next(events)).endswith("End"):
        yield event
