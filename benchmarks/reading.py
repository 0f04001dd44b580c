"""How well labelled messages are read: `python -m benchmarks.reading FILE [--failures]`.

Each line of the file has a `scene`, a `text`, a `label` and the `move` meant. The label is `clear`
(one meaning), `likely` (one likely meaning) or `none`. The sender is Ada.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from dealer import Dealer, Refusal

ROOT = Path(__file__).parent.parent
AT = "2026-03-01T18:00:00Z"
EIGHT = ["Ada", "Tom", "Priya", "Mr Fox", "Akiyama Shinichi", "xX_Yokoya_Xx", "Zoë", "Will"]
HAND = "Flurf/O Bringle/S Quillow/F Morrab/A Tansy/D Tansy/O Quillow/S Morrab/F Bringle/O Flurf/A"
BUYS = [{"action": "buy"}, {"bid": 18}]  # By the rules, to bid a fixed price is to buy.


class Scene(NamedTuple):
    """A game, and the lines that bring it to Ada's move: `Name: text`, or `resolve`."""

    game: str
    players: list[str]
    settings: dict[str, Any]
    lines: tuple[str, ...] = ()


class Result(NamedTuple):
    message: dict[str, Any]
    outcome: str  # Read, suggested or held.
    move: object
    cause: str = ""

    @property
    def is_right(self) -> bool:
        meant = self.message["move"]
        is_a_purchase = self.message["scene"] == "fixed" and self.move in BUYS and meant in BUYS
        return self.message["label"] != "none" and (self.move == meant or is_a_purchase)

    def __str__(self) -> str:
        scene, label, text = (self.message[key] for key in ("scene", "label", "text"))
        move = "" if self.is_right or self.move is None else f" as {self.move}"
        return f"{scene}, {label}: {text!r} is {self.outcome}{move}. {self.cause}"


@dataclass
class Score:
    results: list[Result] = field(default_factory=list)

    def labelled(self, *labels: str) -> list[Result]:
        return [result for result in self.results if result.message["label"] in labels]

    def wrongly(self, outcome: str) -> list[Result]:
        return [each for each in self.results if each.outcome == outcome and not each.is_right]

    def figures(self) -> Iterator[str]:
        clear = self.labelled("clear")
        moves = self.labelled("clear", "likely")
        yield _share("Misread", len(self.wrongly("read")), self.results)
        yield _share("Clear moves read", sum(map(_is_read, clear)), clear)
        yield _share("Clear moves read or rightly suggested", _right(clear), clear)
        yield _share("Clear and likely moves read or rightly suggested", _right(moves), moves)
        likely = self.labelled("likely")
        yield _share("Likely moves read without asking", sum(map(_is_read, likely)), likely)
        yield _share("Wrongly suggested", len(self.wrongly("suggested")), self.results)

    def failures(self) -> Iterator[Result]:
        for result in self.results:
            label = result.message["label"]
            wanted = {"clear": "read", "likely": "suggested", "none": "held"}[label]
            if result.outcome != wanted or not (result.is_right or label == "none"):
                yield result


def scenes() -> dict[str, Scene]:
    art = _stacked_deck()
    tom_first = ["Tom", "Ada", "Priya"]
    rats = {"turn_order": "listed", "garnets": {"Ada": 1}, "items": _tin_crown_first()}
    return {
        "list": Scene("human-auction", EIGHT, {}),
        "order": Scene("human-auction", EIGHT, {"rounds": 1}, ("resolve",)),
        "bet": Scene("numfield", EIGHT[:3], {}),
        "play": Scene("modern-art", EIGHT[:3], art),
        "open": Scene("modern-art", tom_first, art, ("Tom: play a", "Priya: bid 4")),
        "sealed": Scene("modern-art", tom_first, art, ("Tom: play b",)),
        "fixed": Scene("modern-art", tom_first, art, ("Tom: play c", "Tom: bid 18")),
        "bills": Scene("rat-king", EIGHT[:4], rats, ("resolve",)),
        "vote": Scene(str(ROOT / "games/examples/minority_rule/game.py"), EIGHT[:5], {}),
    }


def score(file: Path) -> Score:
    messages = [json.loads(line) for line in file.read_text("utf-8").split("\n") if line]
    with TemporaryDirectory() as folder:
        dealers = {name: _set(scene, Path(folder, name)) for name, scene in scenes().items()}
        return Score([_try(dealers[message["scene"]], message) for message in messages])


def _stacked_deck() -> dict[str, Any]:
    """Three of every card, dealt so that the first seat holds HAND."""
    artists = ["Flurf", "Bringle", "Quillow", "Morrab", "Tansy"]
    copies = dict.fromkeys(["open", "once_around", "sealed", "fixed", "double"], 3)
    deck = Counter(f"{artist}/{kind}" for artist in artists for kind in "OASFD" * 3)
    return {
        "artists": [{"name": artist, **copies} for artist in artists],
        "deck_order": [*HAND.split(), *(deck - Counter(HAND.split())).elements()],
    }


def _tin_crown_first() -> dict[str, Any]:
    names = ["Tin Crown", *(f"Trinket {number}" for number in range(2, 33))]
    return {"order": "fixed", "items": [{"name": name, "kind": "plain"} for name in names]}


def _set(scene: Scene, path: Path) -> Dealer:
    ledger = path.with_suffix(".yaml")
    dealer = Dealer.new(ledger, scene.game, scene.players, settings=scene.settings, at=AT)
    for line in scene.lines:
        name, _, text = line.partition(": ")
        if text:
            dealer.submit(name, text, at=AT)
        else:
            dealer.resolve(force=True, at=AT)
    return dealer


def _try(dealer: Dealer, message: dict[str, Any]) -> Result:
    try:
        move = dealer.using(dry_run=True).submit("Ada", message["text"], at=AT).move
    except Refusal as refusal:
        if refusal.suggestion:
            return Result(message, "suggested", refusal.suggestion["move"], refusal.cause)
        return Result(message, "held", None, refusal.cause)
    return Result(message, "held" if move is None else "read", move)


def _is_read(result: Result) -> bool:
    return result.outcome == "read" and result.is_right


def _right(results: list[Result]) -> int:
    return sum(result.is_right for result in results)


def _share(what: str, count: int, among: list[Result]) -> str:
    return f"{what}: {count} of {len(among)} ({count / max(len(among), 1):.1%})"


def main() -> None:
    parser = ArgumentParser(description="Score the readers on a file of labelled messages.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--failures", action="store_true", help="list what differs from its label")
    arguments = parser.parse_args()
    scored = score(arguments.file)
    if arguments.failures:
        print(*scored.failures(), sep="\n")
    print(*scored.figures(), sep="\n")


if __name__ == "__main__":
    main()
