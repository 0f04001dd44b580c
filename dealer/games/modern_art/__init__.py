"""Modern Art."""
