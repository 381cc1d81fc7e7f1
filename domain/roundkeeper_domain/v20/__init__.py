"""Vampire: The Masquerade, 20th anniversary edition. `docs/rules/v20.md` describes it."""

from .ruleset import RULESET

__all__ = ["RULESET"]
