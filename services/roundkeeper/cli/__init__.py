"""The `roundkeeper` command. Each subcommand is a function in a module of its own."""

from typing import Annotated

import typer

from . import play, remote, serve, upkeep, verify

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(serve.worker)
app.command()(serve.rebuild)
app.command()(upkeep.backup)
app.command()(upkeep.restore)
app.command()(upkeep.migrate)
app.command()(upkeep.archive)
app.command()(upkeep.delete)
app.command()(play.play)
app.command()(play.demo)
app.command()(play.cast)
app.command()(play.simulate)
app.command()(verify.verify)
app.command()(remote.watch)
app.command()(remote.undo)
app.command()(remote.audit)
app.command()(remote.export)
app.command("import")(remote.import_log)
app.command()(remote.discord)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"roundkeeper {version('roundkeeper')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the release."),
    ] = False,
) -> None:
    """A combat referee for tabletop and live-action role-playing games."""


def main() -> None:
    app()
