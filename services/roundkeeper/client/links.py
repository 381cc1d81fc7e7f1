"""A seat is shared as a link, with its token in the fragment."""

import re
from urllib.parse import unquote


def split_link(link: str) -> tuple[str, str | None]:
    """The service's address, and the token if there is one."""
    url, _, fragment = link.partition("#")
    found = re.search(r"(?:^|[?&])token=([^&]+)", fragment)
    return url, unquote(found[1]) if found else None
