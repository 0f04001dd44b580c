"""Reading a typed move: find it, work out what the rest could do to it, and decide."""
