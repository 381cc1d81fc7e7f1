from roundkeeper.testing import RulesetProperties
from roundkeeper_tracker import RULESET


class TestTracker(RulesetProperties):
    ruleset = RULESET
