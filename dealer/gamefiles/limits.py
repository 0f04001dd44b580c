"""The limits of the language. Replay meets them too, so they may be raised but never lowered."""

LANGUAGE = 1

FORMULA_CHARACTERS = 2_000
FORMULA_DEPTH = 60
PLAYERS = 1_000
ROWS = 1_000
ROUNDS = 10_000
REPEATS = 1_000
NUMBER_DIGITS = 30
DENOMINATOR_DIGITS = 1_000
TEXT_CHARACTERS = 2_000

# Between one ask and the next.
STEPS = 20_000
CELLS = 10_000_000
