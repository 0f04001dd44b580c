"""Modern Art: players auction paintings to one another. Start reading at `game.py`."""
