from pathlib import Path

import pytest

from sampan.cards.sheets.files import decoded
from sampan.engine.api.errors import Unreadable


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("utf-8", "Łódź 😀"), ("utf-8-sig", "용"), ("utf-16", "용"), ("cp949", "똠방각하"), ("cp1252", "Giant’s Café")],
)
def test_each_encoding_that_the_manual_names_is_read(encoding, name):
    sheet = f"name,text\r\n{name},Range 2.\r\n"
    assert decoded(sheet.encode(encoding), Path("a.csv")) == sheet


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp949", name) for name in ("조개 무당", "서리", "쌍둥이 초병")),
        *((encoding, name) for encoding in ("utf-8", "cp1252") for name in ("Déjà Vu", "Kraken™", "Captain’s Mate")),
        ("cp1252", "Œuvre"),
    ],
)
@pytest.mark.parametrize("rows", [1, 20, 60])
def test_one_foreign_name_in_an_english_sheet_is_read_rightly(encoding, name, rows):
    row = "Neutral,bronze,unit,4,5,Human,Deploy: Damage an enemy unit by 2.\r\n"
    sheet = "".join(f"{each},{row}" for each in (name, *(f"Camp Cook {number}" for number in range(rows))))
    assert decoded(sheet.encode(encoding), Path("a.csv")) == sheet


@pytest.mark.parametrize("data", [b"name\n\x81\xff\x8d", "name\nCafé".encode("utf-16-le"), "name".encode("utf-16-be")])
def test_what_is_in_none_of_them_is_refused_with_the_remedy(data):
    with pytest.raises(Unreadable, match=r"a\.csv: .* Save the file as UTF-8"):
        decoded(data, Path("a.csv"))
