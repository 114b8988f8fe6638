from pathlib import Path

import pytest

from sampan.cards.files import decoded
from sampan.engine.errors import Unreadable

WESTERN = ["Café", "Giant’s Bane", "Über Élan", "“Iron” Mike", "São João", "Æther", "Größe", "Zoë", "Räuber Müller"]
NAMES = {
    "cp1252": [*WESTERN, "North–South", "½ Pint", "« Élan »", "Wait…………", "90° Turn"],
    "mac_roman": WESTERN,
    "cp949": ["용", "체력", "똠방각하", "햏자", "★ Star", "A급 히어로", "Giant’s Bane"],
    "utf-8": [*WESTERN, "à", "Łódź", "용", "Дракон", "😀"],
    "utf-16-be": ["용", "Café"],
}


def sheet(name):
    return f"name,text\r\n{name},Range 2.\r\n"


@pytest.mark.parametrize(("encoding", "name"), [(each, name) for each in NAMES for name in NAMES[each]])
def test_one_foreign_name_is_enough_to_tell_the_encoding(encoding, name):
    assert decoded(sheet(name).encode(encoding), Path("a.csv")) == sheet(name)


@pytest.mark.parametrize(
    "data",
    [
        sheet("치타").encode("cp949"),
        sheet("화염 火龍").encode("cp949"),
        sheet("ドラゴン").encode("shift_jis"),
        sheet("火龙战士").encode("gbk"),
        sheet("Дракон").encode("cp1251"),
        sheet("굴뚝 괴인").encode().replace("뚝".encode(), b"\xeb"),
        b"\xef\xbb\xbf" + sheet("굴뚝 괴인").encode("cp949"),
    ],
)
def test_text_that_reads_in_two_ways_or_none_is_refused_with_its_line(data):
    with pytest.raises(Unreadable, match=r"a\.csv: .* line 2 .* UTF-8") as error:
        decoded(data, Path("a.csv"))
    assert "2번째 줄" in error.value.text["ko"]
