"""Games written as a page of YAML. See docs/game-files.md."""
