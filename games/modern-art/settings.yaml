# Modern Art. Money is in thousands.
# Change a setting for one game with --set KEY=VALUE, or copy this file and pass it with --settings.
cash: 100
artists:  # In tie-break order, with their cards of each kind.
  - {name: Flurf, open: 3, once_around: 3, sealed: 2, fixed: 2, double: 2}
  - {name: Bringle, open: 3, once_around: 2, sealed: 3, fixed: 3, double: 2}
  - {name: Quillow, open: 3, once_around: 3, sealed: 3, fixed: 3, double: 2}
  - {name: Morrab, open: 3, once_around: 3, sealed: 3, fixed: 3, double: 3}
  - {name: Tansy, open: 4, once_around: 3, sealed: 3, fixed: 3, double: 3}
deck_order:  # Empty means shuffled. Otherwise every card from the top: [Flurf/O, Tansy/D, ...].
deals:  # Cards for each player in each round.
  - {players: 3, cards: [10, 6, 6, 0]}
  - {players: 4, cards: [9, 4, 4, 0]}
  - {players: 5, cards: [8, 3, 3, 0]}
awards: [30, 20, 10]
round_ends_at: 5  # Cards by one artist.
deadline_hours:   # For each turn. Empty means none.

# For slow games.
early_buy: false     # true takes a bare "buy" before its turn. "max" and the price always works.
forced_moves: false  # true moves for a player who has no choice, which can reveal their cash.

# The knizia preset turns these on.
lone_double: false
free_once_around: false
last_card_ends: false
