"""Names that Windows can't give to a file."""

import os
import re
from pathlib import Path

from dealer.errors import Refusal, excerpt

_ON_WINDOWS = os.name == "nt"
_DEVICE = r"(?is)(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\..*)?"
_FORBIDDEN = r'[<>:"\\|?*\x00-\x1f]'


def check_portable(path: Path) -> None:
    """For a new ledger or game, on any system, since a co-host may get it on Windows."""
    if path.drive and not path.root:  # There, a:b is the file b on drive A.
        _check_name(str(path))
    for each in (path, *path.parents):
        # On Windows a device seems to exist in every folder.
        if _ON_WINDOWS or not os.path.lexists(each):
            _check_name(each.name)


def check_possible(path: Path) -> None:
    """For an output, which need only suit this system."""
    if _ON_WINDOWS:
        check_portable(path)


def _check_name(name: str) -> None:
    if device := re.fullmatch(_DEVICE, name):
        fault = f"{device[1].upper()} is a device"
    elif forbidden := re.search(_FORBIDDEN, name):
        fault = f"no name may hold {forbidden[0]!r}"
    elif name.endswith((".", " ")) and name != "..":
        fault = "no name may end with a dot or a space"
    else:
        return
    cause = f"\"{excerpt(name)}\" can't be a file's name on Windows, where {fault}."
    raise Refusal(f"{cause} Pick another name.").concerning("name")
