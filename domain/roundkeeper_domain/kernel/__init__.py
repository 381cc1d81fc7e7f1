"""What a ruleset is written with. `docs/writing-a-ruleset.md` is the guide."""

from .base import SOMEONE, FighterId, Frozen, GmOnly, Name, Public, RuleId, Sight, Text, Word
from .choices import awaited, choices
from .commands import Answer, End, NextRound, Stand, Start
from .decider import GM, Decided, decide, evolve, fold
from .decisions import Forecast, Option, Question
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
from .messages import Command, Event, FreeTest, GmModifier, Modifier, Move, Step
from .orders import GiveOrder
from .overrides import AddEffect, Hurt, RemoveEffect, Set
from .roster import Assign, ChangeSide, Join, Leave, Rejoin, SetSecrecy
from .ruleset import AnyRuleset, Ruleset
from .state import AnyFight, Effect, Empty, Fight, Fighter, Harm, Options, Seat, Secrecy
from .table import Table
from .throws import Outcome, Reading, Sum, Tally, Term, Throw, tally, term
from .wording import Catalogue, Refusal, Say, refuse, say, sections

__all__ = [
    "GM", "SOMEONE", "AddEffect", "Announced", "Answer", "Answered", "AnyFight", "AnyRuleset",
    "Assign", "Box", "Calculated", "Catalogue", "ChangeSide", "Choice", "Command", "Decided",
    "Dice", "Display", "Effect", "EffectAdded", "EffectEnded", "Empty", "End", "Entered", "Event",
    "Fight", "Fighter", "FighterId", "Forecast", "FreeTest", "Frozen", "Gauge", "GiveOrder",
    "GmModifier", "GmOnly", "Harm", "Hurt", "Join", "Leave", "Left", "Modifier", "Move", "Name",
    "NextRound", "Option", "Options", "Order", "Outcome", "Public", "Question", "Reading",
    "Reckoned", "Refusal", "Rejoin", "RemoveEffect", "Rolled", "RuleId", "Ruleset", "Say", "Seat",
    "Secrecy", "SeededDice", "Set", "SetSecrecy", "Sight", "Slot", "Stand", "Start", "Step", "Sum",
    "Table", "Tally", "Term", "Text", "Throw", "Told", "Turn", "Word", "awaited", "choices",
    "decide", "evolve", "fold", "refuse", "say", "sections", "tally", "term",
]  # fmt: skip
