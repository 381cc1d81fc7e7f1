"""The table's choices: the text's own variants, and our rulings where it is silent."""

from typing import Literal

from ..kernel import Options
from .sheet import Metres

Mode = Literal["full", "simplified"]


class NephilimOptions(Options):
    mode: Mode = "full"
    initiative_die: Literal["never", "each_round", "once"] = "never"
    ask_priority: bool = False
    any_success_defends: bool = False
    exposed_is_defenceless: bool = False
    defenceless_needs_roll: bool = False
    reflex_untested: bool = False
    thrown_parry_untested: bool = False
    counter_avoids_blow: bool = False
    minimum_counts_bonuses: bool = False
    first_target_free: bool = False
    strays_round_up: bool = False
    point_blank_m: Metres = 2
    short_range_m: Metres = 10
