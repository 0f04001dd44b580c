"""Read the emphasis and links in a template, or in a host's own words.

Markdown and BBCode are both read, since a host types whichever their forum has taught them.
Nothing else is: no picture, no mention, and no link but to a web page.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from dealer.messages.document import Span, Style

_GAP = "\0"  # Stands for a finished span, so that emphasis can reach across one.
_ADDRESS = r"https?://(?:[^\s\0<>\"`\[\]()]|\([^\s\0<>\"`\[\]()]*\))+"
_MARKUP = re.compile(
    "|".join(
        [
            r"`(?P<code>[^`\n]+)`",
            r"\*\*(?P<bold>[^\n]+?)\*\*(?!\*)",
            r"\[b\](?P<bold_tag>[^\n]+?)\[/b\]",
            r"(?<![\w*])(?P<mark>[*_])(?P<italic>[^\s*_](?:[^\n*_]*[^\s*_])?)(?P=mark)(?![\w*])",
            r"\[i\](?P<italic_tag>[^\n]+?)\[/i\]",
            rf"\[url=[\"']?(?P<target_tag>{_ADDRESS}?)[\"']?\](?P<label_tag>[^\n]+?)\[/url\]",
            rf"\[url\](?P<bare_tag>{_ADDRESS})\[/url\]",
            rf"\[(?P<label>[^\n\[\]]+)\]\((?P<target>{_ADDRESS})\)",
            rf"<(?P<bare_in_brackets>{_ADDRESS})>",
            rf"(?P<bare>{_ADDRESS}(?<![.,;:!?'*]))",
        ]
    ),
    re.IGNORECASE,
)
_STYLES: tuple[Style, ...] = ("code", "bold", "italic")


def marked_up(pieces: Iterable[str | Span]) -> Iterator[Span]:
    """Yield the spans of a text whose strings are markup. A span among them stays as it is written.

    So in `["**", Span("*Ada*"), "**"]` the name is bold, and keeps its asterisks.
    """
    pieces = list(pieces)
    text = "".join(_GAP if isinstance(each, Span) else each.replace(_GAP, "") for each in pieces)
    finished = (each for each in pieces if isinstance(each, Span))
    for span in _parsed(text):
        first, *rest = span.text.split(_GAP)
        if first:
            yield span._replace(text=first) if rest else span
        for after, own in zip(rest, finished, strict=False):
            yield own._replace(style=own.style or span.style, link=own.link or span.link)
            if after:
                yield span._replace(text=after)


@lru_cache(maxsize=1024)
def _parsed(text: str) -> tuple[Span, ...]:
    """Return a text's spans. The same few lines of templates make up every message."""
    return tuple(_spans(text, Span("")))


def _spans(text: str, outer: Span) -> Iterator[Span]:
    """Yield a text's spans, which have the style and link of `outer` unless they set their own."""
    position = 0
    for found in _MARKUP.finditer(text) if outer.style != "code" else ():
        yield outer._replace(text=text[position : found.start()])
        position = found.end()
        parts = {name.split("_")[0]: part for name, part in found.groupdict().items() if part}
        if "bare" in parts:
            yield outer._replace(text=parts["bare"], link=outer.link or parts["bare"])
        elif "target" in parts:
            yield from _spans(parts["label"], outer._replace(link=parts["target"]))
        else:
            style = next(each for each in _STYLES if each in parts)
            yield from _spans(parts[style], outer._replace(style=style))
    yield outer._replace(text=text[position:])
