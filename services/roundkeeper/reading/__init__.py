"""Reads the files that people write, by the ruleset's own models and words."""

from .cast import read_cast
from .problems import Problem, Unreadable
from .text import MAX_BYTES

__all__ = ["MAX_BYTES", "Problem", "Unreadable", "read_cast"]
