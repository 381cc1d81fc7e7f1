import pytest

from roundkeeper_domain.kernel import (
    AddEffect,
    ChangeSide,
    Effect,
    End,
    Harm,
    Hurt,
    Join,
    Leave,
    Modifier,
    NextRound,
    Rejoin,
    RemoveEffect,
    Set,
)
from roundkeeper_domain.kernel.base import MAX_FIGHTERS
from roundkeeper_tracker import Act, Sheet
from tests.domain.kernel.duel import Lunge, duel, lost


def test_any_value_can_be_set_and_the_log_says_what_it_was():
    scene = duel("ada", "bob")
    scene.do(Set(actor="bob", values={"lost_hp": 4, "status.rank": 30}, reason="A slip"))
    assert (lost(scene, "bob"), scene.awaited) == (4, ["bob"])
    assert scene.story()[-1] == "The GM adjusts Bob: Hit points lost 0 → 4, rank 19 → 30 (A slip)."
    scene.do(Set(values={"table_dice": True}))
    assert scene.fight.options.table_dice


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"lost_hp": -1}, "bad_value"),
        ({"lost_hp": "many"}, "bad_value"),
        ({"lost_hp": 1, "colour": 1}, "no_such_value"),
        ({"lost_hp.0.x": 1}, "no_such_value"),
    ],
)
def test_a_value_that_the_sheet_cannot_hold_is_refused(values, reason):
    assert duel("ada").refused(Set(actor="ada", values=values)).why.key == f"refusal.{reason}"


def test_a_custom_effect_costs_modifies_and_can_be_removed():
    scene = duel("ada", "bob")
    claws = Effect(name="Claws", modifiers=(Modifier(role="damage", value=3),))
    assert (
        scene.refused(AddEffect(actor="ada", effect=claws, cost={"max_hp": 51})).rule
        == "core.effect"
    )
    scene.do(AddEffect(actor="ada", effect=claws, cost={"max_hp": 5}))
    assert scene.fight["ada"].sheet.max_hp == 45
    hit = Lunge(actor="ada", target="bob", defaults=True)
    scene.do(hit, damage=2)
    scene.do(RemoveEffect(actor="ada", name="Claws"))
    scene.do(hit, damage=2)
    assert lost(scene, "bob") == (2 + 3) + 2


def test_a_dormant_effect_takes_hold_with_the_next_round():
    scene = duel("ada")
    scene.do(AddEffect(actor="ada", effect=Effect(name="Dazed", rounds=1, dormant=True)))
    in_force = []
    for _ in range(3):
        in_force.append(scene.fight["ada"].effect("Dazed") is not None)
        scene.do(Act(actor="ada"))
    assert in_force == [False, True, False]


def test_the_end_is_offered_once_one_side_is_left():
    scene = duel("ada", "bob")

    def offered():
        return any(isinstance(choice.command, End) for choice in scene.choices())

    assert not offered()
    scene.do(Leave(actor="bob", manner="fled"))
    assert offered()
    scene.do(Rejoin(actor="bob"))
    assert not offered()
    scene.do(ChangeSide(actor="bob", side="ada"))
    assert offered()


def test_rounds_do_not_spin_when_nobody_can_act():
    scene = duel("ada")
    scene.do(Hurt(actor="ada", harm=Harm(amount=50)))
    assert (scene.fight.round, scene.fight.stage) == (2, "lull")
    scene.do(Set(actor="ada", values={"lost_hp": 0}))
    scene.do(NextRound())
    assert (scene.fight.round, scene.awaited) == (3, ["ada"])


def test_the_roster_has_a_limit():
    scene = duel("ada")
    crowd = {f"c{n}": scene.fight["ada"] for n in range(MAX_FIGHTERS)}
    scene.fight = scene.fight.but(fighters=crowd)
    assert scene.refused(Join(name="One more", side="x", sheet=Sheet())).rule == "core.limit"
