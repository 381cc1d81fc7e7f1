"""Live-action Vampire: challenges by hand signs, phased rounds and mass combat."""

from .ruleset import RULESET

__all__ = ["RULESET"]
