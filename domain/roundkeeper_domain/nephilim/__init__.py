"""Nephilim Légende: the full combat and the simplified one. See `docs/rules/nephilim.md`."""

from .ruleset import RULESET

__all__ = ["RULESET"]
