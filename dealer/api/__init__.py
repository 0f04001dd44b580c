"""Decisions that every front end shares."""
