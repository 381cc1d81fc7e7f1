from roundkeeper.testing import RulesetProperties
from roundkeeper_domain.v20 import RULESET


class TestVampire(RulesetProperties):
    ruleset = RULESET
