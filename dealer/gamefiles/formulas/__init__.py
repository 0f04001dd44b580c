"""The formula language: parsed into a tree, checked by name, and worked out exactly."""
