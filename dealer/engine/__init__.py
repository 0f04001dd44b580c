"""The game interface, its mechanisms, and replay."""
