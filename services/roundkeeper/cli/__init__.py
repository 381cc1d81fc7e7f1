"""The `roundkeeper` command. Each subcommand is a function in a module of its own."""

import typer

from . import play, remote, serve, upkeep, verify

app = typer.Typer(
    help="A combat referee for tabletop and live-action role-playing games.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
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


def main() -> None:
    app()
