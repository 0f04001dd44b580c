"""A name in letters five lines high, so that it can't be missed."""

from dealer.front.text import fold

# Each letter is five rows of three dots, one octal digit a row.
_SHAPES = {
    "a": "25755", "b": "65656", "c": "34443", "d": "65556", "e": "74647", "f": "74644",
    "g": "34553", "h": "55755", "i": "72227", "j": "11152", "k": "55655", "l": "44447",
    "m": "57755", "n": "65555", "o": "25552", "p": "65644", "q": "25573", "r": "65655",
    "s": "34216", "t": "72222", "u": "55557", "v": "55552", "w": "55775", "x": "55255",
    "y": "55222", "z": "71247", "0": "75557", "1": "26227", "2": "61247", "3": "61216",
    "4": "55711", "5": "74616", "6": "34757", "7": "71222", "8": "75757", "9": "75716",
    " ": "00000", "-": "00700", "_": "00007", ".": "00002",
}  # fmt: skip
_COLUMNS = 78


def large(name: str) -> str:
    """A name with other characters, or too long to fit, is spaced out instead."""
    letters = fold(name)
    dot = 2 if len(letters) * 8 <= _COLUMNS else 1
    if not _SHAPES.keys() >= set(letters) or len(letters) * 4 > _COLUMNS:
        return f">>>>  {' '.join(name.upper())}  <<<<"
    rows = (
        (" " * dot).join(_row(_SHAPES[letter][row], dot) for letter in letters) for row in range(5)
    )
    return "\n".join(row.rstrip() for row in rows)


def _row(digit: str, dot: int) -> str:
    return f"{int(digit):03b}".replace("1", "#" * dot).replace("0", " " * dot)
