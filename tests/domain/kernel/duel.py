"""The example ruleset, with the smallest moves that make the kernel ask and nest."""

from dataclasses import replace
from typing import Literal

import roundkeeper_tracker as tracker
from roundkeeper.testing import Scene
from roundkeeper_domain import kernel as k

RULE = "tracker.damage"


class Lunge(k.Move):
    """The target may take it, duck, or riposte; a riposte is itself a lunge."""

    type: Literal["lunge"] = "lunge"
    target: k.FighterId
    quietly: bool = False

    def run(self, table):
        barred = k.refuse(RULE, "not_your_turn", who=self.target)
        options = [*map(k.Option, ("take", "duck", "riposte")), k.Option("fly", barred=barred)]
        question = k.Question(self.target, "defence", RULE, options, about=self.actor)
        answer = table.ask(replace(question, secret=self.quietly))
        if answer.key == "riposte":
            table.then(Lunge(actor=self.target, target=self.actor))
        if answer.key != "duck":
            table.then(Land(actor=self.actor, target=self.target))


class Land(k.Step):
    type: Literal["land"] = "land"
    actor: k.FighterId
    target: k.FighterId

    def run(self, table):
        damage = table.roll(self.actor, "damage", k.Sum((k.tally("bonus"),), 2, 6), RULE)
        DUEL.harm(table, self.target, damage.score, "damage", RULE)


class Clash(k.Move):
    type: Literal["clash"] = "clash"
    target: k.FighterId

    def run(self, table):
        options = [k.Option("take"), k.Option("duck")]
        table.ask_sealed(
            *(k.Question(w, "defence", RULE, options) for w in (self.actor, self.target))
        )


class Duel(tracker.Tracker):
    concurrent = True
    commands = (*tracker.Tracker.commands, Lunge, Clash)
    steps = (*tracker.Tracker.steps, Land)
    decisions = {"defence": ("take", "duck", "riposte")}
    words = tracker.Tracker.words | {
        "decision.defence": ("{who} must defend", "{who} doit se défendre"),
        **{f"option.{key}": (key, key) for key in ("take", "duck", "riposte")},
    }


DUEL = Duel()


def duel(*names, seed=None, **options):
    """They act in the order given, and each has 50 hit points."""
    scene = Scene(DUEL, k.Options(**options), seed)
    for name in names:
        scene.join(name, tracker.Sheet(max_hp=50), name, owner=name)
    scene.start(initiative={name: [20 - place] for place, name in enumerate(names)})
    return scene


def lost(scene, who):
    return scene.fight[who].sheet.lost_hp


def seat(name):
    return k.Seat(id=name, role="player")
