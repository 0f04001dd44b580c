"""Taking in players' messages, so that each counts once."""
