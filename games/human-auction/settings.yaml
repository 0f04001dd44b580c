# Human Auction. Money is in millions of yen.
# Change a setting for one game with --set KEY=VALUE, or copy this file and pass it with --settings.
rounds: 10
cash: 150              # Each player's yen at the start, the loan included.
loan: 100
income_cap: 20         # The most that a Target receives in a round.
deadline_hours: 48
# waiver_size: 5       # By default 5, or one less than the players if that is more.

certificate_points: 1  # For a new Certificate.
repeat_points: 0.5     # For one already held.
beaten_points: 1       # For each bidder beaten.
set_points: 5          # For a full set.
inactivity_points: 1
inactivity_limit: 3

buying_hours: 24
unit_price: 100        # This much buys...
unit_points: 0.9       # ...this many points.
buying_limit: 500
bank: {}               # Tournament accounts, such as {Ada: 300, Boris: 120}.
winners: 3
