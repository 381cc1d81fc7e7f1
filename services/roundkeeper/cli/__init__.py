"""The `roundkeeper` command. Each subcommand is a function in a module of its own."""

import typer

from . import play

app = typer.Typer(
    help="A combat referee for tabletop and live-action role-playing games.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(play.play)
app.command()(play.demo)
app.command()(play.cast)


@app.callback()
def _group() -> None:
    pass


def main() -> None:
    app()
