"""Runs the examples in the manual. After a statement, each `-->` line is a row that it gives."""

import re
import sqlite3

import pytest
from sqlite_support import BUILD, ROOT


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)


@pytest.mark.parametrize("page", ["sqlite.md", "pinyin.md"])
def test_sql(db, page):
    script = "".join(blocks(page, "sql"))
    examples = re.findall(r"(?s)(.*?;)\n((?:--> [^\n]*\n)*)", script)
    assert any(shown for _, shown in examples)
    for statement, shown in examples:
        try:
            rows = ["|".join(map(str, row)) for row in db.execute(statement) if row != (None,)]
        except sqlite3.Error as error:
            assert " ".join(re.findall("--> (.*)", shown)) == f"Error: {error}", statement
        else:
            assert rows == re.findall("--> (.*)", shown), statement


def test_python(tmp_path, monkeypatch, capsys):
    (tmp_path / "build").symlink_to(BUILD)
    monkeypatch.chdir(tmp_path)
    (program,) = blocks("sqlite.md", "python")
    exec(program, {})
    assert capsys.readouterr().out.splitlines() == re.findall("  # (.*)", program)
