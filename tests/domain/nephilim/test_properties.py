from roundkeeper.testing import RulesetProperties
from roundkeeper_domain.nephilim import RULESET


class TestNephilim(RulesetProperties):
    ruleset = RULESET
