import errno
import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from dealer import Dealer, Refusal
from tests.helpers import SOON, append, deal, only_in_ci, play

WRITER = """
import sys
from dealer import Dealer
dealer = Dealer(sys.argv[1])
for number in range(int(sys.argv[3])):
    dealer.note(f"{sys.argv[2]}-{number}")
    print(f"{sys.argv[2]}-{number}", flush=True)
"""


def writer(dealer, name, count):
    return subprocess.Popen(
        [sys.executable, "-c", WRITER, dealer.path, name, str(count)],
        stdout=subprocess.PIPE,
        text=True,
    )


def notes(dealer):
    return [row["text"] for row in dealer.log(kind="noted")]


def test_a_ledger_cut_at_any_byte_opens_with_its_whole_entries():
    dealer = deal("numfield", ["Ada", "Zoë"], start=20000, limit=20000)
    ends = [dealer.path.stat().st_size]
    for line in ("Zoë: 15000", "force"):
        play(dealer, line)
        ends.append(dealer.path.stat().st_size)
    whole, logged = dealer.path.read_bytes(), dealer.log()
    for size in range(ends[0], len(whole) + 1):
        dealer.path.write_bytes(whole[:size])
        count = sum(size >= end - 1 for end in ends)  # An entry is whole without its last line end.
        cut = Dealer(dealer.path)
        assert cut.log() == logged[:count], whole[:size][-30:]
        if size % 7 == 0 or size - ends[count - 1] < 12:
            assert cut.note("Going on.").seq == count + 1
            assert Dealer(dealer.path).verify()["torn"] is False
            if size > ends[count - 1]:
                assert cut.session.store.file.torn_path.read_bytes().endswith(
                    whole[ends[count - 1] : size] + b"\n"
                )


@pytest.mark.parametrize("after", ["\0" * 300, "\n---\nevent: noted\ntext: typed\n"])
def test_a_torn_entry_is_set_aside_whatever_follows_it(cli, after):
    dealer = deal("numfield")
    append(
        dealer,
        f'---\nseq: 2\nat: "{SOON}"\nlogged: "{SOON}"\nevent: "submitted"\n'
        f'player: "Ada"\ntext: "1{after}',
    )
    assert ".torn" in cli("note", dealer.path, "next").err
    assert notes(dealer) == ["typed"] * ("typed" in after) + ["next"]
    assert dealer.status()["waiting_for"][0] == "Ada"


def test_killed_writers_lose_nothing_that_they_acknowledged():
    dealer, rng, acknowledged = deal("numfield"), Random(4), []
    for attempt in range(5):
        process = writer(dealer, f"w{attempt}", 10**6)
        first = process.stdout.readline()
        time.sleep(rng.random() / 20)
        process.kill()
        acknowledged += (first + process.communicate()[0]).split("\n")[:-1]
    assert len(acknowledged) >= 5
    assert set(acknowledged) <= set(notes(dealer))
    dealer.note("The lock is free.")
    dealer.verify()


@only_in_ci
def test_eight_writers_at_once_lose_nothing():
    dealer = deal("numfield")
    processes = [writer(dealer, f"w{number}", 12) for number in range(8)]
    acknowledged = [line for process in processes for line in process.communicate()[0].split()]
    assert sorted(notes(dealer)) == sorted(acknowledged)
    assert dealer.verify()["entries"] == 1 + 8 * 12


def test_a_full_disk_loses_nothing(cli, monkeypatch):
    dealer, real_write = deal("numfield"), os.write
    before = dealer.path.read_bytes()

    def nearly_full(descriptor, data):
        if not bytes(data).startswith(b"---"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_write(descriptor, data[:20])

    dealer.note("Takes the lock once.", at=SOON)
    before = dealer.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("dealer.ledger.file.os", type("os", (), {**vars(os), "write": nearly_full}))
        with pytest.raises(Refusal, match=r"No space left.*Nothing was logged"):
            play(dealer, "Ada: 5")
    assert dealer.path.read_bytes() == before
    assert dealer.status()["waiting_for"][0] == "Ada"


def test_a_read_only_ledger_can_be_read_but_not_written(cli):
    dealer = deal("numfield")
    dealer.path.chmod(0o400)
    assert "read-only" in cli("note", dealer.path, "hello", status=1).err
    assert cli("verify", dealer.path, "--json").json["entries"] == 1


def test_conflict_markers_are_explained_and_both_sides_recovered(cli):
    dealer = deal("numfield")
    shared, sides = dealer.path.read_text(), []
    for line in ("Ada: 5", "Boris: 4"):
        dealer.path.write_text(shared)
        play(Dealer(dealer.path), line)
        sides.append(dealer.path.read_text().removeprefix(shared + "---\nseq: 2\n"))
    mixed = f"{shared}---\nseq: 2\n<<<<<<< mine\n{sides[0]}=======\n{sides[1]}>>>>>>> theirs\n"
    dealer.path.write_text(mixed)
    assert "conflict markers" in cli("note", dealer.path, "hello", status=3).err
    cli("recover", dealer.path, "--out", "merged")
    assert Dealer("merged").status()["waiting_for"] == ["Cleo", "Dmitri"]
    assert dealer.path.read_text() == mixed


def test_a_newer_format_is_refused_by_name(cli):
    dealer = deal("numfield")
    dealer.path.write_text(dealer.path.read_text().replace("format: 3", "format: 4\nnovelty: true"))
    assert "format 4" in cli("status", dealer.path, status=1).err


def test_a_newer_rules_version_is_refused_by_name(cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("dealer.games.numfield.game.Numfield.version", 2)
        dealer = deal("numfield")
    assert "rules version 2" in cli("status", dealer.path, status=1).err


@pytest.mark.parametrize(
    "encoding",
    [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}],
)
@only_in_ci
def test_files_are_utf8_and_nothing_crashes_whatever_the_locale(encoding):
    def dealer(*arguments):
        command = [sys.executable, "-m", "dealer", *arguments]
        return subprocess.run(
            command, env=os.environ | encoding, capture_output=True, check=True
        ).stdout

    dealer("new", "g", "--game", "numfield", "--players", "Zoë,明")
    dealer("submit", "g", "明", "5")
    assert json.loads(dealer("status", "g", "--json"))["waiting_for"] == ["Zoë"]
    assert '"明"'.encode() in Dealer("g").path.read_bytes()
