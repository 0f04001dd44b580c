"""The catalogue, which finds games, with their settings, rulebooks and strategies."""
