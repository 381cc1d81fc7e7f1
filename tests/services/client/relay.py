"""A TCP relay on loopback between a client and the test's service, which can misbehave."""

import asyncio
from contextlib import asynccontextmanager, suppress


def canned(status, body=b"", **headers):
    lines = [f"HTTP/1.1 {status} Canned", f"Content-Length: {len(body)}", "Connection: close"]
    lines += (f"{name.replace('_', '-')}: {value}" for name, value in headers.items())
    return "\r\n".join([*lines, "", ""]).encode() + body


class Relay:
    def __init__(self, port):
        self.port = port
        self.script = []
        """For each next connection: bytes to answer, or how many of the real answer to let by."""
        self.requests = []
        self._muted = set()
        self._open = set()

    def go_silent(self):
        """The connections stay open, and carry nothing more."""
        self._muted |= self._open

    async def accept(self, reader, writer):
        plan = self.script.pop(0) if self.script else None
        self._open.add(writer)
        with suppress(OSError, asyncio.IncompleteReadError):
            self.requests.append(head := await reader.readuntil(b"\r\n\r\n"))
            if isinstance(plan, bytes):
                writer.write(plan)
                await reader.read()
            else:
                await self._forward(head, reader, writer, plan)
        writer.close()

    async def _forward(self, head, reader, writer, allowance):
        answers, requests = await asyncio.open_connection("127.0.0.1", self.port)
        requests.write(head.replace(b"keep-alive", b"close"))

        async def send_up():
            with suppress(OSError):
                while chunk := await reader.read(65536):
                    requests.write(chunk)
            requests.close()

        sending = asyncio.create_task(send_up())
        while chunk := await answers.read(65536):
            if allowance is not None and (allowance := allowance - len(chunk)) < 0:
                writer.write(chunk[:allowance])
                break
            if writer not in self._muted:
                writer.write(chunk)
        sending.cancel()
        requests.close()


@asynccontextmanager
async def relayed(http):
    relay = Relay(http.base_url.port)
    async with await asyncio.start_server(relay.accept, "127.0.0.1", 0) as server:
        relay.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield relay
