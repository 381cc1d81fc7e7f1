"""The game with initiative by tarot trumps. `docs/rules/tarot.md` describes it."""

from .ruleset import RULESET

__all__ = ["RULESET"]
