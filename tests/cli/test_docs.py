"""The `console` examples of the docs give the output that they show."""

import os
import re
import subprocess

import pytest
from hmm_support import COMMAND, ROOT

PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]


def examples(page):
    blocks = re.findall(r"^```console\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.M)


@pytest.mark.parametrize("page", filter(examples, PAGES), ids=lambda page: page.name)
def test_examples(page, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "build").symlink_to(COMMAND.parents[1])
    environment = os.environ | {"PATH": f"{COMMAND.parent}:{os.environ['PATH']}"}
    commands = examples(page)
    script = "".join(f"{command}\nprintf '\\0'\n" for command, _ in commands)
    outputs = subprocess.check_output(
        ["bash", "-ec", script], cwd=tmp_path, env=environment, encoding="utf-8"
    )
    for (_, shown), printed in zip(commands, outputs.split("\0")):
        # A page may wrap a long line, and leave parts out.
        pattern = re.escape(" ".join(shown.split())).replace(r"\.\.\.", ".*")
        assert re.fullmatch(pattern, " ".join(printed.split())), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
