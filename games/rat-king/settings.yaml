# Rat King's Auction.
# Change a setting for one game with --set KEY=VALUE, or copy this file and pass it with --settings.
rounds: 8
lots: 4               # In each round.
break_every: 2        # Rounds between breaks.
pregame_minutes: 10
break_minutes: 8
deadline_hours:       # For each turn. Empty means none.

ones: 10              # Each player's bills.
twos: 10
fives: 4
cap: 10               # The most that a bid may be worth.
pop: 5                # What each gift counts as.
cheese: 20
peeks: 1
garnets: {}           # Each player's stock, such as {Ada: 3, Boris: 1}.

prize_tokens: 2
prize_garnets: 5
tie_tokens: shared    # "each" gives every tied winner the whole prize.
turn_order: shuffled  # "listed" keeps the order given.
abilities: true       # false plays with plain items. Bring your own with --set items=FILE.
