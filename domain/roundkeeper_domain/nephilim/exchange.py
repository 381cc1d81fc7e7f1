"""An attack, step by step: the defence is chosen, both tests are made, margins are spent."""

from typing import Literal

from .. import kernel as k
from .blows import Blow, attack_test, is_defenceless, needs_no_roll
from .damage import Deal, weapon_damage
from .defences import NO_DEFENCE, defence_question, defence_row, defence_test, is_untested
from .events import (
    Attacked,
    Composed,
    DefenceCounted,
    Disarmed,
    Disengaged,
    Exposed,
    Felled,
    Freed,
    Held,
    Judged,
    MarginSpent,
    Verdict,
)
from .state import (
    Fight,
    Table,
    as_they_stood,
    can_act,
    in_hand,
    is_able,
    is_reachable,
    melee_weapon,
)
from .strays import Strays
from .tables import Defence
from .throws import excess, read, withstands
from .turns import let_go

MAX_SPLITS = 20
FALL_M = 2
UNSETTLED = -2


class Exchange(k.Frozen):
    """What is known so far of a blow and its defence."""

    blow: Blow
    defence: str = NO_DEFENCE
    untested: bool = False
    defenceless: bool = False
    attack: k.Reading = k.Reading(0, "critical")
    """Left as it is when the critical is automatic."""
    degrees: int = 0
    parade: k.Reading = k.Reading(0, "failure")
    hindrance: int = 0
    added: int = 0
    removed: int = 0

    @property
    def row(self) -> Defence | None:
        return defence_row(self.blow, self.defence)

    @property
    def is_opposed(self) -> bool:
        return self.row is not None and not self.untested


class Stage(k.Step):
    """A step of an exchange. It lapses if either party has been taken out of it meanwhile."""

    exchange: Exchange

    def play(self, table: Table, exchange: Exchange) -> None:
        raise NotImplementedError

    def run(self, table: Table) -> None:
        fight, blow = table.fight, self.exchange.blow
        if can_act(fight[blow.attacker]) and is_reachable(fight[blow.target]):
            self.play(table, self.exchange)


def strike(table: Table, *blows: Blow) -> None:
    table.then(*(Announce(exchange=Exchange(blow=blow)) for blow in blows))


class Announce(Stage):
    type: Literal["announce"] = "announce"

    def play(self, table: Table, exchange: Exchange) -> None:
        blow = exchange.blow
        if _is_lost(table.fight, blow):
            return
        if blow.is_melee:
            let_go(table, blow.attacker, but_for=(blow.target,))
        table.emit(
            Attacked(
                rule=blow.row.rule, who=blow.attacker, target=blow.target, manoeuvre=blow.manoeuvre,
                weapon=blow.weapon.name, rate=blow.rate, riposte=blow.riposte, unaware=blow.unaware,
                engages=blow.is_melee,
            )
        )  # fmt: skip
        table.then(ChooseDefence(exchange=exchange))


def _is_lost(fight: Fight, blow: Blow) -> bool:
    """A later blow of an action may find its target fallen or fled, or its weapon gone."""
    attacker = as_they_stood(fight, blow.attacker)[blow.attacker]
    if blow.again and not is_able(fight[blow.target]):
        return True
    if not blow.is_melee:
        return False
    has_fled = blow.again and blow.target not in fight[blow.attacker].status.engaged
    is_dropped = blow.weapon.kind != "natural" and in_hand(attacker).name != blow.weapon.name
    return has_fled or is_dropped


class ChooseDefence(Stage):
    type: Literal["choose_defence"] = "choose_defence"

    def play(self, table: Table, exchange: Exchange) -> None:
        key = table.ask(defence_question(table.fight, exchange.blow)).key
        untested = is_untested(table.fight, exchange.blow, key)
        table.then(RollAttack(exchange=exchange.but(defence=key, untested=untested)))


class RollAttack(Stage):
    type: Literal["roll_attack"] = "roll_attack"

    def play(self, table: Table, exchange: Exchange) -> None:
        fight, blow = table.fight, exchange.blow
        if is_defenceless(fight, blow):
            exchange = exchange.but(defenceless=True)
            widened = ("exposed_is_defenceless",) * fight.options.exposed_is_defenceless
            rests_on = (*widened, "defenceless_needs_roll")
            _judge(table, blow.target, "defenceless", "nephilim.defenceless", rests_on)
        if not needs_no_roll(fight, blow):
            is_shared = any(each.rule == "nephilim.several_targets" for each in blow.modifiers)
            test, gaps = attack_test(fight, blow), ("first_target_free",) * is_shared
            attack = table.roll(blow.attacker, "attack", test, blow.row.rule, rests_on=gaps)
            # The recorded roll also holds the effects and the GM's modifiers.
            rolled = table.events[-1]
            assert isinstance(rolled, k.Rolled)
            exchange = exchange.but(attack=attack, degrees=rolled.tallies[0].total)
        table.then(SpendAttackMargin(exchange=exchange))


