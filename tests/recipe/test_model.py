"""The built-in model and the trainer, on model-labelled samples that the recipe never reads."""

import re
import subprocess
import tarfile
from pathlib import Path

import pytest

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.txt"))
ARCHIVE = Path(__file__).parents[2] / "core/model/default.tar.xz"


def hmmseg(*arguments, text=None):
    command = ["hmmseg", *map(str, arguments)]
    return subprocess.check_output(command, input=text, encoding="utf-8")


def f1(gold, *arguments):
    return float(re.search(r"^F1 +(\S+)", hmmseg("eval", *arguments, gold), re.MULTILINE)[1])


def train(model, *arguments):
    hmmseg("train", "--no-builtin-lexicon", "--output", model, *arguments, *SAMPLES)
    return model


def test_the_built_in_model_is_small():
    with tarfile.open(ARCHIVE) as archive:
        assert archive.getmember("default.hmmseg").size <= 8_000_000


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_the_built_in_model_cuts_each_kind_of_text(sample):
    assert f1(sample) >= 92


@pytest.mark.parametrize(
    "words",
    [
        "工程 将 在 3月 中旬 完工",
        "这 台 A380 的 票价 涨 了 3.14 倍",
        "结婚 的 和 尚未 结婚 的",
        "研究 生命 的 起源",
        "沈清秋 对 洛冰河 说道",
        "泽连斯基 与 马克龙 在 巴黎 举行 会谈",
    ],
)
def test_the_built_in_model_cuts_numbers_overlaps_and_names(words):
    assert hmmseg("segment", text=words.replace(" ", "")).strip() == words


def test_fewer_pairs_make_a_smaller_model_that_still_fits(tmp_path):
    whole = train(tmp_path / "whole")
    pruned = train(tmp_path / "pruned", "--max-pairs", 10)
    assert pruned.stat().st_size < whole.stat().st_size
    assert f1(SAMPLES[0], "--model", pruned) >= 90


def test_a_dev_corpus_never_brings_back_an_unpruned_epoch(tmp_path):
    arguments = "--no-corpus-lexicon", "--max-pairs", 0, "--epochs", 30
    plain = train(tmp_path / "plain", *arguments)
    chosen = train(tmp_path / "chosen", *arguments, "--dev", SAMPLES[0])
    assert chosen.stat().st_size == plain.stat().st_size


def test_the_corpus_can_be_kept_out_of_the_lexicon(tmp_path):
    def unknown_words(model):
        report = hmmseg("eval", "--model", model, SAMPLES[0])
        return int(re.search(r"of (\d+) unknown", report)[1])

    listing = train(tmp_path / "listing")
    assert unknown_words(train(tmp_path / "bare", "--no-corpus-lexicon")) > unknown_words(listing)
