"""The one door for every front end: the terminal imports this layer and nothing below it."""
