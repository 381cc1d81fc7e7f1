"""The three forms of an audit."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pydantic_core import to_json

from .audit import audit, last_round
from .audit_markdown import audit_markdown
from .audit_page import audit_page
from .passages import Review
from .redaction import Json

AuditFormat = Literal["json", "markdown", "html"]


class Form(NamedTuple):
    media_type: str
    write: Callable[[Json], str | bytes]


FORMS: dict[AuditFormat, Form] = {
    "json": Form("application/json", to_json),
    "markdown": Form("text/markdown", audit_markdown),
    "html": Form("text/html", audit_page),
}


def written_audit(review: Review, number: int, form: AuditFormat) -> str | bytes | None:
    """`None` if the fight never reached that round."""
    return FORMS[form].write(audit(review, number)) if number <= last_round(review) else None
