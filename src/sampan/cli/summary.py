"""A simulation's result in the terminal."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len, set_cell_size

from sampan.cli.common import local, show
from sampan.i18n.text import Text, bilingual, localized
from sampan.lab import formatting

_MOST_FINDINGS = 15


def show_summary(result: dict[str, Any]) -> None:
    if "answer" in result:
        _show_answer(result)
        return
    for line in (formatting.heading(result), *formatting.cautions(result)):
        show(line)
    if not result["games"]:
        return
    if "b" in result:
        _show_changes(result)
        rows = [
            [local(formatting.measure_name(result, row)), *formatting.compared(row)] for row in result["comparison"]
        ]
        _table(bilingual("A against B", "A와 B 비교"), [["", "A", "B", "B − A"], *rows])
    else:
        _show_balance(result)
    findings = [finding["text"] for finding in result["findings"]] or [formatting.NO_FINDINGS]
    if more := len(findings[_MOST_FINDINGS:]):
        en, ko = "…and {more} more, in --report and --json.", "…외 {more}건은 --report와 --json에 있습니다."
        findings[_MOST_FINDINGS:] = [localized(en, ko, more=more)]
    _table(bilingual("Findings", "발견"), [[local(finding)] for finding in findings])
    show("\n" + local(formatting.READING))


def _show_answer(result: dict[str, Any]) -> None:
    for line in (result["answer"]["text"], *result["answer"]["reasons"], *formatting.cautions(result)):
        show(line)
    _show_changes(result)
    show("\n" + local(formatting.heading(result)))
    show(formatting.READING_AN_ANSWER)


def _show_changes(result: dict[str, Any]) -> None:
    changes = [[local(row[key]) for key in ("what", "a", "b")] for row in result["changes"][:_MOST_FINDINGS]]
    _table(bilingual("What was changed", "바꾼 것"), [[what, f"{a or '–'} → {b or '–'}"] for what, a, b in changes])


def _show_balance(result: dict[str, Any]) -> None:
    rows = [[local(name), formatting.percent(rate)] for name, rate in formatting.overview(result, result)]
    rows.append([local(bilingual("Turns in a match", "경기당 턴 수")), formatting.number(result["turns"])])
    rows.append([local(bilingual("Median turns", "턴 수의 중앙값")), formatting.median_turns(result)])
    rows.append([local(bilingual("Abilities that never fired", "발동하지 않은 능력")), str(len(result["never_fired"]))])
    _table(bilingual("Overall", "전체"), rows)
    endings = [[local(name), formatting.percent(share)] for name, share in formatting.endings(result, result)]
    _table(bilingual("How matches end", "경기가 끝나는 방식"), endings)
    decks = sorted(formatting.contenders(result, result), key=lambda row: -(row["wins"]["value"] or 0))
    _table(bilingual("Decks' win rates", "덱별 승률"), [_deck_row(result, row["deck"], row["wins"]) for row in decks])
    if len(decks) == 1:
        met = [row for row in result["matchups"] if row["deck"] == decks[0]["deck"]]
        rows = [_deck_row(result, row["against"], row["wins"]) for row in met]
        _table(bilingual("Its win rate against each", "상대별 승률"), rows)


def _deck_row(result: dict[str, Any], name: str, wins: dict[str, Any]) -> list[str]:
    """A deck's row, with both its name, which the flags take, and its title, which the findings use."""
    title = local(formatting.deck_title(result, name))
    return [name, formatting.percent(wins), f"{wins['count']}/{wins['of']}", "" if title == name else title]


def _table(title: Text, rows: Sequence[Sequence[str]]) -> None:
    if rows:
        widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
        show("\n" + local(title))
        for row in rows:
            show("  " + "  ".join(map(set_cell_size, row, widths)).rstrip())
