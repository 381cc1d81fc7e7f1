"""The clock and the randomness that the domain is kept from."""

import os
import re
import secrets
from datetime import UTC, datetime

from roundkeeper_domain.history.entry import Stamp

ID = re.compile(r"[0-9a-f]{16}")
"""What `new_id` gives."""


def now() -> str:
    return _written(datetime.now(UTC))


def time_at(epoch_ms: int) -> str:
    return _written(datetime.fromtimestamp(epoch_ms / 1000, UTC))


def _written(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def new_stamp() -> Stamp:
    return Stamp(salt=os.urandom(16).hex(), time=now())


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def new_id() -> str:
    """For combats, campaigns, seats and combatants. It tells neither order nor number."""
    return secrets.token_hex(8)
