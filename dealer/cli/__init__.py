"""The terminal: a typer app whose commands are each a few lines over `Dealer`."""
