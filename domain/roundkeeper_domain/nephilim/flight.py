"""Fleeing a melee in answer to a blow, and conceding once out of it."""

from typing import Literal

from .. import kernel as k
from .events import Disengaged, Exposed, Judged
from .state import Table, is_able
from .turns import let_go


class Escape(k.Step):
    """Flight comes after the blow, which it does nothing to soften."""

    type: Literal["escape"] = "escape"
    who: k.FighterId
    works: bool

    def run(self, table: Table) -> None:
        rule = "nephilim.flee"
        if not is_able(table.fight[self.who]):
            return
        table.emit(Judged(rule=rule, who=self.who, verdict="escaped" if self.works else "caught"))
        table.emit(Exposed(rule=rule, who=self.who))
        if self.works:
            let_go(table, self.who)
            table.emit(Disengaged(rule=rule, who=self.who))
            table.then(OfferToConcede(who=self.who))


class OfferToConcede(k.Step):
    type: Literal["offer_to_concede"] = "offer_to_concede"
    who: k.FighterId

    def run(self, table: Table) -> None:
        rule, options = "nephilim.concede", (k.Option("stay"), k.Option("concede"))
        if is_able(table.fight[self.who]):
            chosen = table.ask(k.Question(self.who, "flight", rule, options))
            if chosen.key == "concede":
                table.emit(k.Left(rule=rule, who=self.who, manner="surrendered"))
