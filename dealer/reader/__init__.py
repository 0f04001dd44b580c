"""Read a move from what a player typed. Each message is read, suggested or held."""
