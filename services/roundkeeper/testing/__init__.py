"""Tools for testing a ruleset, ours or yours. They need pytest."""

from .properties import RulesetProperties
from .scene import Scene

__all__ = ["RulesetProperties", "Scene"]