def _spend_margin(
    table: Table, who: str, role: Literal["attack", "defence"], points: int, *, can_hinder: bool
) -> tuple[int, int]:
    """How many points go to the damage, and how many against the other side's test."""
    options = [k.Option("damage")]
    if can_hinder:
        options.append(k.Option("hinder"))
        options += (k.Option("split", amount=each) for each in range(1, min(points, MAX_SPLITS)))
    chosen = table.ask(k.Question(who, "margin", "nephilim.high_margin", options))
    hindrance = points if chosen.key == "hinder" else chosen.amount or 0
    damage = points - hindrance
    table.emit(
        MarginSpent(
            rule="nephilim.high_margin", who=who, role=role, damage=damage or None,
            hindrance=hindrance or None,
        )
    )  # fmt: skip
    return damage, hindrance


class SpendAttackMargin(Stage):
    type: Literal["spend_attack_margin"] = "spend_attack_margin"

    def play(self, table: Table, exchange: Exchange) -> None:
        points = excess(exchange.attack)
        if exchange.blow.manoeuvre == "hold":  # it has no damage to raise
            exchange = exchange.but(hindrance=points)
        elif points:
            added, hindrance = _spend_margin(
                table, exchange.blow.attacker, "attack", points, can_hinder=exchange.is_opposed
            )
            exchange = exchange.but(added=added, hindrance=hindrance)
        table.then(RollDefence(exchange=exchange))


class RollDefence(Stage):
    """A defence counts once it is chosen, though a miss may leave nothing to roll for."""

    type: Literal["roll_defence"] = "roll_defence"

    def play(self, table: Table, exchange: Exchange) -> None:
        blow, row = exchange.blow, exchange.row
        if row is None or not is_able(table.fight[blow.target]):
            table.then(Resolve(exchange=exchange.but(defence=NO_DEFENCE, untested=False)))
            return
        if not exchange.untested and (exchange.attack.passed or row.always_rolled):
            test = defence_test(table.fight, blow, exchange.defence)
            hindrance = k.term("nephilim.high_margin", -exchange.hindrance)
            parade = table.roll(blow.target, "defence", test.plus([(None, hindrance)]), row.rule)
            exchange = exchange.but(parade=parade)
        table.emit(DefenceCounted(rule="nephilim.multiple_defences", who=blow.target))
        if exchange.defence == "elaborate" and not table.fight[blow.target].status.composed:
            table.emit(Composed(rule=row.rule, who=blow.target))
        table.then(SpendDefenceMargin(exchange=exchange))


class SpendDefenceMargin(Stage):
    type: Literal["spend_defence_margin"] = "spend_defence_margin"

    def play(self, table: Table, exchange: Exchange) -> None:
        points, face, who = excess(exchange.parade), exchange.attack.die, exchange.blow.target
        if points and exchange.attack.passed:
            removed, hindrance = _spend_margin(table, who, "defence", points, can_hinder=bool(face))
            attack = read(face, exchange.degrees - hindrance) if face else exchange.attack
            if not attack.passed:
                # The attacker did succeed: losing it to the defender's skill is no fumble.
                attack = k.Reading(0, "failure", face)
                _judge(table, who, "spoiled", "nephilim.high_margin")
            exchange = exchange.but(removed=removed, attack=attack)
        table.then(Resolve(exchange=exchange))


class Resolve(Stage):
    type: Literal["resolve"] = "resolve"

    def play(self, table: Table, exchange: Exchange) -> None:
        works = exchange.untested or (
            exchange.parade.passed
            if table.fight.options.any_success_defends
            else withstands(exchange.parade, exchange.attack)
        )
        if not exchange.attack.passed:
            _miss(table, exchange)
        elif works and exchange.row and _stops(table.fight, exchange):
            _judge(table, exchange.blow.target, "avoided", exchange.row.rule, _gaps(exchange))
        else:
            _land(table, exchange, works=works)
        _follow_up(table, exchange, works=works)


def _judge(
    table: Table, who: str, verdict: Verdict, rule: k.RuleId, rests_on: tuple[str, ...] = ()
) -> None:
    table.emit(Judged(rule=rule, who=who, verdict=verdict, rests_on=rests_on))


def _gaps(exchange: Exchange) -> tuple[str, ...]:
    if exchange.untested:
        return ("reflex_untested" if exchange.blow.is_melee else "thrown_parry_untested",)
    is_outdone = exchange.parade.passed and not withstands(exchange.parade, exchange.attack)
    is_counter = exchange.defence == "counter"
    return ("any_success_defends",) * is_outdone + ("counter_avoids_blow",) * is_counter


