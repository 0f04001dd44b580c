"""Finding games, with their settings and rulebooks."""
