"""Human Auction: players bid on one another in secret. Start reading at `game.py`."""
