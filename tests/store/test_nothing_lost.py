"""Nothing that was acknowledged is lost or doubled."""

import errno
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from dealer import Damaged, Dealer, Refusal
from tests.helpers import SOON, append, deal, field, play

needs_posix = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and sh")


@pytest.mark.parametrize("swap", ["an older copy", "a copy that went its own way", "another game"])
def test_a_long_lived_dealer_refuses_a_ledger_that_has_gone_back(swap):
    dealer = deal("numfield")
    older = dealer.path.read_bytes()
    play(dealer, "Ada: 5")
    newer = dealer.path.read_bytes()
    dealer.path.write_bytes(
        deal("numfield", seed="x").path.read_bytes() if "game" in swap else older
    )
    if swap != "an older copy":
        play(Dealer(dealer.path), "Boris: 4", "Cleo: 3")
    swapped = dealer.path.read_bytes()
    for attempt in (lambda: play(dealer, "Dmitri: 1"), dealer.status, dealer.unsent):
        with pytest.raises(Refusal, match="gone back or been swapped"):
            attempt()
    assert dealer.path.read_bytes() == swapped
    dealer.path.write_bytes(newer)
    assert play(dealer, "Dmitri: 1").seq == 3


def test_a_typed_entry_may_still_be_deleted_under_a_long_lived_dealer():
    dealer = deal("numfield")
    before = dealer.path.read_bytes()
    append(dealer, "---\nevent: noted\ntext: oops\n")
    assert len(dealer.log()) == 2
    dealer.path.write_bytes(before)
    assert dealer.note("Fine.").seq == 2
    assert "changed or removed" in dealer.warnings()[-1]


def in_sh(line, stdin=""):
    command = f'"{sys.executable}" -m dealer {line}'
    return subprocess.run(command, shell=True, input=stdin, capture_output=True, text=True)


@needs_posix
@pytest.mark.parametrize("ending", [">/dev/full", "--json >/dev/full", ">&-", ">/dev/full 2>&-"])
def test_an_entry_that_could_not_be_reported_exits_with_4(ending):
    dealer = deal("numfield")
    done = in_sh(f"adjust {dealer.path} Ada points -10 --reason x {ending}")
    assert (done.returncode, field(dealer, "points")[0]) == (4, 190)
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr
    assert "2>&-" in ending or f"dealer messages {dealer.path} --entry 2" in done.stderr


@needs_posix
def test_a_shell_stops_once_it_cannot_answer():
    dealer = deal("numfield")
    done = in_sh(f"shell {dealer.path} --json >/dev/full", '["note", "a"]\n["note", "b"]\n')
    assert (done.returncode, len(dealer.log())) == (4, 2)


@needs_posix
@pytest.mark.parametrize(
    ("line", "status"),
    [("status {} >/dev/full", 1), ("status {} 2>&- <&-", 0), ("shell {} <&-", 0)],
)
def test_closed_streams_give_no_traceback(line, status):
    done = in_sh(line.format(deal("numfield").path))
    assert done.returncode == status and "Traceback" not in done.stderr


def test_a_failed_report_leaves_the_previous_one(cli, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    dealer = deal("numfield")
    Path("out").mkdir()
    Path("out/report.html").write_text("The previous report.")
    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in cli("report", dealer.path, "--out", "out/report.html", status=1).err
    assert [file.read_text() for file in Path("out").iterdir()] == ["The previous report."]


def resave(dealer, form):
    text = dealer.path.read_text(encoding="utf-8")
    dealer.path.write_text(unicodedata.normalize(form, text), encoding="utf-8")


@pytest.mark.parametrize("form", ["NFD", "NFC"])
def test_a_ledger_opens_however_its_accents_are_saved(form):
    dealer = deal("numfield", ["Zoë", "Jose\u0301", "한나"])
    play(dealer, "Zoë: 5", "José: 4")
    append(dealer, "---\nevent: submitted\nplayer: 한나\ntext: 3\n")
    dealer.resolve(at=SOON)
    before = dealer.verify(), dealer.status()
    resave(dealer, form)
    assert (dealer.verify(), dealer.status()) == before
    dealer.note("Voilà.")
    assert Dealer(dealer.path).verify()["entries"] == 6


def test_decomposed_accents_are_named_when_they_cannot_be_put_back():
    dealer = deal("numfield")
    append(dealer, "---\nevent: noted\ntext: Zoë and Jose\u0301\n")
    dealer.note("Sealing.")
    resave(dealer, "NFD")
    with pytest.raises(Damaged, match="decomposed Unicode"):
        dealer.verify()
