"""The frame of a page that needs no other file, and may run or fetch nothing."""

from pathlib import Path

from dealer.messages.html import Html

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page(title: str, body: str) -> str:
    """`title` is plain text, and `body` is HTML."""
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{Html().escape(title)}</title><style>{style}</style></head>
<body>{body}</body></html>
"""
