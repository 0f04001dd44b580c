"""What is shown of a game once it has been played."""
