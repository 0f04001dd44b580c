from dealer.errors import Refusal


def paste() -> str:
    import pyperclip

    try:
        text = pyperclip.paste()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        raise Refusal(
            "I can't reach a clipboard here (on Linux, install xclip or wl-clipboard). Give the text another way."
        ) from None
    if not text.strip():
        raise Refusal("The clipboard holds no text. Copy the message first.")
    return text


def copy(text: str) -> bool:
    """Says whether the text is really there: otherwise the last player's PM would be pasted to the next."""
    import pyperclip

    try:
        pyperclip.copy(text)
        return pyperclip.paste().split() == text.split()
    except (pyperclip.PyperclipException, OSError, UnicodeError):
        return False
