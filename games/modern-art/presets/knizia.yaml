# The published game, where it differs from the MUD's.
lone_double: true       # A double may go alone, and the others may add to it.
free_once_around: true  # An unbid once-around goes to the seller free.
last_card_ends: true    # The play that empties every hand goes unsold and ends the game.
