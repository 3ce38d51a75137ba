"""Runs the command, for the tests of HMMs, training and explanations."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = Path(os.environ.get("HMMSEG_BUILD", ROOT / "build")) / "bin" / "hmmseg"


def run(*arguments, stdin=""):
    return subprocess.run(
        [COMMAND, *map(str, arguments)], input=stdin, capture_output=True, encoding="utf-8"
    )


def output(*arguments, stdin=""):
    result = run(*arguments, stdin=stdin)
    assert result.returncode == 0, result.stderr
    return result.stdout


def error(*arguments, stdin=""):
    result = run(*arguments, stdin=stdin)
    assert result.returncode > 0, result.stdout
    return result.stderr


def write(path, text):
    path.write_bytes(text.encode())
    return path
