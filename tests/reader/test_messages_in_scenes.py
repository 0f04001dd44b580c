"""Whole messages in the built-in games, game files and a season."""

from pathlib import Path

import pytest

from tests.helpers import a_share_of
from tests.reader.scenes import results_of

FILES = a_share_of(sorted(Path(__file__).parent.glob("messages/*.txt")), 16)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_none_is_misread_or_dismissed_and_most_are_read(file):
    results = list(results_of(file))
    assert [each for each in results if each.verdict in ("misread", "wrongly chat")] == []
    clear = [each for each in results if each.is_clear]
    assert sum(each.verdict == "right" for each in clear) >= 0.85 * len(clear)
