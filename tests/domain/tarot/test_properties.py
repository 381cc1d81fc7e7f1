from roundkeeper.testing import RulesetProperties
from roundkeeper_domain.tarot import RULESET


class TestTarot(RulesetProperties):
    ruleset = RULESET
