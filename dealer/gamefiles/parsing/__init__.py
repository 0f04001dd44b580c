"""From a game file's text to its plan, or to a mistake that a host can mend."""
