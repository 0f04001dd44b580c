"""Admission decides, once, whether an entry may be logged. Replay never imports it."""
