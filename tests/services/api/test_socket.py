"""The WebSocket beside SSE."""

import json
from contextlib import asynccontextmanager
from random import Random

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.client import new_fight


@asynccontextmanager
async def socket_of(seat, hello):
    url = str(seat.http.base_url).replace("http", "ws") + f"/v1/combats/{seat.combat}/socket"
    async with connect(url, proxy=None) as socket:
        await socket.send(hello if isinstance(hello, str) else json.dumps(hello))
        yield socket


async def test_it_carries_the_same_messages_as_sse_and_resumes(http):
    gm, spectator = await new_fight(http)
    last = await gm.play(Random(1), 5)
    async with (
        socket_of(spectator, {"token": spectator.token, "after": 2, "lang": "fr"}) as socket,
        spectator.follow(2, lang="fr") as stream,
    ):
        heard = [json.loads(await socket.recv()) for _ in range(last - 2)]
        await stream.until(last)
        await gm.post("undo")
        heard.append(json.loads(await socket.recv()))
        assert heard == await stream.until(last + 1)


async def test_a_bad_first_message_gets_a_problem_and_nothing_else(http):
    gm, _ = await new_fight(http)
    stranger, _ = await new_fight(http)
    for hello, status in (({"token": "guess"}, 401), ({"token": stranger.token}, 403), ("{", 422)):
        async with socket_of(gm, hello) as socket:
            assert json.loads(await socket.recv())["problem"]["status"] == status
            with pytest.raises(ConnectionClosed):
                await socket.recv()
            assert socket.close_code == 4000 + status


async def test_revoking_a_seat_closes_its_socket(http):
    gm, _ = await new_fight(http)
    guest = await gm.invite("spectator")
    async with socket_of(guest, {"token": guest.token}) as socket:
        assert json.loads(await socket.recv())["type"] == "view"
        await gm.request("DELETE", f"/v1/campaigns/{gm.campaign}/seats/{guest.id}")
        assert [message async for message in socket] == []
