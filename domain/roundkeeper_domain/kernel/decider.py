"""`decide` and `evolve`: a command becomes events or a refusal, and events become state."""

from collections.abc import Iterable
from dataclasses import dataclass

from .commands import Answer, Start
from .dice import Dice, Unrolled
from .events import Described
from .knowledge import commands, known
from .messages import Command, Event, Move
from .references import named_in
from .ruleset import AnyRuleset
from .runner import Run
from .state import AnyFight, Seat
from .wording import Refusal, Refused, forbid, refuse

GM = Seat(id="gm", role="gm")


@dataclass(frozen=True, slots=True)
class Decided:
    events: tuple[Event, ...]
    fight: AnyFight
    """The fold of the events, which deciding has already done."""
    unrolled: str | None = None
    """In a preview: the name of the roll at which it stopped."""


def decide(
    ruleset: AnyRuleset, fight: AnyFight, command: Command, dice: Dice, seat: Seat = GM
) -> Decided | Refusal:
    if refusal := check(ruleset, fight, command, seat):
        return refusal
    author = command.author(fight)
    if seat.role != "gm" and command.dice:
        command = command.but(dice=tuple(each.but(who=author) for each in command.dice))
    run = Run(ruleset, fight, dice)
    if command.prose:
        if is_sealed(command, fight):
            return refuse("core.sealed", "prose_with_seal")
        run.events.append(Described(who=author, text=command.prose, secret=command.secret))
    try:
        run.play(command)
    except Refused as refused:
        return refused.refusal
    except Unrolled as unrolled:
        assert run.attempt
        return Decided((*run.events, *run.attempt.events), run.attempt.fight, unrolled.name)
    return Decided(tuple(run.events), run.fight)


def evolve(fight: AnyFight, event: Event) -> AnyFight:
    evolved: AnyFight = event.apply(fight)
    return evolved


def fold(fight: AnyFight, events: Iterable[Event]) -> AnyFight:
    for event in events:
        fight = event.apply(fight)
    return fight


def check(ruleset: AnyRuleset, fight: AnyFight, command: Command, seat: Seat) -> Refusal | None:
    """Every refusal that needs no step to be run. None of them depends on a die."""
    if seat.role == "spectator":
        return forbid("spectator")
    if seat.role != "gm" and command.needs_gm():
        return forbid("gm_only")
    for who in named_in(command):
        # A hidden combatant gets the very same refusal as one that does not exist.
        if who not in fight.fighters or (seat.role != "gm" and known(seat, fight[who]) is None):
            return refuse("core.roster", "no_such_fighter")
    if seat.role != "gm" and (refusal := _check_player(fight, command, seat)):
        return refusal
    if fight.stage not in command.stages:
        return refuse("core.round", f"stage_{fight.stage}")
    if isinstance(command, Move) and fight[command.actor].gone:
        return refuse("core.roster", "gone", who=command.actor)
    if ruleset.is_blocked(fight, command):
        return refuse("core.decision", "decision_first")
    if command.dice or command.modifiers:
        roles = [each.role for each in command.dice] + [each.role for each in command.modifiers]
        if refusal := ruleset.check_roles(roles):
            return refusal
    if isinstance(command, Start) and (refusal := ruleset.check_start(fight)):
        return refusal
    return command.check(fight)


def _check_player(fight: AnyFight, command: Command, seat: Seat) -> Refusal | None:
    author = command.author(fight)
    enters_dice = bool(command.dice)
    if isinstance(command, Answer):
        found = command.find(fight)
        if found is None or known(seat, fight[found[1].who]) is None:
            return refuse("core.decision", "no_such_decision")
        if found[1].for_gm:
            return forbid("gm_only")
        enters_dice = enters_dice or bool(command.faces) or command.result is not None
    if author is None or not commands(seat, fight[author]):
        return forbid("not_yours", who=author)
    if enters_dice and not fight.options.players_enter_dice:
        return forbid("no_entered_dice")
    if any(each.who not in (None, author) for each in command.dice):
        return forbid("own_dice_only")
    return None


def is_sealed(command: Command, fight: AnyFight) -> bool:
    """Whether the command answers a sealed decision."""
    found = command.find(fight) if isinstance(command, Answer) else None
    return found is not None and found[1].sealed
