"""Deletes a combat, and all that belongs to it alone."""

from roundkeeper_domain.history.timeline import Position

from ..campaigns import LISTINGS
from ..combats.combat import META, SEEDS, Combat
from ..combats.reader import SNAPSHOTS
from ..deadlines import keeper
from ..library.carrying import carry_once_ended
from ..library.links import LINKS
from ..problems import Problem
from ..simulation import job as simulation
from ..store.port import RECEIPTS, TOLD, VIEWS, Space, Store
from ..webhooks import dispatcher
from ..workers.rebuild import REBUILD
from ..workers.wakers import WAKERS

DELETIONS = "deletions"
"""The channel on which every process hears of a deleted combat."""
COMBAT_SPACES = (
    META, SEEDS, SNAPSHOTS, RECEIPTS, VIEWS, TOLD, LINKS, WAKERS, keeper.SPACE, dispatcher.SPACE,
    simulation.SPACE,
)  # fmt: skip
NEVER_MS = 2**52


async def wind_up(combat: Combat) -> Position:
    """Refuses a fight that is not over. Its wounds reach the library even if no worker has come."""
    now = await combat.current()
    if now.fight.stage != "ended":
        raise Problem(
            409,
            "not-ended",
            "This fight is not over. End it first.",
            "Ce combat n’est pas terminé. Mettez-y fin d’abord.",
        )
    await carry_once_ended(combat, (), now.fight)
    return now


async def delete(store: Store, combat: str) -> None:
    """The log goes last, so that a deletion that was cut short can be asked for again."""
    if campaign := await store.get_one(Space(combat, META), "campaign"):
        await store.delete(Space(campaign.decode(), LISTINGS), [combat])
    woken = await store.items(Space(combat, WAKERS))
    for job in (f"{REBUILD}:{combat}", f"{simulation.JOB}:{combat}", *woken):
        kind, _, key = job.partition(":")
        # Only a job whose time is known can be finished. Moving it also takes it from its worker.
        await store.schedule(kind, key, NEVER_MS)
        await store.reschedule(kind, key, NEVER_MS, None)
    await store.erase(combat, COMBAT_SPACES)
    await store.publish(DELETIONS, combat.encode())
