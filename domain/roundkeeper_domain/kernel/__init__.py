"""What a ruleset is written with. `docs/writing-a-ruleset.md` is the guide."""

from .base import (
    MAX_DICE,
    SOMEONE,
    FighterId,
    Frozen,
    GmOnly,
    Name,
    Public,
    RuleId,
    Sight,
    Sparse,
    Text,
    Word,
)
from .choices import awaited, choices
from .commands import Answer, End, NextRound, Stand, Start
from .decider import GM, Decided, decide, evolve, fold
from .decisions import DEFAULT, Forecast, Option, Question
from .dice import Dice, Entered, SeededDice
from .display import Box, Choice, Display, Gauge, Order, Slot, Turn
from .events import (
    Announced,
    Answered,
    Calculated,
    EffectAdded,
    EffectEnded,
    Left,
    Reckoned,
    Rolled,
    Told,
)
from .messages import (
    NOT_ENDED,
    UNDER_WAY,
    Command,
    Event,
    FreeTest,
    GmModifier,
    Modifier,
    Move,
    Step,
    gaps,
)
from .orders import GiveOrder
from .overrides import AddEffect, Hurt, RemoveEffect, Set
from .references import named_in
from .roster import Assign, ChangeSide, Join, Leave, Rejoin, SetSecrecy
from .ruleset import AnyRuleset, Ruleset
from .state import AnyFight, Effect, Empty, Fight, Fighter, Harm, Options, Seat, Secrecy, in_groups
from .table import Table
from .throws import Outcome, Reading, Sum, Tally, Term, Throw, tally, term
from .wording import Catalogue, Refusal, Say, explained, is_spelling, refuse, say, sections

__all__ = [
    "DEFAULT", "GM", "MAX_DICE", "NOT_ENDED", "SOMEONE", "UNDER_WAY", "AddEffect", "Announced",
    "Answer", "Answered", "AnyFight", "AnyRuleset", "Assign", "Box", "Calculated", "Catalogue",
    "ChangeSide", "Choice", "Command", "Decided", "Dice", "Display", "Effect", "EffectAdded",
    "EffectEnded", "Empty", "End", "Entered", "Event", "Fight", "Fighter", "FighterId", "Forecast",
    "FreeTest", "Frozen", "Gauge", "GiveOrder", "GmModifier", "GmOnly", "Harm", "Hurt", "Join",
    "Leave", "Left", "Modifier", "Move", "Name", "NextRound", "Option", "Options", "Order",
    "Outcome", "Public", "Question", "Reading", "Reckoned", "Refusal", "Rejoin", "RemoveEffect",
    "Rolled", "RuleId", "Ruleset", "Say", "Seat", "Secrecy", "SeededDice", "Set", "SetSecrecy",
    "Sight", "Slot", "Sparse", "Stand", "Start", "Step", "Sum", "Table", "Tally", "Term", "Text",
    "Throw", "Told", "Turn", "Word", "awaited", "choices", "decide", "evolve", "explained", "fold",
    "gaps", "in_groups", "is_spelling", "named_in", "refuse", "say", "sections", "tally", "term",
]  # fmt: skip
