from pathlib import Path

import pytest
from ruamel.yaml import YAML

from dealer import Refusal
from tests.helpers import ROOT, deal, field, play, told, twins, who_can_tell

STANDARD = {
    item["name"]: item
    for item in YAML(typ="safe").load(ROOT / "games/rat-king/items.yaml")["items"]
}


def catalogue(*names, future="Thing"):
    plain = [{"name": f"{future} {number}", "kind": "plain"} for number in range(4, 32)]
    first = [
        STANDARD.get(name, {"name": name, "kind": "plain"})
        for name in list(dict.fromkeys([*names, "Cup", "Hat", "Pen", "Rug"]))[:4]
    ]
    return {"items": {"order": "fixed", "items": first + plain}, "turn_order": "listed"}


def lot(*bids):
    """One lot's bids, in turn from whoever opens it."""
    return bids


def after(items, *steps):
    """Ada wins the first item for $1. A step is a line, or a tuple of bids made in turn."""
    dealer = deal("rat-king", 3, **catalogue(*items.split(", ")))
    said = [play(dealer, "resolve")]
    for step in [lot("1", "pass", "pass"), *steps]:
        if isinstance(step, str):
            said.append(play(dealer, step))
            continue
        for bid in step:
            said.append(play(dealer, f"{dealer.status()['waiting_for'][0]}: {bid}"))
    return dealer, said[1:]


NOBODY = lot("pass", "pass", "pass")
ROUND_OUT = [NOBODY] * 3
ADA_LOSES = lot("1", "2", "pass")

# The item (and any that follow it), what is played, and then the totals, or words that a
# reader must be told. Ada starts each on $49 and the others on $50.
EFFECTS = [
    ("Gilded Purse", [lot("5 5 2 1", "5 5", "pass")], [39, 55, 50]),
    ("Crooked Scales", [lot("2", "2", "pass"), lot("1", "5", "pass")], [53, 50, 50]),
    ("Velvet Glove", [lot("5 2")], {None: "number of bills is hidden", "Ada": "up to $9"}),
    ("Sweet Tooth", [ADA_LOSES, NOBODY, NOBODY, *[NOBODY] * 4], [77, 68, 90]),
    ("Iron Stomach", [ADA_LOSES, NOBODY, NOBODY, *[NOBODY] * 4], [68, 68, 90]),
    ("Leaky Pocket", ROUND_OUT, [44, 70, 70]),
    ("Tin Crown", [ADA_LOSES, lot("pass", "pass", "1")], [50, 48, 50]),
    ("Plague Mask, Candy Cannon", [lot("pass", "1", "pass")], [54, 49, 55]),
    ("Brass Keyhole", [lot("pass", "5", "2 1")], {"Ada": "Cleo's bid: 1 x $2, 1 x $1"}),
    ("Back-Row Seat", [lot("5", "pass", "pass")], [50, 45, 50]),
    ("Grudge Book", ["Ada: choose Cleo", lot("2", "pass", "2")], [53, 50, 49]),
    ("Bonfire Barrel", [], [39, 49, 49]),
    ("Cup, Hat, Pen, Fool's Gold", [NOBODY, NOBODY, lot("pass", "1", "pass")], [49, 59, 70]),
    ("Hot Potato", ["Ada: choose Boris"], [39, 60, 50]),
    ("Changeling Wallet", ["Ada: use changeling on Cleo"], [50, 50, 49]),
    ("Candy Cannon", [lot("2", "1", "pass")], [54, 54, 55]),
    ("Cup, Hat, Dentist's Pliers", [ADA_LOSES, lot("pass", "pass", "1")], [54, 48, 50]),
    ("Ripe Surprise", ["force"], [59, 70, 50]),
    ("Cracked Crystal", [], {"Ada": "Thing 7"}),
    ("Royal Audit", [], {"Ada": "Cleo's bills: 4 x $5, 10 x $2, 10 x $1"}),
    ("Credit Crunch", [], {"Boris": "up to $7", "Ada": "$54"}),
    ("Penny Grinder", [], [47, 48, 48]),
    ("Padded Envelope", ["Ada: use envelope", lot("5")], {None: "Ada bids 3 bills"}),
    ("Loaded Coin", ["Ada: use coin", ADA_LOSES], [49, 55, 50]),
    ("Opera Glasses", [lot("pass", "5"), "Ada: use glasses"], {"Ada": "Boris's bid: 1 x $5"}),
    (
        "Grappling Hook",
        [lot("pass", "5"), "Ada: use hook"],
        {None: "Cup, which goes to Ada", "Ada": "$54"},
    ),
    ("Trapdoor Lever", [lot("2", "5"), "Ada: use lever", lot("1", "pass", "pass")], [48, 50, 50]),
    ("Forged Label, Bonfire Barrel", ["Ada: use label", lot("pass", "2", "pass")], [39, 47, 49]),
    (
        "Sticky Fingers, Velvet Glove",
        [lot("pass", "1", "pass"), "Ada: use fingers on glove", lot("1")],
        {None: "Boris bids 1 bill.\n\nLot 3", "Ada": "items: Velvet Glove"},
    ),
    (
        "Funhouse Mirror, Gilded Purse",
        [lot("pass", "1", "pass"), "Ada: use mirror on purse"],
        {"Ada": "up to $11"},
    ),
    (
        "Rusty Padlock, Sweet Tooth",
        [lot("pass", "1", "pass"), lot("1", "2", "pass"), "Ada: use padlock on tooth"],
        [50, 54, 48],
    ),
    ("Regifting Box", [ADA_LOSES, "Ada: use regifting on Cleo"], [50, 48, 54]),
]


