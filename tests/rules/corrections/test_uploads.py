import re

import pytest

from rules.components import Cards, shipped_sheets
from rules.corrections import TITLES, Correction, corrected, download, read_upload
from rules.engine import Refusal

SHIPPED = shipped_sheets()


def read(text):
    return read_upload(text.encode(), SHIPPED)


@pytest.mark.parametrize("sheet", TITLES)
def test_a_download_uploads_with_no_change(sheet):
    upload = read_upload(download(SHIPPED, sheet), SHIPPED)
    assert upload.rows > 0
    assert upload[1:] == ([], [], [])


@pytest.mark.parametrize(
    "text",
    [
        "card,side,fuel\nhall-effect,white,'1/2\n",
        "\ufeffMy box;;\r\n\r\nFuel;Side;CARD\r\n;;\r\n0,5;White;Hall-Effect\r\n",
        "name\tRad-Hard\tfuel\tsolar\nhall effect\t5.0\t½\tFALSE",
        "sep=,\nname, fuel, fuel grade,\nHall Effect, 0.50 , Water,",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text):
    upload = read(text)
    assert (list(map(str, upload.corrections)), upload.problems) == (["Hall Effect: fuel 2 → 1/2"], [])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("name,fuel\n\nHall Effect,02-Jan", "Row 3, column fuel: .* date"),
        ("name,fuel\nHall Effect,46024", "Row 2, column fuel: .* date"),
        ("name,thrust\nDumbo,1\nHall Effect,99", "Row 3, column thrust: .* 0 to 20"),
        ("name,mass\nHall Effect,", "Row 2, column mass: it is empty"),
        ("name,letter\nHall Effect,S", "Row 2, column letter: .* other side"),
        ("name,size\nHall Effect,3", "Row 2, column size: thrusters have no such"),
        ("name,mass\nHal Effect,3", "Row 2, column name: nothing is called"),
        ("name,mass\nDumbo,3\nDumbo,4", "Row 3: Dumbo is also in row 2"),
        ("name,fuel\nDumbo,0,5", "Row 2: it has more cells"),
        ("name,mass,fuel\nDumbo,3", "Row 2: it has only 2"),
        ("id,hydration\nceres,9", "Row 2, column hydration"),
        ("id,square\nceres,1111", "cannot be changed"),
        ("card,side,name\ndumbo,white,Hall Effect", "Row 2, column name"),
        ("name,effects\nDumbo,teleport", "Row 2, column effects"),
    ],
)
def test_a_problem_is_named_by_row_and_column(text, problem):
    (found,) = read(text).problems
    assert re.search(problem, found)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no header"),
        (b"PK\x03\x04\xff", "UTF-8"),
        (b"name,mass,mass\n", "twice"),
        (b"name,mass,thrusst\n", "Call it thrust"),
        (b"side,mass\n", "tell the rows apart"),
        pytest.param(b"x" * 1_000_001, "limit", id="large"),
    ],
)
def test_an_unusable_file_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_upload(data, SHIPPED)


def test_text_stays_text_in_a_spreadsheet_and_the_basis_credits_the_server():
    change = Correction("cards/thrusters.csv", "dumbo white", "Dumbo", "name", "Dumbo", "=cmd()")
    sheets = corrected(SHIPPED, [change], "this server")
    data = download(sheets, change.sheet)
    assert b",'=cmd()," in data
    assert b",1/2," not in data
    assert read_upload(data, SHIPPED).corrections == [change]
    assert Cards.of(sheets)["dumbo"].front.basis.endswith("; this server: name")
