"""examples/quickstart.sh, and through it the folder search."""

import os
import subprocess

from sqlite_support import ROOT


def quickstart(*arguments, cwd=ROOT):
    command = [ROOT / "examples/quickstart.sh", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")


def test_the_samples_are_cut_and_the_true_word_ranks_first():
    result = quickstart()
    assert result.returncode == 0, result.stderr
    assert "产品 和 服务" in result.stdout
    assert "1. kyoto.txt" in result.stdout
    assert "两套[和服]" in result.stdout
    assert "3. company.txt" in result.stdout


def test_a_folder_as_people_keep_it(tmp_path):
    folder = tmp_path / "我的 笔记's"
    (folder / "old").mkdir(parents=True)
    (folder / "old/a b.md").write_bytes("\ufeff标题\r\n\r\n今天\x1b学习数据库\r\n".encode())
    (folder / "gbk.txt").write_bytes("ok\n数据库".encode("gbk"))
    (folder / ".hidden").write_text("数据库", "utf-8")
    os.mkfifo(folder / "pipe")
    result = quickstart(folder.name, "-数据库'\"", cwd=tmp_path)
    assert result.stdout.endswith("1. old/a b.md\n   标题 今天 学习[数据库]\n")
    assert "gbk.txt:2: skipped" in result.stderr
    assert "1. gbk.txt" in quickstart(folder, "shujuku", "--encoding", "gbk").stdout


def test_an_ascii_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("PYTHONUTF8", "0")
    assert "两套[和服]" in quickstart(ROOT / "examples/samples", "和服").stdout


def test_a_missing_folder_is_named():
    result = quickstart("absent", "数据库")
    assert result.returncode == 2
    assert "absent: not a folder" in result.stderr
