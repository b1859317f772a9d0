from core.support.spreadsheet import render_csv


def test_no_cell_runs_as_a_formula():
    assert render_csv([["=1+1", " @a", -3, "b"]]) == "'=1+1,' @a,-3,b\r\n"