@pytest.mark.parametrize(("items", "steps", "expected"), EFFECTS, ids=[case[0] for case in EFFECTS])
def test_an_items_effect(items, steps, expected):
    dealer, said = after(items, *steps)
    if isinstance(expected, list):
        assert field(dealer, "total") == expected
    else:
        for reader, words in expected.items():
            assert words in "\n".join(told(outcome, reader) for outcome in said)


def test_each_of_the_32_items_is_tested():
    assert [
        next(name for name in case[0].split(", ") if name in STANDARD) for case in EFFECTS
    ] == list(STANDARD)
    assert len(STANDARD) == 32


def can_tell(one, other, settings=None):
    return who_can_tell(
        twins(
            "rat-king",
            ["resolve", *one],
            ["resolve", *other],
            3,
            settings or [catalogue("Loaded Coin")] * 2,
        )
    )


def test_bid_values_and_wallets_are_secret():
    assert can_tell(
        ["Ada: 5 5", "Boris: 1", "Cleo: pass"], ["Ada: 5 2", "Boris: 2", "Cleo: pass"]
    ) == ["Ada", "Boris"]


def test_peeks_are_secret():
    assert can_tell([], ["Boris: peek round 5 item 2"]) == ["Boris"]


def test_future_items_are_secret_except_to_whoever_peeks():
    peek = ["Boris: peek round 5 item 2"]
    assert can_tell(peek, peek, [catalogue(), catalogue(future="Other")]) == ["Boris"]


def test_a_quiet_item_is_used_in_secret():
    won = ["Ada: 1", "Boris: pass", "Cleo: pass"]
    assert can_tell([*won, "Ada: 5"], [*won, "Ada: use coin", "Ada: 5"]) == ["Ada"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Boris: 1", "Ada's turn"),
        ("Ada: 5 5 1", r"at most \$10"),
        ("Ada: ten ones", "don't hold"),
        ("Ada: use lever", "no Trapdoor Lever"),
        ("Boris: use lever", "no Trapdoor Lever"),
        ("Ada: use Thing 9", "not a player or item"),
        ("Ada: peek round 1 item 4", "announced"),
        ("Ada: peek round 9 item 1", "8 rounds"),
        ("Ada: buy peek", "you have 0"),
    ],
)
def test_a_refusal_costs_nothing_and_names_no_future_item(line, words):
    dealer, _ = after("Trapdoor Lever", "Ada: use lever")
    before = dealer.status()
    with pytest.raises(Refusal, match=words) as refusal:
        play(dealer, line)
    assert dealer.status() == before and "Thing 8" not in str(refusal.value)


def test_adjust_can_move_an_item_and_change_a_cap():
    dealer, _ = after("Gilded Purse")
    dealer.adjust("Ada", "gilded purse -1", "Stolen by hand.")
    assert "up to $4" in told(
        dealer.adjust("Ada", "cap =4, fives -1, extra +3", "A manual item."), "Ada"
    )
    assert dealer.status()["players"]["Ada"].items() >= {"items": [], "total": 50}.items()


@pytest.mark.parametrize(("tie_tokens", "tokens"), [("shared", 1), ("each", 2)])
def test_two_tied_winners(tie_tokens, tokens):
    dealer = deal("rat-king", 3, rounds=1, lots=2, tie_tokens=tie_tokens, **catalogue())
    play(dealer, "resolve", "Ada: 1", "force", "force", "force", "Boris: 1", "force")
    assert (field(dealer, "tokens"), dealer.status()["elimination_candidate"]) == (
        [tokens, tokens, 0],
        "Cleo",
    )


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("{do: gain_bils}", "effects.1.do"),
        ("{do: change_cap}", 'needs "by"'),
        ("{do: shield, by: 2}", 'takes no "by"'),
        ("{do: gain_bills, bills: [3]}", "1, 2 or 5"),
        ("{do: shield, woh: left}", "woh"),
    ],
)
def test_a_catalogue_mistake_gives_file_line_and_field(effect, words):
    Path("mine.yaml").write_text(
        "items:\n  - name: Odd\n    kind: instant\n    text: Odd.\n"
        f"    effects:\n      - {effect}\n"
    )
    with pytest.raises(Refusal, match=r"mine\.yaml, line 6") as refusal:
        deal("rat-king", items="mine.yaml")
    assert words in str(refusal.value)


def test_a_shield_also_stops_what_began_before_it():
    _, said = after("Brass Keyhole, Plague Mask", lot("pass", "pass", "1"), lot("5 2"))
    assert "You see" not in told(said[-1], "Ada")
