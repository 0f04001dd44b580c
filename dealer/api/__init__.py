"""What every door shares. A door does its own input and output, and decides nothing."""
