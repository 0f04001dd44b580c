"""Rat King's Auction: guests try to spend all their bills. Start reading at `game.py`."""
