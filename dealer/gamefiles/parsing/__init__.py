"""The parser, which turns a game file's text into a plan, or a mistake that a host can mend."""
