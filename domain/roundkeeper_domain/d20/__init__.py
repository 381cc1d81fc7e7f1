"""The d20 game of ADR, PUI, INS and VAI. `docs/rules/d20.md` describes it."""

from .ruleset import RULESET

__all__ = ["RULESET"]
