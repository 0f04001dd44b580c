"""Explaining and showing what happened."""
