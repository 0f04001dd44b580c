# Numfield. Change a setting for one game with --set KEY=VALUE, or copy this file and pass it with --settings.
start: 200         # Points each player begins with.
limit: 100         # A bet must be below this.
bonus: 1           # Added to the pot every round.
count_self: true   # false is the aggressive variant: your own bet earns you no part.
deadline_hours: 24
rounds:            # Stop after this many. Empty means no limit.
stall_rounds: 10   # Stop when nobody's points have changed for this many rounds.
