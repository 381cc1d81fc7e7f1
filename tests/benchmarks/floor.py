"""The floor: the same server and the same Redis, with no rules, no hashes and no seats.

python -m tests.benchmarks.floor xadd|broadcast|relayed|relay REDIS_URL UPDATE_BYTES
"""

import asyncio
import sys
from collections import Counter, defaultdict

import uvicorn
import uvloop
from fastapi import FastAPI, Request
from redis.asyncio import Redis

from roundkeeper.server import listen

mode, url, size = sys.argv[1], sys.argv[2], int(sys.argv[3])
redis = Redis.from_url(url, max_connections=1000, socket_timeout=None, protocol=2)
api = FastAPI()
queues, seqs = defaultdict(set), Counter()


def update(seq):
    return b"id: %d\ndata: %s\n\n" % (seq, b"x" * size)


def broadcast(combat, message):
    for queue in queues[combat]:
        queue.put_nowait(message)


@api.post("/v1/combats/{combat}/commands", status_code=201)
async def post(combat: str, request: Request):
    """One XADD; then nothing, a fan-out from this process, or one through the relay."""
    seqs[combat] += 1
    seq, stream = seqs[combat], "floor" if mode == "relayed" else f"floor:{combat}"
    await redis.xadd(stream, {"combat": combat, "seq": seq, "body": await request.body()})
    if mode == "broadcast":
        broadcast(combat, update(seq))
    return {"seq": seq}


async def app(scope, receive, send):
    """Streams are plain ASGI."""
    if not scope["path"].endswith("/stream"):
        return await api(scope, receive, send)
    combat, queue = scope["path"].split("/")[3], asyncio.Queue()
    queues[combat].add(queue)
    queue.put_nowait(update(seqs[combat]))
    await send({"type": "http.response.start", "status": 200, "headers": []})
    while True:
        await send({"type": "http.response.body", "body": await queue.get(), "more_body": True})


async def relay():
    """A worker with no rules: from a consumer group to Pub/Sub."""
    await redis.delete("floor")
    await redis.xgroup_create("floor", "relay", mkstream=True)
    print("ready", flush=True)
    while True:
        [(_, entries)] = await redis.xreadgroup("relay", "one", {"floor": ">"}, block=0)
        pipeline = redis.pipeline(transaction=False)
        for number, fields in entries:
            pipeline.publish("floor", fields[b"combat"] + b" " + update(int(fields[b"seq"])))
            pipeline.xack("floor", "relay", number)
        await pipeline.execute()


async def serve():
    listener, pubsub = listen("127.0.0.1", 0), redis.pubsub(ignore_subscribe_messages=True)
    await pubsub.subscribe("floor")
    config = uvicorn.Config(app, lifespan="off", log_level="critical", timeout_graceful_shutdown=0)
    serving = asyncio.create_task(uvicorn.Server(config).serve([listener]))
    serving.add_done_callback(lambda _: sys.exit())
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    async for message in pubsub.listen():
        combat, _, data = message["data"].partition(b" ")
        broadcast(combat.decode(), data)


uvloop.run(relay() if mode == "relay" else serve())
