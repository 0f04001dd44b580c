"""The parts of the reader of typed moves."""
