import multiprocessing
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from sampan.cards.sheets.workbooks import worksheets
from sampan.engine.api.errors import Unreadable
from sampan.games.catalog import spec_of
from tests.cards.sheets.two_cards import ROWS, checked, places, saved, text_of

# The two cards, with formulas, a merged cell and a hidden row; and a worksheet with two errors and a date.
SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def clean(tmp_path):
    return checked(saved(tmp_path, text_of(ROWS), "clean.csv"))[0]


def workbook(tmp_path, *sheets, merged=(), name="cards.xlsx"):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Page {number + 1}")
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(tmp_path / name)
    return tmp_path / name


def edited(tmp_path, sample, part, *changes):
    with zipfile.ZipFile(SAMPLES / sample) as old, zipfile.ZipFile(tmp_path / sample, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            for before, after in changes if name.startswith(part) else ():
                data = data.replace(before.encode(), after.encode(), 1)
            new.writestr(name, data)
    return tmp_path / sample


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_what_libreoffice_saves_gives_the_same_cards_and_its_faults(clean, suffix):
    cards, problems, _ = checked(SAMPLES / f"libreoffice.{suffix}")
    assert cards == clean
    assert places(problems) == [(2, "text"), (3, "name"), (4, "text")]
    for problem, said in zip(problems, ("#DIV/0!", "date or time of this (2024-03-07)", "#N/A"), strict=True):
        assert problem.file.endswith("[Faults]")
        assert said in problem.text["en"]


def test_content_counts_and_not_the_extension(tmp_path, clean):
    assert checked(workbook(tmp_path, ROWS, name="book.csv"))[0] == clean
    assert checked(saved(tmp_path, text_of(ROWS), "text.xlsx"))[0] == clean


def test_rows_keep_their_numbers_wherever_the_table_stands(tmp_path):
    rows = [[], [], *([None, *row] for row in ROWS), [None, "Odd", "unit", "cheap", 1, 1, 1.0000000000000002]]
    assert places(checked(workbook(tmp_path, rows))[1]) == [(6, "cost")]


def test_worksheets_add_up_and_the_others_get_a_note(tmp_path, clean):
    legend = [["type", "cost"], ["unit", 1], ["nexus", 2]]
    cards, problems, notes = checked(workbook(tmp_path, [["Only notes"]], ROWS[:2], legend, ROWS[::2]))
    assert (cards, problems) == (clean, [])
    assert [note.file[-8:] for note in notes] == ["[Page 1]", "[Page 3]"]


def test_a_worksheet_of_cards_without_a_header_is_not_dropped(tmp_path):
    (problem,) = checked(workbook(tmp_path, ROWS[:2], ROWS[2:]))[1]
    assert (problem.file[-8:], problem.row) == ("[Page 2]", 1)


def test_a_formula_without_its_result_is_no_empty_cell(tmp_path):
    (problem,) = checked(workbook(tmp_path, [*ROWS[:2], [*ROWS[2][:-1], "=H2"]]))[1]
    assert (problem.row, problem.column) == (3, "text")
    assert "without its result" in problem.text["en"]


def test_a_header_and_a_card_may_each_span_two_rows(tmp_path, clean):
    rows = [["name", "type", "Stats", None, None, None, "tags", "text"], [None, None, *ROWS[0][2:6]], ROWS[1], []]
    merged = ["C1:F1", *(f"{each}1:{each}2" for each in "ABGH"), *(f"{each}3:{each}4" for each in "ABCDEFGH")]
    assert checked(workbook(tmp_path, [*rows, ROWS[2]], merged=merged))[:2] == (clean, [])


def test_an_ability_merged_across_rows_of_the_grid_holds_in_each(tmp_path):
    header = [column.name for column in spec_of("pixel-tactics").columns if column.required]
    row = ["Twin", 1, 2, "Intercept.", None, None, None, "Chief", 3, 20]
    (card,) = checked(workbook(tmp_path, [header, row], merged=["D2:E2"]), "pixel-tactics")[0]
    assert [card[column]["en"] for column in header[3:6]] == ["Intercept.", "Intercept.", ""]


@pytest.mark.parametrize(
    ("sample", "part", "changes", "said"),
    [
        (
            "xlsx",
            "xl/worksheets/sheet1",
            [("</sheetData>", '<row><c r="XFD9"><v>1</v></c></row>' * 200 + "</sheetData>")],
            "as far as XFD",
        ),
        (
            "xlsx",
            "xl/",
            [("My cards", "x" * 30_000), ("</row>", '<c t="s"><v>0</v></c>' * 2000 + "</row>")],
            "far too large",
        ),
        ("xlsx", "xl/worksheets/sheet1", [("</row>", "<c/>" * 4_000_000 + "</row>")], "far too large"),
        (
            "ods",
            "content",
            [("<table:table-row ", '<table:table-row table:number-rows-repeated="99999999" ')],
            "far as",
        ),
        ("ods", "content", [("My cards", '<text:s text:c="2000000000"/>')], "far too large"),
        ("xlsx", "xl/worksheets/sheet1", [("</row>", "")], "not a workbook"),
    ],
    ids=range(6),
)
def test_a_workbook_that_is_huge_when_opened_or_damaged_is_refused(tmp_path, sample, part, changes, said):
    with pytest.raises(Unreadable, match=said):
        checked(edited(tmp_path, f"libreoffice.{sample}", part, *changes))


def test_an_old_workbook_whose_sectors_form_a_circle_is_refused(tmp_path):
    data = bytearray((SAMPLES / "libreoffice.xls").read_bytes())
    # The header says where the table of short sectors is. Its second entry now leads back to the first.
    table = 512 * (1 + int.from_bytes(data[60:64], "little"))
    data[table + 4 : table + 8] = bytes(4)
    with pytest.raises(Unreadable, match="far too large"):
        checked(saved(tmp_path, bytes(data), "cards.xls"))


def test_a_stray_cell_far_below_the_cards_is_only_a_note(tmp_path, clean):
    book = openpyxl.load_workbook(workbook(tmp_path, ROWS))
    book["Page 1"]["J990000"] = "oops"
    book.save(tmp_path / "far.xlsx")
    cards, problems, (note,) = checked(tmp_path / "far.xlsx")
    assert (cards, problems, note.text["en"]) == (clean, [], "These columns are not read: J.")


@pytest.mark.parametrize(
    ("value", "kind", "number_format", "said"),
    [
        ("#SPILL!", "e", "General", "the error #SPILL!"),
        ("#PYTHON!", "e", "General", "the error #PYTHON!"),
        (-1e15, "n", "yyyy-mm-dd", "date or time of this (-1000000000000000)"),
        (45358, "n", 'm"월" d"일"', "date or time of this (2024-03-07)"),
        (0.5, "n", "[h]:mm", "date or time of this (12:00:00)"),
    ],
)
def test_a_cell_that_lost_what_was_typed_is_a_problem(tmp_path, value, kind, number_format, said):
    book = openpyxl.load_workbook(workbook(tmp_path, ROWS))
    cell = book["Page 1"]["G2"]
    cell.value, cell.data_type, cell.number_format = value, kind, number_format
    book.save(tmp_path / "odd.xlsx")
    (problem,) = checked(tmp_path / "odd.xlsx")[1]
    assert (problem.row, problem.column) == (2, "tags")
    assert said in problem.text["en"]


def test_styled_text_and_numbers_are_read_as_they_were_typed(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_rich_string("A1", "Tin ", book.add_format({"bold": True}), "Lookout")
        sheet.write_string("B1", "a\rb_x0041_")
        sheet.write_number("C1", 3, book.add_format({"num_format": '[Red]0 "damage"\\s'}))
        sheet.write_boolean("D1", True)
        book.add_chartsheet().set_chart(chart := book.add_chart({"type": "bar"}))
        chart.add_series({"values": "=Sheet1!$C$1:$C$1"})
    cells, _ = worksheets((tmp_path / "a.xlsx").read_bytes(), Path("a.xlsx"))
    assert (cells.grid, cells.kinds) == ([["Tin Lookout", "a\rb_x0041_", "3", "True"]], {})


def test_phonetic_guides_comments_and_empty_results_are_no_part_of_a_cell(tmp_path):
    guide = ("My cards</t>", 'My cards</t><rPh sb="0" eb="1"><t>guide</t></rPh>')
    empty = ("</row>", '<c r="I1" t="str"><f>""</f><v></v></c></row>')
    comment = ("<text:p>My cards", "<office:annotation><text:p>Hm</text:p></office:annotation><text:p>My<text:s/>cards")
    for path in (
        edited(tmp_path, "libreoffice.xlsx", "xl/", guide, empty),
        edited(tmp_path, "libreoffice.ods", "content", comment),
    ):
        sheet = worksheets(path.read_bytes(), path)[0]
        assert (sheet.grid[0], sheet.kinds) == (["My cards", *[""] * 7], {})


def test_a_strict_workbook_is_read_as_a_usual_one(tmp_path, clean):
    changes = [
        (f"schemas.openxmlformats.org/{kind}/2006/{part}", f"purl.oclc.org/ooxml/{kind}/{part}")
        for kind, part in (("spreadsheetml", "main"), ("officeDocument", "relationships"))
    ]
    assert checked(edited(tmp_path, "libreoffice.xlsx", "xl/", *changes))[0] == clean


def test_a_script_with_no_main_guard_runs_once_and_a_daemon_process_reads_too(tmp_path):
    path = workbook(tmp_path, ROWS)
    script = saved(tmp_path, f"import sampan\nprint('once')\nsampan.load('one-punch', [{str(path)!r}])", "mine.py")
    assert subprocess.check_output([sys.executable, script], text=True) == "once\n"
    with multiprocessing.get_context("spawn").Pool(1) as daemons:
        assert daemons.apply(worksheets, (path.read_bytes(), path))[1].grid == ROWS
