"""The `roundkeeper` command. Each subcommand is a function in a module of its own."""

import typer

app = typer.Typer(
    help="A combat referee for tabletop and live-action role-playing games.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


@app.callback()
def _group() -> None:
    pass


def main() -> None:
    app()
