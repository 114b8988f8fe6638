"""The `sampan` command."""

import io
import sys

import typer

from sampan.cards.problems import Invalid
from sampan.cli import admin, cards, deck, measure, play, printing, replay, serve, simulate, stage
from sampan.cli.common import BAD_USAGE, WRONG, CliLanguage, JsonOutput, Lang, failure_report, local, show, show_json
from sampan.cli.compile_progress import progress_shown
from sampan.cli.help import set_language_from, translate_help
from sampan.engine.api.errors import Error
from sampan.i18n.text import bilingual, localized

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(play.play)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.add_typer(deck.app, name="deck")
cards.app.command("stage")(stage.stage_cards)
cards.app.command("measure")(measure.measure_card)
cards.app.command("print")(printing.print_cards)
app.add_typer(cards.app, name="cards")
app.add_typer(admin.app, name="admin")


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
    set_language_from(sys.argv[1:])
    JsonOutput.is_due = "--json" in sys.argv[1:]
    failure = Error(bilingual("It was stopped before it finished.", "끝나기 전에 중단되었습니다."))
    status: int | None = WRONG
    try:
        status = _run()
    except typer.Abort:
        pass
    except Error as error:
        rule = f" ({error.rule})" if error.rule and not isinstance(error, Invalid) else ""
        show(local(error.text) + rule, error=True)
        failure, status = error, BAD_USAGE
    except Exception as error:
        failure = Error(localized("Unexpected error: {why}", "예상하지 못한 오류: {why}", why=repr(error)))
        raise
    finally:
        if status and JsonOutput.is_due:
            show_json(failure_report(failure))
    sys.exit(status)


def _run() -> int | None:
    """The exit status. Bad usage raises `Error`."""
    command = typer.main.get_command(app)
    if CliLanguage.language() == "ko":
        translate_help(command)
    try:
        with progress_shown():
            status: int | None = command.main(prog_name="sampan", standalone_mode=False)
    except typer.TyperException as error:
        # A group with no command has shown its help, and has nothing to add.
        if not (why := error.format_message()):
            return error.exit_code
        path = context.command_path if (context := getattr(error, "ctx", None)) else "sampan"
        en, ko = "{why}\nTry “{command} --help”.", "명령을 잘못 입력했습니다: {why}\n도움말: {command} --help"
        raise Error(localized(en, ko, why=why, command=path)) from None
    return status
