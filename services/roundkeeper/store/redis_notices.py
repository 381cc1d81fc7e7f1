"""Notices on Redis: one stream per partition, read by one consumer group."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from typing import Any

from . import redis_layout as layout
from .port import Notice, StoreUnavailable
from .redis_link import Link

GROUP = "projectors"
STREAMS = tuple(map(layout.notices, layout.ALL_PARTITIONS))
BLOCK_MS = 1000
RECLAIM_AFTER_MS = 2000
"""A notice held this long is taken from its worker. If that one lives, the work is done twice."""
BATCH = 200


async def read(link: Link, consumer: str) -> AsyncIterator[list[Notice]]:
    await asyncio.gather(*(_create_group(link, stream) for stream in STREAMS))
    reclaim_at = 0.0
    while True:
        if time.monotonic() >= reclaim_at:
            reclaim_at = time.monotonic() + RECLAIM_AFTER_MS / 1000
            if held := await _reclaim(link, consumer):
                yield held
        streams = await link.blocking(
            "XREADGROUP", "GROUP", GROUP, consumer, "COUNT", BATCH, "BLOCK", BLOCK_MS,
            "STREAMS", *STREAMS, *">" * len(STREAMS),
        )  # fmt: skip
        if fresh := [notice for _, entries in streams or () for notice in _notices(entries)]:
            yield fresh


async def acknowledge(link: Link, notices: Sequence[Notice]) -> None:
    by_stream: dict[str, list[str]] = {}
    for notice in notices:
        by_stream.setdefault(layout.notices(layout.partition(notice.combat)), []).append(notice.id)
    # Deleted first: Redis drops a deleted entry from the pending list when it is reclaimed.
    await asyncio.gather(
        *(link.call("XDEL", stream, *ids) for stream, ids in by_stream.items()),
        *(link.call("XACK", stream, GROUP, *ids) for stream, ids in by_stream.items()),
    )


async def backlog(link: Link) -> int:
    return sum(await asyncio.gather(*(link.call("XLEN", stream) for stream in STREAMS)))


async def _create_group(link: Link, stream: str) -> None:
    try:
        await link.call("XGROUP", "CREATE", stream, GROUP, "0", "MKSTREAM")
    except StoreUnavailable as error:
        if "BUSYGROUP" not in str(error):
            raise


async def _reclaim(link: Link, consumer: str) -> list[Notice]:
    claims = await asyncio.gather(
        *(
            link.call("XAUTOCLAIM", stream, GROUP, consumer, RECLAIM_AFTER_MS, "0", "COUNT", BATCH)
            for stream in STREAMS
        )
    )
    return [notice for claim in claims for notice in _notices(claim[1])]


def _notices(entries: Any) -> list[Notice]:
    return [Notice(fields[1].decode(), number.decode()) for number, fields in entries if fields]
