import hmac
from collections import Counter

import icepool
import pytest

from roundkeeper_domain.kernel import GmModifier, Rolled, SeededDice, Stand, Sum, tally, term
from roundkeeper_tracker import Act
from tests.domain.kernel.duel import Lunge, duel, lost, seat

HIT = Lunge(actor="ada", target="bob", defaults=True)


def test_a_face_is_the_documented_hmac():
    digest = hmac.new(b"seed", b"1.ada.action.1/attack/ada/1/3/0", "sha256").hexdigest()
    assert (
        SeededDice(b"seed").face("1.ada.action.1/attack/ada/1", 3, 10)
        == int(digest[:8], 16) % 10 + 1
    )


def test_faces_are_evenly_spread():
    dice = SeededDice(b"seed")
    counts = Counter(dice.face("roll", index, 10) for index in range(20_000))
    assert sorted(counts) == list(range(1, 11))
    chi_square = sum((count - 2000) ** 2 / 2000 for count in counts.values())
    assert chi_square < 27.88  # the 99.9th percentile, with nine degrees of freedom


def test_neither_the_target_nor_what_others_did_shifts_a_roll():
    plain, busy = duel("ada", "bob", "cyd", seed=b"s"), duel("ada", "bob", "cyd", seed=b"s")
    plain.do(HIT)
    busy.do(Lunge(actor="cyd", target="bob", defaults=True))
    busy.do(Stand(actor="ada", role="defence", option="duck"))
    busy.do(HIT.but(target="cyd"))
    assert busy.last(Rolled) == plain.last(Rolled)


def test_the_server_rolls_the_faces_that_are_missing():
    whole, partial = duel("ada", "bob", seed=b"s"), duel("ada", "bob", seed=b"s")
    whole.do(HIT)
    partial.do(HIT, damage=[6])
    assert partial.last(Rolled).faces == (6, whole.last(Rolled).faces[1])
    assert partial.last(Rolled).entered == 1


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ({"damage": [7]}, "no_such_face"),
        ({"damage": [1, 2, 3]}, "too_many_faces"),
        ({"damage": 1}, "impossible_result"),
        ({"damage": 13}, "impossible_result"),
        ({"damages": [1]}, "no_such_role"),
    ],
)
def test_entered_dice_are_checked(dice, reason):
    assert duel("ada", "bob").refused(HIT, **dice).why.key == f"refusal.{reason}"


def test_extra_faces_from_an_earlier_command_are_dropped_and_recorded():
    scene = duel("ada", "bob")
    scene.do(Lunge(actor="ada", target="bob"), damage=[1, 2, 3])
    scene.answer("bob", "take")
    assert (scene.last(Rolled).faces, scene.last(Rolled).surplus) == ((1, 2), (3,))


def test_with_table_dice_each_roll_waits_for_faces_a_result_or_the_server():
    scene = duel("ada", "bob", seed=b"s", table_dice=True)
    for given, entered in (({"faces": (2, 3)}, 2), ({"result": 7}, 2), ({}, 0)):
        scene.do(Lunge(actor="ada", target="bob"))
        scene.answer("bob", "take")
        assert scene.fight.pending[0].dice == (2, 6)
        assert scene.refused(scene.reply("ada", "roll", faces=(9,))).rule == "core.dice"
        scene.do(scene.reply("ada", "roll", **given))
        assert scene.last(Rolled).entered == entered
    assert lost(scene, "bob") == 5 + 7 + sum(scene.last(Rolled).faces)


def test_players_enter_dice_only_if_the_table_lets_them_and_only_their_own():
    attack = Act(actor="ada", target="bob")
    assert duel("ada", "bob").refused(attack, seat("ada"), damage=[6]).forbidden
    scene = duel("ada", "bob", players_enter_dice=True)
    assert scene.refused(attack, seat("ada"), damage={"bob": [1]}).forbidden
    scene.do(attack, seat("ada"), damage=[6])
    assert lost(scene, "bob") == 6


def test_a_gms_modifier_is_a_term_with_its_reason_and_outlasts_a_wait():
    scene = duel("ada", "bob")
    uphill = GmModifier(role="damage", value=-2, reason="Uphill")
    scene.do(Lunge(actor="ada", target="bob", modifiers=(uphill,)))
    scene.answer("bob", "take", damage=[3, 4])
    (added,) = scene.last(Rolled).tallies[0].terms
    assert (added.rule, added.text, lost(scene, "bob")) == ("core.modifier", "Uphill", 5)


def test_the_odds_of_a_sum_match_an_independent_library():
    expected = 3 @ icepool.d8 + 2
    odds = Sum((tally("bonus", term("rule", 2)),), 3, 8).odds()
    assert {reading.score: share for reading, share in odds.items()} == pytest.approx(
        {total: float(expected.probability(total)) for total in expected.outcomes()}
    )