def _stops(fight: Fight, exchange: Exchange) -> bool:
    """Whether a defence that works leaves nothing of the blow. Any won test foils a grapple."""
    assert exchange.row
    return (
        exchange.row.avoids
        or (exchange.blow.manoeuvre in ("hold", "trip") and not exchange.untested)
        or (exchange.defence == "counter" and fight.options.counter_avoids_blow)
    )


def _miss(table: Table, exchange: Exchange) -> None:
    blow = exchange.blow
    _judge(table, blow.target, "missed", blow.row.rule)
    if exchange.attack.outcome == "fumble":
        _judge(table, blow.attacker, "fumbled", "nephilim.fumble")
    if blow.weapon.ammunition == "military" and table.fight.options.mode == "full":
        table.then(Strays(blow=blow))


def _land(table: Table, exchange: Exchange, *, works: bool) -> None:
    blow, row = exchange.blow, exchange.row
    critical = exchange.defenceless or exchange.attack.outcome == "critical"
    verdict: Verdict = "critical" if critical else "hit"
    _judge(table, blow.target, verdict, blow.row.rule, _gaps(exchange))
    defence = [k.term("nephilim.high_margin", -exchange.removed)]
    if row and (change := -row.absorbs if works else row.backfires):
        defence.append(k.term(row.rule, change))
        _judge(table, blow.target, "softened" if works else "backfired", row.rule)
        if works and blow.row.reach == "projectile":
            _judge(table, blow.target, "strained", row.rule)
    _leave_mark(table, blow)
    if blow.manoeuvre != "hold":
        table.then(
            Deal(
                attacker=blow.attacker,
                target=blow.target,
                terms=(*blow.damage, k.term("nephilim.high_margin", exchange.added)),
                weapon=None if blow.manoeuvre == "trip" else blow.weapon,
                critical=critical,
                defence=tuple(each for each in defence if each.value),
                ignores_armour=blow.manoeuvre == "trip",
            )
        )


def _leave_mark(table: Table, blow: Blow) -> None:
    rule, target = blow.row.rule, blow.target
    match blow.manoeuvre:
        case "hold":
            table.emit(Held(rule=rule, who=target, by=blow.attacker))
        case "trip":
            table.emit(Felled(rule=rule, who=target, distance_m=FALL_M))
            let_go(table, target)
        case "strange":
            # An effect replaces its namesake, so one already in force must be carried on.
            in_force = table.fight[target].effect("unsettled") is not None
            effect = k.Effect(
                name="unsettled", rule=rule, rounds=2 if in_force else 1, dormant=not in_force,
                modifiers=(k.Modifier(value=UNSETTLED),),
            )  # fmt: skip
            table.emit(k.EffectAdded(rule=rule, who=target, effect=effect))


def _follow_up(table: Table, exchange: Exchange, *, works: bool) -> None:
    blow = exchange.blow
    if exchange.parade.outcome == "fumble":
        _judge(table, blow.target, "fumbled", "nephilim.fumble")
    match exchange.defence:
        case "disarm" if works:
            table.emit(Disarmed(rule="nephilim.disarm", who=blow.attacker, weapon=blow.weapon.name))
        case "break_free" if works:
            table.emit(Freed(rule="nephilim.break_free", who=blow.target))
        case "counter" if works:
            table.then(Riposte(blow=blow))
        case "flee":
            table.then(Escape(who=blow.target, works=works))


class Riposte(k.Step):
    type: Literal["riposte"] = "riposte"
    blow: Blow

    def run(self, table: Table) -> None:
        fighter = table.fight[self.blow.target]
        if is_able(fighter):
            weapon = melee_weapon(fighter)
            answer = Blow(
                attacker=fighter.id, target=self.blow.attacker, manoeuvre="standard", weapon=weapon,
                damage=weapon_damage(fighter.sheet, weapon, table.fight.options),
                poor_visibility=self.blow.poor_visibility, riposte=True,
            )  # fmt: skip
            strike(table, answer)


class Escape(k.Step):
    """Flight comes after the blow, which it does nothing to soften."""

    type: Literal["escape"] = "escape"
    who: k.FighterId
    works: bool

    def run(self, table: Table) -> None:
        rule = "nephilim.flee"
        if not is_able(table.fight[self.who]):
            return
        _judge(table, self.who, "escaped" if self.works else "caught", rule)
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


EXCHANGE_STEPS: tuple[type[k.Step], ...] = (
    Announce, ChooseDefence, RollAttack, SpendAttackMargin, RollDefence, SpendDefenceMargin,
    Resolve, Riposte, Escape, OfferToConcede,
)  # fmt: skip
