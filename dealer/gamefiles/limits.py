"""The limits of the language. Replay meets them too, so lowering one takes a new language."""

LANGUAGE = 2

FORMULA_CHARACTERS = 2_000
FORMULA_DEPTH = 60
PLAYERS = 1_000
ROWS = 1_000
ROUNDS = 10_000
REPEATS = 1_000
NUMBER_DIGITS = 30
DENOMINATOR_DIGITS = 1_000
TEXT_CHARACTERS = 2_000

# For reading a file. `parsing/nodes.py` says what each thing costs.
READING = 1_000_000

# Between one ask and the next. Each `_COST` says how many cells a kind of work counts as.
STEPS = 20_000
CELLS = 2_000_000
