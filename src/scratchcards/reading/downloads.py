"""What people save by mistake when a download goes wrong."""

import re

_SIGNS = {
    r"log in to get your puzzle input|inputs differ by user": (
        "this is the site's log-in notice; the download lacked its session cookie"
    ),
    r"before it unlocks": "this is a failed download; the puzzle had not unlocked yet",
    r"\b[45]\d\d\W+(not found|bad |forbidden|unauth|too many|internal server|service|gateway)": (
        "this is a failed download, the server's error message; download the input again"
    ),
}
_WEB_PAGE = r"<(!doctype html|html|head|body)\b"


def failed_download(opening: str) -> str | None:
    """Which failed download a file is, going by its opening text."""
    for sign, meaning in _SIGNS.items():
        if re.search(sign, opening, re.IGNORECASE):
            return meaning
    return web_page(opening)


def web_page(opening: str) -> str | None:
    if re.search(_WEB_PAGE, opening, re.IGNORECASE):
        return "this is a web page; save the puzzle input itself, as plain text"
    return None
