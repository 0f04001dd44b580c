import pytest

from dealer.catalogue.game_files import FileListing


@pytest.fixture
def unrehearsed(monkeypatch):
    """Open a file even if random moves would stop it, as happens when the rehearsal misses that."""
    monkeypatch.setattr(FileListing, "check_playable", lambda listing, game: None)
