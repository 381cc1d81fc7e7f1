"""A table of people who use the API, for tests."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import httpx

from tests.support.processes import HOST_KEY


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@dataclass(frozen=True)
class Seat:
    """Someone at one combat."""

    http: httpx.AsyncClient
    combat: str
    campaign: str
    token: str
    id: str = ""

    def via(self, http):
        return replace(self, http=http)

    async def request(self, method, path, headers=None, **options):
        url = path if path.startswith("/") else f"/v1/combats/{self.combat}/{path}".rstrip("/")
        headers = bearer(self.token) | (headers or {})
        return await self.http.request(method, url, headers=headers, **options)

    async def get(self, path, **params):
        response = await self.request("GET", path, params=params)
        assert response.status_code == 200, response.text
        return response.json()

    async def send(self, command, headers=None, **params):
        return await self.request("POST", "commands", headers, json=command, params=params)

    async def post(self, type=None, /, **command):
        response = await self.send({"type": type} | command)
        assert response.status_code == 201, response.text
        return response.json()

    async def state(self, **params):
        return (await self.get("state", **params))["state"]

    async def ids(self):
        """Combatants' ids by name."""
        return {each["name"]: each["id"] for each in (await self.state())["combatants"]}

    async def log(self, **params):
        entries, after = [], 0
        while after is not None:
            page = await self.get("log", after=after, **params)
            entries, after = entries + page["entries"], page["next"]
        return entries

    async def play(self, random, moves):
        """Posts random choices, never ending the fight. Gives the last `seq`."""
        for _ in range(moves):
            offered = (await self.get("choices"))["choices"]
            commands = [each["command"] for each in offered if each["command"]["type"] != "end"]
            posted = await self.post(**random.choice(commands))
        return posted["seq"]

    async def invite(self, role, name="", owns=()):
        seats = f"/v1/campaigns/{self.campaign}/seats"
        seat = (await self.request("POST", seats, json={"role": role, "name": name})).json()
        for who in owns:
            await self.post("assign", actor=who, owner=seat["id"])
        return replace(self, token=seat["token"], id=seat["id"])

    @asynccontextmanager
    async def follow(self, last_event_id=None, **params):
        headers = bearer(self.token)
        if last_event_id is not None:
            headers["Last-Event-ID"] = str(last_event_id)
        url = f"/v1/combats/{self.combat}/stream"
        async with self.http.stream("GET", url, headers=headers, params=params) as response:
            assert response.status_code == 200
            yield Stream(response.aiter_lines())


class Stream:
    def __init__(self, lines):
        self.lines = lines
        self.messages = []

    async def next(self):
        """The next message, or `None` if the server has ended the stream."""
        fields = {}
        async with asyncio.timeout(30):
            async for line in self.lines:
                name, _, value = line.partition(": ")
                fields[name] = value
                if not line and "data" in fields:
                    message = json.loads(fields["data"])
                    assert (int(fields["id"]), fields["event"]) == (message["seq"], message["type"])
                    self.messages.append(message)
                    return message
        return None

    async def until(self, seq):
        while not self.messages or self.messages[-1]["seq"] < seq:
            assert await self.next()
        return self.messages


async def new_fight(http, ruleset="tracker", **more):
    """A combat with the sample cast. Gives the GM and the spectator."""
    body = {"ruleset": ruleset, "name": "A test", "sample": True} | more
    response = await http.post("/v1/combats", json=body, headers=bearer(HOST_KEY))
    assert response.status_code == 201, response.text
    made = response.json()
    gm = Seat(http, made["id"], made["campaign"], made["tokens"]["gm"])
    return gm, replace(gm, token=made["tokens"]["spectator"])


def connect(url):
    return httpx.AsyncClient(base_url=url, timeout=30, trust_env=False, verify=False)
