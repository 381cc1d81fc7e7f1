"""The tools that Roundkeeper is compared with, each on a minimal game."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from tests.support.processes import free_port, running

BOARDGAME = Path(__file__).parent / "boardgame"


def boardgame(store, matches, moves):
    """Moves a second, each delivered to two more clients."""
    if not (BOARDGAME / "node_modules").exists():
        subprocess.run([shutil.which("npm"), "ci", "--silent"], cwd=BOARDGAME, check=True)
    port = free_port()
    with tempfile.TemporaryDirectory() as directory:
        server = ("node", "server.js", port, *([directory] if store == "file" else []))
        with running(*server, cwd=BOARDGAME, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            load = ["node", "load.js", *map(str, (port, matches, moves))]
            return median(float(subprocess.check_output(load, cwd=BOARDGAME)) for _ in range(3))


class Fighter(Aggregate):
    def __init__(self):
        self.wounds = 0

    @event("Wounded")
    def wound(self, amount):
        self.wounds += amount


def eventsourcing(events):
    """Events a second, replaying one aggregate from SQLite."""
    with tempfile.TemporaryDirectory() as directory:
        database = str(Path(directory, "events.sqlite3"))
        application = Application(
            {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": database}
        )
        fighter = Fighter()
        for _ in range(events):
            fighter.wound(1)
        application.save(fighter)
        rates = []
        for _ in range(3):
            started = perf_counter()
            assert application.repository.get(fighter.id).wounds == events
            rates.append(events / (perf_counter() - started))
        return median(rates)
