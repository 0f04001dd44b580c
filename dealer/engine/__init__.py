"""The game interface and its building blocks, admission, replay and corrections."""
