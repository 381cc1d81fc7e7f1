"""Where everything is kept: one port, on Redis or on SQLite."""

from pathlib import Path

from .port import Store


async def open_store(redis_url: str | None, data: Path) -> Store:
    if redis_url:
        from .redis import RedisStore
        from .redis_link import Link

        return RedisStore(Link.to(redis_url))
    from .sqlite import SqliteStore

    return await SqliteStore.open(data)
