"""What a seat can ask of the history itself, and the facts that record it."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ..kernel.base import FighterId, GmOnly, Public, RuleId, Sparse, Text
from ..kernel.events import Announced
from ..kernel.messages import Event, Request
from ..kernel.state import AnyFight

MAX_ENTROPY_CHARS = 200

Seq = Annotated[int, Field(ge=1, le=2**53)]


class HistoryRequest(Request):
    gm_only: ClassVar[bool] = True


class Open(HistoryRequest):
    """The command of a combat's first entry. Nobody posts it."""

    type: Literal["open"] = "open"


class Undo(HistoryRequest):
    """Strike out the last command that still stands."""

    type: Literal["undo"] = "undo"
    reason: Sparse[Text] = ""


class Redo(HistoryRequest):
    """Take back the last undo or rewind. Any new move ends that possibility."""

    type: Literal["redo"] = "redo"
    reason: Sparse[Text] = ""


class Rewind(HistoryRequest):
    """Put the fight back as it stood just after entry `seq`."""

    type: Literal["rewind"] = "rewind"
    seq: Seq
    reason: Sparse[Text] = ""


class Note(HistoryRequest):
    """Put words in the log, for the table or, if `secret`, for the GMs. Undo leaves them there."""

    gm_only = False
    type: Literal["note"] = "note"
    text: Annotated[Text, Field(min_length=1)]
    secret: Sparse[bool] = False


class Disclose(HistoryRequest):
    """Open the past: what `actor` did unseen, the secret rolls or note of entry `seq`, or, with
    neither, all of it. A combatant is still shown only as far as they are known now."""

    type: Literal["disclose"] = "disclose"
    actor: Sparse[FighterId | None] = None
    seq: Sparse[Seq | None] = None


class Reseed(HistoryRequest):
    """Use new dice from here on, so that rolls which were seen and undone tell nothing."""

    type: Literal["reseed"] = "reseed"


class Dispute(HistoryRequest):
    """Contest entry `seq`. The dispute stays open until a GM settles it."""

    gm_only = False
    type: Literal["dispute"] = "dispute"
    seq: Seq
    reason: Sparse[Text] = ""


class Settle(HistoryRequest):
    """Close the dispute opened at entry `seq`: link the `correction`, or else uphold the ruling."""

    type: Literal["settle"] = "settle"
    seq: Seq
    correction: Sparse[Seq | None] = None
    reason: Sparse[Text] = ""


class AddEntropy(HistoryRequest):
    """Mix words of your own into the dice, before the server's first roll with this seed."""

    gm_only = False
    type: Literal["add_entropy"] = "add_entropy"
    text: Annotated[Text, Field(min_length=1, max_length=MAX_ENTROPY_CHARS)]


class RevealSeed(HistoryRequest):
    """Publish the seeds of a fight that has ended. It can never be played or corrected again."""

    type: Literal["reveal_seed"] = "reveal_seed"


class Chronicled(Announced):
    rule: Public[RuleId] = "core.history"


class Opened(Chronicled):
    type: Literal["opened"] = "opened"
    ruleset: Public[str]
    name: Public[str]
    commitment: Public[str]
    """The SHA-256 of the secret seed."""
    fight: GmOnly[AnyFight]

    def apply(self, fight: AnyFight) -> AnyFight:
        return self.fight


class Reasoned(Chronicled):
    """A GM's act, with their reason for it."""

    reason: Public[Sparse[str]] = ""
    private_reason: GmOnly[Sparse[str]] = ""
    """The reason goes here when it could give a secret away."""


class Corrected(Reasoned):
    variant = "kind"
    type: Literal["corrected"] = "corrected"
    kind: Public[Literal["undo", "redo", "rewind"]]
    before: Public[int]
    after: Public[int]
    """The entries whose states were current before and after it."""


class Noted(Chronicled):
    type: Literal["noted"] = "noted"
    text: Public[str]
    secret: Sparse[bool] = False

    def is_secret(self) -> bool:
        return self.secret


class Disclosed(Chronicled):
    type: Literal["disclosed"] = "disclosed"
    who: Public[FighterId | None] = None
    entry: Public[int | None] = None


class Reseeded(Chronicled):
    type: Literal["reseeded"] = "reseeded"
    commitment: Public[str]


class Disputed(Reasoned):
    type: Literal["disputed"] = "disputed"
    entry: Public[int]


class Settled(Reasoned):
    type: Literal["settled"] = "settled"
    dispute: Public[int]
    entry: Public[int]
    correction: Public[int | None] = None
    """`None` when the ruling is upheld."""


class EntropyAdded(Chronicled):
    type: Literal["entropy_added"] = "entropy_added"
    text: Public[str]


class SeedsRevealed(Chronicled):
    type: Literal["seeds_revealed"] = "seeds_revealed"
    seeds: Public[tuple[str, ...]]
    """In hexadecimal. An imported log lacks those that stayed on the server it came from."""


HISTORY_REQUESTS: tuple[type[HistoryRequest], ...] = (
    Undo, Redo, Rewind, Note, Disclose, Reseed, Dispute, Settle, AddEntropy, RevealSeed,
)  # fmt: skip
HISTORY_EVENTS: tuple[type[Event], ...] = (
    Opened, Corrected, Noted, Disclosed, Reseeded, Disputed, Settled, EntropyAdded, SeedsRevealed,
)  # fmt: skip
