"""What every audience's view of one state has in common, worked out once."""

from collections.abc import Mapping
from functools import cached_property

from roundkeeper_domain.kernel.choices import awaited
from roundkeeper_domain.kernel.display import Display, Order
from roundkeeper_domain.kernel.knowledge import Known
from roundkeeper_domain.kernel.ruleset import AnyRuleset
from roundkeeper_domain.kernel.state import AnyFight, Seat

from .redaction import Json, Lens


class Overview:
    """Given that of an `earlier` state, it also keeps the views of combatants who did not change:
    most commands touch one or two, and a hall of players has an audience each."""

    def __init__(self, ruleset: AnyRuleset, fight: AnyFight, earlier: "Overview | None" = None):
        self.ruleset = ruleset
        self.fight = fight
        self._portraits: dict[Seat, tuple[Mapping[str, Known | None], dict[str, Json]]] = {}
        if earlier and earlier.fight.orders == fight.orders:
            same = [
                who
                for who, fighter in earlier.fight.fighters.items()
                if fight.fighters.get(who) is fighter and self.looks[who] == earlier.looks[who]
            ]
            for seat, (cast, views) in earlier._portraits.items():
                self._portraits[seat] = cast, {who: views[who] for who in same if who in views}

    @cached_property
    def order(self) -> Order:
        return self.ruleset.order(self.fight)

    @cached_property
    def awaited(self) -> list[str]:
        return awaited(self.ruleset, self.fight, self.order)

    @cached_property
    def looks(self) -> dict[str, tuple[Display, bool]]:
        """Each combatant's display, and whether they can fight."""
        ruleset, fight = self.ruleset, self.fight
        return {
            who: (ruleset.display(fight, who), not each.gone and ruleset.can_fight(fight, who))
            for who, each in fight.fighters.items()
        }

    def portraits(self, lens: Lens) -> dict[str, Json]:
        """The combatants' views that still hold for this seat. The caller adds the others."""
        cast, views = self._portraits.get(lens.seat, (None, {}))
        if cast != lens.cast:
            self._portraits[lens.seat] = lens.cast, (views := {})
        return views
