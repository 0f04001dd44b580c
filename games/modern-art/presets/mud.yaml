# The Discworld MUD's rules, which are the default.
lone_double: false
free_once_around: false
last_card_ends: false
