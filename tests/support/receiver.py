"""A loopback HTTP server that keeps what it is sent, and a clock that a test moves."""

import asyncio
import json
from collections import deque
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import NamedTuple


class Clock:
    def __init__(self, start="2020-06-01T12:00:00Z"):
        self.ms = epoch_ms(start)

    def __call__(self):
        return self.ms

    def advance(self, seconds):
        self.ms += round(seconds * 1000)


def epoch_ms(written):
    return round(datetime.fromisoformat(written).timestamp() * 1000)


class Received(NamedTuple):
    target: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """`script` holds the next answers, as (status, headers, body). Then it accepts everything."""

    def __init__(self):
        self.port = 0
        self.requests = []
        self.accepted = []
        self.script = deque()
        self.open = asyncio.Event()
        """Cleared, it holds its answers back."""
        self.open.set()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/hook/s3cret-token"

    def answer(self, request):
        return 204, {}, b""

    async def serve(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {name.lower(): value for name, value in (e.split(": ", 1) for e in lines)}
            body = await reader.readexactly(int(headers["content-length"]))
            self.requests.append(request := Received(first.split()[1], headers, body))
            await self.open.wait()
            status, headers, body = self.script.popleft() if self.script else self.answer(request)
            if status < 300:
                self.accepted.append(request)
            fields = {"Content-Length": len(body), **headers}.items()
            head = "".join(f"{name}: {value}\r\n" for name, value in fields)
            writer.write(f"HTTP/1.1 {status} X\r\n{head}\r\n".encode() + body)
            await writer.drain()
        writer.close()


@asynccontextmanager
async def receiving(receiver=None, tls=None):
    receiver = receiver or Receiver()
    async with await asyncio.start_server(receiver.serve, "127.0.0.1", 0, ssl=tls) as server:
        receiver.port = server.sockets[0].getsockname()[1]
        yield receiver
        receiver.open.set()
