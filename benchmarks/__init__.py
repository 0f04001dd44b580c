"""Measurements of speed and memory. Run `python -m benchmarks`."""
