from roundkeeper.testing import RulesetProperties
from roundkeeper_domain.d20 import RULESET


class TestD20(RulesetProperties):
    ruleset = RULESET
