"""The examples of docs/python.md, run in order as one program."""

import re
from pathlib import Path

import hmmseg

MANUAL = Path(__file__).parents[3] / "docs" / "python.md"


def test_the_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("corpus.txt").write_text("我 喜欢 音乐\n" * 20, encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec("\n".join(blocks), names)
    assert "云杉智库 0 4" in capsys.readouterr().out
    assert hmmseg.cut("我喜欢音乐", model=hmmseg.Model("my.model")) == ["我", "喜欢", "音乐"]
    names["db"].execute("INSERT INTO notes VALUES ('周末音乐会')")
    assert names["db"].execute("SELECT count(*) FROM notes('音乐')").fetchone() == (1,)
