"""How many cells each kind of work counts as, against `limits.CELLS`.

One term of a formula, worked out for one row, is one cell. The rest are in proportion to the time
or the memory that they take. Replay counts them too, so raising one takes a new language.
"""

STEP = 10
FORMULA = 30  # Getting one ready, besides `TERM` for each of its terms.
TERM = 4
RESULT = 3  # Each row's result, which is kept for `explain`.
COPY = 2  # Each cell of a column that changes, since the old column is kept too.
DRAW = 20  # One RANDOM(), or one card shuffled.
SORT = 2  # Each value that is sorted or ranked.
FRACTION = 12  # Besides one for each byte of its denominator.
DIVISION = 4
ROUNDING = 25  # To a number of digits, which takes several fractions.
MESSAGE = 100  # Besides one for each character.
HELD = 4  # Each cell of a column, each time that holdings are told.
SHOWN = 12  # Each value that is put into words.
