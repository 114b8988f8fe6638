"""The `sampan` command."""

import io
import sys

import typer

from sampan.cards.problems import Invalid
from sampan.cli import cards, deck, play, printing, replay, serve, simulate
from sampan.cli.common import BAD_USAGE, WRONG, Lang, local, show
from sampan.cli.compiling import progress_shown
from sampan.cli.help import heed_language, take_over_help, usage_error
from sampan.engine.errors import Error

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.add_typer(deck.app, name="deck")
cards.app.command("print")(printing.print_cards)
app.add_typer(cards.app, name="cards")


@app.callback(invoke_without_command=True)
def sampan(context: typer.Context, lang: Lang = None) -> None:
    """Gwent, Pixel Tactics and the One-Punch Man TCG. With no command, it opens them in the browser.

    Example: sampan --lang ko
    """
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # On Windows a pipe's encoding may have no Korean.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    heed_language(sys.argv[1:])
    command = typer.main.get_command(app)
    take_over_help(command)
    try:
        with progress_shown():
            sys.exit(command.main(prog_name="sampan", standalone_mode=False))
    except typer.Abort:
        sys.exit(WRONG)
    except typer.TyperException as error:
        # A group with no command has shown its help, and has nothing to add.
        if message := error.format_message():
            show(usage_error(message, getattr(error, "ctx", None)), error=True)
        sys.exit(error.exit_code)
    except Error as error:
        rule = f" ({error.rule})" if error.rule and not isinstance(error, Invalid) else ""
        show(local(error.text) + rule, error=True)
        sys.exit(BAD_USAGE)
