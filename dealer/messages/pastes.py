"""Cutting a document into pastes that fit, between blocks, rows or lines and never inside markup."""

from collections.abc import Iterable, Iterator

from dealer.messages.document import Block, Table, paragraph
from dealer.messages.formats import Plain

_ROOM_FOR_NUMBER = len("(part 9999 of 9999)\n")


def length(text: str) -> int:
    """As the strictest site counts it: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def pastes(blocks: list[Block], writer: Plain) -> list[str]:
    whole = writer.write(blocks)
    if writer.limit is None or length(whole) <= writer.limit:
        return [whole] if whole else []
    room = writer.limit - _ROOM_FOR_NUMBER
    parts: list[str] = []
    for piece in _fitted(blocks, writer, room):
        if parts and length(parts[-1]) + 2 + length(piece) <= room:
            parts[-1] += f"\n\n{piece}"
        else:
            parts.append(piece)
    return [f"(part {number} of {len(parts)})\n{part}" for number, part in enumerate(parts, 1)]


def _fitted(blocks: Iterable[Block], writer: Plain, room: int) -> Iterator[str]:
    for block in blocks:
        text = writer.block(block)
        yield from [text] if length(text) <= room else _fitted(_halves(block), writer, room)


def _halves(block: Block) -> list[Block]:
    if isinstance(block, Table):
        if len(block.rows) == 1:
            return [
                paragraph(
                    *(
                        f"{head}: {cell}"
                        for head, cell in zip(block.head, block.rows[0], strict=True)
                    )
                )
            ]
        middle = len(block.rows) // 2
        return [block._replace(rows=rows) for rows in (block.rows[:middle], block.rows[middle:])]
    if middle := len(block.lines) // 2:
        return [
            block._replace(lines=lines) for lines in (block.lines[:middle], block.lines[middle:])
        ]
    (line,) = block.lines
    if middle := len(line) // 2:
        return [block._replace(lines=(spans,)) for spans in (line[:middle], line[middle:])]
    (span,) = line
    middle = len(span.text) // 2
    middle = span.text.rfind(" ", middle // 2, middle) + 1 or middle
    return [
        block._replace(lines=((span._replace(text=text),),))
        for text in (span.text[:middle], span.text[middle:])
    ]
