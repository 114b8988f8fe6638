import csv
import io
import re
import stat
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import sampan
from sampan.cards.packs.archives import MOST_ENTRIES
from sampan.cards.problems import Invalid
from sampan.cards.sheets.export import as_csv
from sampan.cards.sheets.files import MOST_BYTES
from sampan.server.catalog.served_games import ServedGames
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.content import PackContent
from sampan.server.packs.downloads import as_file
from sampan.server.packs.uploads import read_upload
from tests.server.saved import SavedPack, png, unit, upload

TRICKY = [
    *"=+-@'\",;\t\n\r \u2060\ufeff\x1a\x07a1한😀",
    "_x000D_",
    "_x0041_",
    "007",
    "3.0",
    "<r>",
    "</r>",
    "#REF!",
    "\u1112\u1161",
]
CELLS = st.lists(st.sampled_from(TRICKY), min_size=1, max_size=5).map("".join)
ROWS = st.dictionaries(
    st.sampled_from(["name_ko", "power", "text", "picture", "내 메모", "=cmd", " note "]), CELLS, max_size=4
).map(lambda cells: {"name": "Tin"} | cells)
SHEET = as_csv([*unit(""), "text"], [unit("Tin Lookout")]).encode()


def cells_as_opened(data, kind):
    """By readers that are not ours, and at each separator that a spreadsheet may pick."""
    if kind == "xlsx":
        cells = [cell for row in openpyxl.load_workbook(io.BytesIO(data)).active for cell in row]
        assert all(cell.data_type != "f" for cell in cells)
        return [str(cell.value) for cell in cells]
    if kind == "zip":
        data = zipfile.ZipFile(io.BytesIO(data)).read("Tin/cards.csv")
    readers = (csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=each) for each in ",;\t")
    return [cell for reader in readers for row in reader for cell in row]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "zip"])
@settings(max_examples=20)
@given(st.lists(ROWS, max_size=6))
@example([{"name": cell} for cell in ("=1+1", "+1", "-", "@SUM(A1)", "\t=1", " =1", "a;=1", "\u2060=1", "<r>x</r>")])
def test_a_download_runs_no_formula_and_comes_back_as_typed(kind, rows):
    data = as_file(PackContent("gwent", "Tin", rows), kind, {})
    assert [cell for cell in cells_as_opened(data, kind) if re.match(r"\s*[=+\-@]", cell)] == []
    again = read_upload(data, f"Tin.{kind}", None).content
    assert (again.game, again.name, again.rows) == ("gwent", "Tin", rows)


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class Unflagged(zipfile.ZipInfo):
    """An entry whose name is in an encoding that the zip does not state."""

    def __init__(self, name, encoding):
        super().__init__(name)
        self.raw = name.encode(encoding)

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.raw, self.flag_bits


FOLDER = {
    "카드.csv": as_csv([*unit(""), "text", "picture"], [unit("Tin Lookout", picture="그림/망루.PNG")]).encode(),
    "그림/망루.png": png(1),
    "그림/여분.png": png(2),
    "decks/양철.txt": "# 아직 짜는 중\r\n2 Tin Lookout".encode(),
    "pack.toml": b'# Mine\nformat = 1\ngame = "gwent"\n',
}


def as_macos(files):
    names = {f"내 팩/{name}": data for name, data in files.items()}
    names |= {"내 팩/": b"", "내 팩/.DS_Store": b"\0", "__MACOSX/내 팩/._카드.csv": b"\0\5\26\7"}
    return zip_of({Unflagged(unicodedata.normalize("NFD", name), "utf-8"): data for name, data in names.items()})


def as_windows(files):
    names = files | {"그림/Thumbs.db": b"\0", "~$카드.xlsx": b"\0"}
    return zip_of({Unflagged(name.replace("/", "\\"), "cp949"): data for name, data in names.items()})


@pytest.mark.parametrize("zipping", [as_macos, as_windows])
def test_a_folder_comes_back_whole_however_it_was_zipped(client, zipping):
    assert upload(client, zipping(FOLDER), "내 팩.zip").json()["notes"] == []
    pack = SavedPack.uploaded(client, zipping(FOLDER), "내 팩.zip")
    assert [problem["row"] for problem in pack.check()["problems"] if problem["row"] is not None] == []
    download = pack.download("zip")
    assert download.headers["content-disposition"] == "attachment; filename*=UTF-8''%EB%82%B4%20%ED%8C%A9.zip"
    archive = zipfile.ZipFile(io.BytesIO(download.content))
    files = {name.removeprefix("내 팩/"): archive.read(name) for name in archive.namelist()}
    assert files == {name.replace("카드", "cards"): data for name, data in FOLDER.items()}
    lacks = {each["kind"]: each["lacks"] for each in client.get(f"{pack.url}/downloads").json()}
    assert lacks["zip"] is None
    assert lacks["csv"]["en"].endswith("pictures, deck lists, pack.toml.")


def test_the_command_line_takes_every_download(client, tmp_path):
    pack = SavedPack.new(client, [])
    pack.change(rows=[unit("=Tin", picture=pack.add_picture(png()).json()["name"])])
    for kind in ("csv", "xlsx", "zip"):
        (tmp_path / f"tin.{kind}").write_bytes(pack.download(kind).content)
        card = ServedGames([tmp_path / f"tin.{kind}"]).game("gwent").pool.cards["tin"]
        assert (card.name["en"], card["power"]) == ("=Tin", 4)
        assert (card.picture and card.picture.read_bytes()) == (png() if kind == "zip" else None)


