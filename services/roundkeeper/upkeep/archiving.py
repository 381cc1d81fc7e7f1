"""A finished combat as a file that proves it, for when the store no longer will."""

from collections.abc import AsyncIterator

from roundkeeper_domain.history.entry import Record
from roundkeeper_domain.history.requests import RevealSeed
from roundkeeper_domain.history.timeline import Position

from .. import world
from ..campaigns import HOST
from ..combats.combat import Combat
from ..combats.proposing import Weighed, weigh
from ..combats.proving import pages


async def closed_log(combat: Combat, now: Position) -> AsyncIterator[list[Record]]:
    """The seeds die with the combat, so a last entry reveals them if none has. It is written to
    the archive alone: should that fail, the combat is as it was."""
    async for page in pages(combat, now):
        yield page
    weighed = await weigh(combat, now, RevealSeed(), HOST, preview=False)
    if isinstance(weighed, Weighed):
        entry, _ = weighed.proposal.enter(combat.ruleset, now, HOST, world.new_stamp())
        yield [entry.record]
