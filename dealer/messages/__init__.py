"""From notices to text that is ready to paste."""
