"""A move in a game file: what may be sent, reading it, and checking it."""