def test_a_fault_in_a_zip_is_told_by_its_place_there(tmp_path):
    (tmp_path / "tin.zip").write_bytes(as_macos(FOLDER | {"more.csv": SHEET.replace(b'"4"', b'"lots"')}))
    with pytest.raises(Invalid) as raised:
        sampan.load("gwent", [tmp_path / "tin.zip"])
    files = {problem.file for problem in raised.value.problems}
    assert files == {str(tmp_path / "tin.zip" / name) for name in ("more.csv", "decks/양철.txt")}


def test_an_upload_keeps_every_cell_and_tells_what_it_does_not_keep(client):
    lines = [
        "내 카드",
        "이름\t세력\t색\t종류\t전력\t유지비\t능력\t메모\t메모",
        "",
        "망루\t중립\t동\t유닛\t많이\t4\t\t가\t나\t다",
    ]
    data = zip_of({"cards.tsv": "\n".join(lines).encode("cp949"), "README.md": b"Hello"})
    answer = upload(client, data, "C:\\fakepath\\tin.zip").json()
    row = answer["pack"]["rows"][0]
    assert row.items() >= {"power": "많이", "메모": "가", "메모 (column I)": "나", "(column J)": "다"}.items()
    assert answer["sheet_rows"] == [4]
    notes = "\n".join(note["en"] for note in answer["notes"])
    for told in (
        "tin.zip/cards.tsv, row 4",
        "beyond the last column",
        "above the header",
        "README.md: This file is not",
    ):
        assert told in notes


def test_a_column_that_is_there_twice_is_told_and_the_first_is_played(client):
    sheet = as_csv([*unit(""), "text", "전력"], [unit("Tin", 전력="9")]).encode()
    answer = upload(client, sheet, "tin.csv").json()
    assert "this column twice" in answer["notes"][0]["en"]
    assert sorted(answer["pack"]["rows"][0].values())[:3] == ["4", "4", "9"]
    assert SavedPack(client, answer["pack"] | answer).check().items() >= {"playable": 1, "problems": []}.items()


def test_a_sheet_uploaded_into_a_pack_leaves_its_pictures_and_decks(client):
    pack = SavedPack.uploaded(client, as_macos(FOLDER), "tin.zip")
    before = pack.shown()
    after = pack.send("upload", pack.download("csv").content.replace(b"Lookout", b"Tower"), "other.csv").json()["pack"]
    renamed = {"name": "Tin Tower", "id": "tin-lookout", "former_names": "Tin Lookout"}
    assert after == before | {"revision": 2, "rows": [before["rows"][0] | renamed]}


def link():
    entry = zipfile.ZipInfo("tin.png")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return zip_of({"cards.csv": SHEET, entry: b"../outside.png"})


def understated():
    """A bomb that claims to be small."""
    data = bytearray(zip_of({"cards.csv": bytes(1_000_000)}))
    at = data.rindex(b"PK\x01\x02") + 24
    data[at : at + 4] = (100).to_bytes(4, "little")
    return bytes(data)


BAD_FILES = {
    "parent": (lambda: zip_of({"cards.csv": SHEET, "../tin.png": png()}), "“../tin.png” is not a path inside"),
    "backslash": (lambda: zip_of({"cards.csv": SHEET, "a\\..\\..\\tin.png": png()}), "not a path inside"),
    "absolute": (lambda: zip_of({"cards.csv": SHEET, "/tin.png": png()}), "not a path inside"),
    "drive": (lambda: zip_of({"a/cards.csv": SHEET, "a/C:/tin.png": png()}), "not a path inside"),
    "link": (link, "“tin.png” is a link"),
    "bomb": (lambda: zip_of({"cards.csv": bytes(MOST_BYTES + 1)}), "larger than the limit"),
    "understated": (understated, "not a zip that can be read"),
    "bzip2": (lambda: zip_of({"cards.csv": SHEET}, method=zipfile.ZIP_BZIP2), "unusual way"),
    "many": (lambda: b"PK\x01\x02" * (MOST_ENTRIES + 1), "more than 25,000 files"),
    "twice": (lambda: zip_of({"cards.csv": SHEET, "Cards.csv": SHEET}), "twice"),
    "file as folder": (lambda: zip_of({"cards.csv": SHEET, "cards.csv/tin.png": png()}), "Cannot unpack"),
    "cut short": (lambda: zip_of({"cards.csv": SHEET})[:-30], "not a zip that can be read"),
    "no sheet": (lambda: zip_of({"tin.png": png()}), "tin.zip: The folder has no CSV"),
    "picture": (lambda: zip_of({"cards.csv": SHEET, "tin.png": b"<html>"}), "tin.png: It is not a whole PNG"),
    "settings": (lambda: zip_of({"cards.csv": SHEET, "pack.toml": b"game ="}), "tin.zip/pack.toml: It is not valid"),
    "other game": (lambda: zip_of({"cards.csv": SHEET, "pack.toml": b'game = "one-punch"'}), "is for one-punch"),
    "huge": (lambda: bytes(MOST_BYTES + 1), "too large"),
}


def test_a_bad_zip_is_refused_with_its_cause_and_nothing_is_kept(client):
    for case, (make, said) in BAD_FILES.items():
        assert said in upload(client, make(), "tin.zip", game="gwent").json().get("message", ""), case
    assert pack_queries.saved_pack_totals(client.app.state.services.storage) == (0, 0)
