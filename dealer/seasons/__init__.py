"""A season: a ledger with accounts in place of a game. See docs/seasons.md."""
