from roundkeeper.testing import RulesetProperties
from roundkeeper_domain.larp import RULESET


class TestLarp(RulesetProperties):
    ruleset = RULESET
