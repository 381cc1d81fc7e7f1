"""Who has an action in which phase, and in what order they are called."""

from typing import NamedTuple

from ..kernel import Move, Refusal, refuse
from .arms import pair
from .events import ActionSpent, Alerted, Disengaged
from .sheet import Attribute
from .state import Fight, Fighter, Hand, Phase, Table, is_standing, standing
from .tables import CELERITY_PHASES


class Rank(NamedTuple):
    on_time: bool
    celerity: int
    traits: int
    precedence: int


def action_phases(fighter: Fighter) -> list[Phase]:
    """The phases of this round that give them an action."""
    level = fighter.sheet.celerity if fighter.status.this_round.celerity_active else 0
    phases: list[Phase] = ["normal_actions"]
    phases += (phase for phase, needed in CELERITY_PHASES.items() if level >= needed)
    return [*phases, "second_hand"] if pair(fighter) else phases


def has_action(fighter: Fighter, phase: Phase | None) -> bool:
    return (
        phase not in fighter.status.this_round.spent
        and is_standing(fighter)
        and phase in action_phases(fighter)
    )


def owes_action(fighter: Fighter, phase: Phase | None) -> bool:
    return phase not in fighter.status.this_round.passed and has_action(fighter, phase)


def owing(fight: Fight, phase: Phase | None) -> list[Fighter]:
    return [each for each in standing(fight) if owes_action(each, phase)]


def open_hands(fighter: Fighter, phase: Phase | None) -> list[Hand]:
    """Two weapons share the round's actions evenly, and an odd one goes to the main hand."""
    if not pair(fighter):
        return ["main_hand", "off_hand"]
    if phase == "second_hand":
        return ["off_hand"]
    actions = len(action_phases(fighter))
    # One of the other hand's actions is the one that its own phase gives.
    shares: dict[Hand, int] = {"main_hand": actions - actions // 2, "off_hand": actions // 2 - 1}
    used = list(fighter.status.this_round.hands.values())
    return [hand for hand, share in shares.items() if used.count(hand) < share] or ["main_hand"]


def rank(fight: Fight, fighter: Fighter, attribute: Attribute | None = None) -> Rank:
    """With no `attribute`, by the one that they announced."""
    status, phase = fighter.status, fight.flow.phase
    if attribute is None:
        attribute = status.attribute if phase == "normal_actions" else "physical"
    counts = fight.options.initiative_celerity == "owned" or status.this_round.celerity_active
    return Rank(
        on_time=phase not in status.this_round.late,
        celerity=fighter.sheet.celerity if counts else 0,
        traits=getattr(fighter.sheet, attribute) + (status.boost if attribute == "physical" else 0),
        precedence=status.precedence,
    )


def ranks_are_called(fight: Fight) -> bool:
    return fight.options.call_ranks or fight.options.missed_rank


def ready(fight: Fight) -> list[Fighter]:
    """Those who owe an action and need not let someone else go first."""
    phase = fight.flow.phase
    everyone = owing(fight, phase)
    ids = {each.id for each in everyone}
    alert_sides = {each.side for each in everyone if not each.status.surprised}

    def waits(fighter: Fighter) -> bool:
        if fighter.status.surprised and alert_sides - {fighter.side}:
            return True
        return phase is not None and fighter.status.this_round.yields_to.get(phase) in ids

    return [each for each in everyone if not waits(each)] or everyone


def is_ready(fight: Fight, fighter: Fighter) -> bool:
    """Asked for every choice listed, so it looks at the others only when it must."""
    if fighter.status.surprised or fighter.status.this_round.yields_to:
        return any(each is fighter for each in ready(fight))
    return owes_action(fighter, fight.flow.phase)


def first_rank(fight: Fight, fighters: list[Fighter]) -> list[Fighter]:
    best = max((rank(fight, each) for each in fighters), default=None)
    return [each for each in fighters if rank(fight, each) == best]


def called(fight: Fight) -> list[Fighter]:
    """Those who may declare now. A rank is called once those above have declared, not finished."""
    return first_rank(fight, ready(fight)) if ranks_are_called(fight) else ready(fight)


def as_it_bears_on(fight: Fight, who: str, attribute: Attribute) -> Fight:
    """Surprise holds back nothing but a Physical action."""
    is_spared = attribute != "physical" and fight[who].status.surprised
    return fight.with_status(who, surprised=False) if is_spared else fight


def check_action(fight: Fight, who: str, attribute: Attribute = "physical") -> Refusal | None:
    fight = as_it_bears_on(fight, who, attribute)
    fighter, phase = fight[who], fight.flow.phase
    if not is_standing(fighter):
        return refuse("larp.health", "out_of_the_fight", who=who)
    if not owes_action(fighter, phase):
        return refuse("larp.action", "no_action", who=who)
    if attribute != "physical" and phase != "normal_actions":
        return refuse("larp.celerity", "physical_only")
    if not is_ready(fight, fighter):
        return refuse("larp.initiative", "not_your_turn", who=who)
    if ranks_are_called(fight):
        own = rank(fight, fighter, attribute)
        if any(rank(fight, each) > own for each in ready(fight) if each is not fighter):
            return refuse("larp.initiative", "rank_not_called", who=who)
    return None


def spend_action(
    table: Table, who: str, hand: Hand | None = None, attribute: Attribute = "physical"
) -> None:
    phase = table.fight.flow.phase
    assert phase
    table.emit(ActionSpent(rule="larp.action", who=who, phase=phase, hand=hand))
    if attribute == "physical":
        end_surprise(table, who)
    elif table.fight[who].status.engaged:
        table.emit(Disengaged(rule="larp.outnumbering", who=who))


def end_surprise(table: Table, who: str) -> None:
    if table.fight[who].status.surprised:
        table.emit(Alerted(rule="larp.surprise", who=who))


class PlainAction(Move):
    """A Physical action that is no blow, which the second weapon's action cannot be."""

    def check(self, fight: Fight) -> Refusal | None:
        if fight.flow.phase == "second_hand":
            return refuse("larp.two_weapons", "second_hand_strikes")
        return check_action(fight, self.actor)
