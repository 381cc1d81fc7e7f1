"""Plays a fight file's actions to a referee, supplying the steps that a GM leaves unwritten."""

from collections.abc import Sequence

from roundkeeper.reading.actions import (
    Action,
    answers,
    commands,
    lone_dice,
    options_among,
    read_action,
    read_request,
)
from roundkeeper.reading.combatants import read_combatants
from roundkeeper.reading.problems import Place, Unreadable, phrase, unreadable
from roundkeeper.reading.tree import Pairs, as_pairs
from roundkeeper.reading.values import Reader
from roundkeeper_domain.kernel import (
    Answer,
    AnyFight,
    Command,
    Dice,
    Entered,
    Join,
    NextRound,
    Start,
)
from roundkeeper_domain.kernel.decisions import DEFAULT, SERVER_ROLLS, Decision
from roundkeeper_domain.kernel.messages import Request
from roundkeeper_domain.kernel.references import named_in
from roundkeeper_domain.kernel.runner import Run

from .game import Game

MAX_LOOKAHEAD = 20
"""How many lines of GM business may stand between a question and its written answer."""


class Director:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.ruleset = game.ruleset
        self._lines = list(reversed(game.outline.actions))
        """Those still to play, the next one last."""
        self._reader = Reader(self.ruleset)
        self._names: dict[str, str] = {}

    @property
    def fight(self) -> AnyFight:
        return self.game.referee.fight

    @property
    def reader(self) -> Reader:
        names = {who: fighter.name for who, fighter in self.fight.fighters.items()}
        if names != self._names:
            self._names, self._reader = names, Reader(self.ruleset, names)
        return self._reader

    def play(self) -> None:
        """Stops at the first mistake, with `Unreadable`. What came before it stays in the game."""
        place = Place(1, 1)
        for place, join in self.game.outline.cast:
            self.game.post(join, place)
        while self._lines:
            line = self._lines.pop()
            place = line.place
            if dice := lone_dice(self.ruleset, line):
                self._roll(self.reader.dice(dice), place)
            else:
                self._act(read_action(self.reader, line))
        while self.fight.pending:
            self._take_default(place)

    def _act(self, action: Action) -> None:
        model = self._command_named(action)
        while not self._answer(action):
            if model is None and self.fight.pending and self._may_come_later(action):
                self._take_default(action.place)
            elif model and not issubclass(model, Command):
                self.game.post(read_request(self.reader, model, action), action.place)
                return
            elif self._move_on(model, action.place):
                continue
            elif model is None:
                raise self._not_asked(action)
            elif self._must_settle(model, action):
                self._take_default(action.place, action.who)
            else:
                self._command(model, action)
                return

    def _command_named(self, action: Action) -> type[Request] | None:
        """`None` for a word that can only be an answer."""
        known, verb = commands(self.ruleset), action.verb
        if verb.text in known:
            return known.match(verb, "unknown_verb")
        if verb.text in answers(self.ruleset) or self._decision_for(action):
            return None
        raise known.unknown(verb, "unknown_verb", answers(self.ruleset))

    def _command(self, model: type[Request], action: Action) -> None:
        if issubclass(model, Join):
            main = action.main
            entry = Pairs(action.place, (*(as_pairs(main) if main else ()), *action.fields))
            for place, join in read_combatants(self.reader, entry, self._names.values()):
                self.game.post(join, place)
            return
        command = read_request(self.reader, model, action)
        assert isinstance(command, Command)
        while self.fight.pending and self.ruleset.is_blocked(self.fight, command):
            self._take_default(action.place, *named_in(command))
        self._post(command, action.place)

    def _post(self, command: Command, place: Place) -> None:
        """Dice on a line of their own go with the command above, which may open the next round."""
        while self._lines and (self.fight.stage != "setup" or isinstance(command, Start)):
            if (dice := lone_dice(self.ruleset, self._lines[-1])) is None:
                break
            self._lines.pop()
            command = command.but(dice=(*command.dice, *self.reader.dice(dice)))
        self.game.post(command, place)

    def _roll(self, dice: tuple[Entered, ...], place: Place) -> None:
        if self.fight.pending:
            self._take_default(place, dice=dice)
        elif self.fight.stage in ("setup", "lull"):
            self._post(
                (Start() if self.fight.stage == "setup" else NextRound()).but(dice=dice), place
            )
        else:
            raise unreadable(place, "stray_dice")

    def _move_on(self, model: type[Request] | None, place: Place) -> bool:
        """Starts the fight, or the next round, if the line cannot be played before that."""
        stages = model.stages if model and issubclass(model, Command) else ("fighting",)
        stage = self.fight.stage
        if stage in stages or "fighting" not in stages or stage == "ended":
            return False
        if stage == "lull" and self.game.last_was_unwritten(NextRound):
            return False
        self.game.post(Start() if stage == "setup" else NextRound(), place, written=False)
        return True

    # Decisions.

    def _answer(self, action: Action) -> bool:
        if (found := self._decision_for(action)) is None:
            return False
        decision, option = found
        fields = action.fields
        if isinstance(action.main, Pairs):
            fields = (*action.main.pairs, *fields)
        elif action.main:
            fields = ((action.verb.saying("target"), action.main), *fields)
        node = Pairs(action.place, fields)
        self._post(self.reader.model(Answer, node, decision=decision.id, option=option), node.place)
        return True

    def _decision_for(self, action: Action) -> tuple[Decision, str] | None:
        for decision in self._owed_by(action.who):
            options = options_among(self.ruleset, (*self._options(decision), DEFAULT))
            if action.verb.text in options:
                return decision, options.match(action.verb, "unknown_verb")
        return None

    def _owed_by(self, who: str | None) -> list[Decision]:
        return [
            each for each in self.fight.pending if each.who == who or (who is None and each.for_gm)
        ]

    def _options(self, decision: Decision) -> Sequence[str]:
        """The barred ones too, so that the rules say why they are barred."""
        if decision.dice:
            return (SERVER_ROLLS,)
        thread = next(each for each in self.fight.threads if decision in each.decisions)
        question = Run(self.ruleset, self.fight, Dice()).questions(thread).get(decision.id)
        return [option.key for option in question.options] if question else []

    def _may_come_later(self, action: Action) -> bool:
        """Whether the answer can be for another question than the one that is open."""
        owed = self._owed_by(action.who)
        meant = answers(self.ruleset).meanings(action.verb.text)
        of_its_role = (self.ruleset.decisions.get(each.role, ()) for each in owed if not each.dice)
        return not any(option in options for options in of_its_role for option in meant)

    def _must_settle(self, model: type[Request], action: Action) -> bool:
        """Whether an open decision takes its default before this command is played."""
        assert issubclass(model, Command)
        if not self.fight.pending:
            return False
        if model.interrupts:
            return not self._is_answered_below()
        return not (self.ruleset.concurrent and action.who) or self.fight.is_busy([action.who])

    def _is_answered_below(self) -> bool:
        for line in reversed(self._lines[-MAX_LOOKAHEAD:]):
            try:
                action = read_action(self.reader, line)
                if self._decision_for(action):
                    return True
                model = self._command_named(action)
            except Unreadable:
                return False  # It is reported when its own turn comes.
            if model is None or (issubclass(model, Command) and not model.interrupts):
                return False
        return False

    def _take_default(
        self, place: Place, *involved: str | None, dice: tuple[Entered, ...] = ()
    ) -> None:
        """Of a decision that holds up one of those involved, or else of the oldest."""
        threads = (each for each in self.fight.threads if set(named_in(each)) & set(involved))
        holding_up = [d for thread in threads for d in thread.decisions if d.reply is None]
        decision = (holding_up or self.fight.pending)[0]
        remark = phrase("took_default", what=self.game.asking(decision))
        self.game.post(Answer(decision=decision.id, dice=dice), place, written=False, remark=remark)

    def _not_asked(self, action: Action) -> Unreadable:
        name = self.fight[action.who].name if action.who else "GM"
        what = phrase("not_asked", name=name, text=action.verb.text)
        for decision in self._owed_by(action.who)[:1]:
            what = what.then(
                phrase("one_of", words=", ".join(dict.fromkeys(self._options(decision))))
            )
        return self.game.stuck(action.verb.place, what)
