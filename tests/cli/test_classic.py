"""The classic model: counting, going on, its two formats, Baum-Welch and jieba's tables."""

import itertools
import json
import math
import random
from pathlib import Path

import pytest
from hmm_support import ROOT, error, output, run, write
from jieba import finalseg
from pytest import approx

FILMS = ROOT / "examples" / "films.txt"
TEXT = "我很喜欢看电影"


def count(model, *arguments):
    output("train", "--algorithm", "counts", "--output", model, *arguments)
    return model


def explain(model, text):
    return json.loads(output("explain", "--model", model, "--format", "json", text))


def cut(model, text):
    return output("segment", "--model", model, stdin=text + "\n").rstrip("\n")


def without_zeros(row):
    return {key: value for key, value in row.items() if value}


@pytest.fixture
def films(tmp_path):
    return count(tmp_path / "films.json", FILMS)


def test_counts(films):
    counts = json.loads(films.read_text())
    assert without_zeros(counts["init_vec"]) == {"B": 1, "S": 2}
    assert {tag: without_zeros(row) for tag, row in counts["trans_mat"].items()} == {
        "B": {"M": 2, "E": 5},
        "M": {"M": 1, "E": 2},
        "E": {"B": 1, "S": 6},
        "S": {"B": 5, "S": 1},
    }
    assert counts["emit_mat"]["B"]["喜"] == 3
    assert counts["emit_mat"]["S"]["！"] == 2
    assert counts["state_count"] == {"B": 7, "M": 3, "E": 7, "S": 9}


@pytest.mark.parametrize("name", ["films.json", "films.bin"])
@pytest.mark.parametrize("smoothing", [0, 0.1, 1])
def test_best_path(tmp_path, name, smoothing):
    model = count(tmp_path / name, "--smoothing", smoothing, FILMS)
    assert model.read_bytes().startswith(b"{") == name.endswith(".json")
    assert cut(model, TEXT) == "我 很 喜欢 看 电影"
    why = explain(model, TEXT)
    assert why["path"] == "SSBESBE"
    if smoothing == 0:
        assert why["score"] == approx(math.log(2500 / 5403265623), rel=1e-12)


def test_best_path_beats_every_other_path(films):
    counts = json.loads(films.read_text())
    symbols = len({character for row in counts["emit_mat"].values() for character in row}) + 1

    def probability(words):
        result, row = 1, counts["init_vec"]
        for word in words:
            tags = "S" if len(word) == 1 else "B" + "M" * (len(word) - 2) + "E"
            for character, tag in zip(word, tags, strict=True):
                result *= (row[tag] + 0.1) / (sum(row.values()) + 0.2)
                result *= counts["emit_mat"][tag].get(character, 0) + 0.1
                result /= counts["state_count"][tag] + 0.1 * symbols
                row = counts["trans_mat"][tag]
        return result

    def all_cuts(text):
        for gaps in itertools.product(["", " "], repeat=len(text)):
            yield "".join(map("".join, zip(gaps, text, strict=True))).split()

    draw = random.Random(1)
    for length in range(1, 9):
        text = "".join(draw.choices("我喜欢看热辣剧片电影好猫狗", k=length))
        best = max(map(probability, all_cuts(text)))
        assert explain(films, text)["score"] == approx(math.log(best))
        assert probability(cut(films, text).split()) == approx(best)


@pytest.mark.parametrize("text", ["喜", "我喜", "热辣", "猫", "猫狗喜"])
def test_a_text_ends_a_word_even_if_it_cannot_happen(tmp_path, text):
    model = count(tmp_path / "m", "--smoothing", 0, FILMS)
    assert explain(model, text)["path"][-1] in "ES"
    assert cut(model, text).replace(" ", "") == text


@pytest.mark.parametrize("name", ["m.json", "m.bin"])
def test_going_on_equals_training_on_both(tmp_path, name):
    more = write(tmp_path / "more.txt", '"/w 𠮷野家/nt \\/w 有/v 3/m 家/q ，/w OK/x\n')
    model = count(tmp_path / name, "--smoothing", 0.5, FILMS)
    count(model, "--from", model, more)
    both = count(tmp_path / f"both-{name}", "--smoothing", 0.5, FILMS, more)
    assert model.read_bytes() == both.read_bytes()


def test_decomposed_accents_count_alike(tmp_path):
    composed = count(tmp_path / "a", write(tmp_path / "a.txt", "我 喝 Caf\u00e9\n"))
    decomposed = count(tmp_path / "b", write(tmp_path / "b.txt", "我 喝 Cafe\u0301\n"))
    assert composed.read_bytes() == decomposed.read_bytes()


def test_both_formats_have_one_fingerprint(films, tmp_path):
    saved = write(tmp_path / "saved.json", "\ufeff" + films.read_text().replace("\n", "\r\n"))
    models = films, saved, count(tmp_path / "films.bin", FILMS)
    assert len({output("model", "info", model) for model in models}) == 1


def test_user_words_and_latin_words_stay_whole(films, tmp_path):
    words = write(tmp_path / "words.txt", "看电影\n")
    found = output("segment", "--model", films, "--dict", words, stdin="我喜欢看电影 iPhone15。\n")
    assert found == "我 喜欢 看电影 iPhone15 。\n"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"init_vec": {"M": 1}}, "starts with B or S"),
        ({"init_vec": {"X": 1}}, "the states are B, M, E and S"),
        ({"trans_mat": {"B": {"S": 1}}}, "S after B"),
        ({"emit_mat": {"B": {"喜欢": 1}}}, "not one character"),
        ({"emit_mat": {"B": {"喜": -1}}}, "emit_mat holds -1"),
        ({"state_count": {"B": 1}}, "state_count has 1 for B"),
        ({"format": 2}, "newer hmmseg"),
    ],
)
def test_bad_json_is_named(films, change, message):
    write(films, json.dumps(json.loads(films.read_text()) | change))
    found = error("model", "info", films)
    assert message in found
    assert "films.json" in found


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["counts", "--smoothing", "-1"], "smoothing must be from 0"),
        (["counts", "--epochs", "2"], "smoothing"),
        (["counts", "--from", "builtin"], "only the perceptron"),
        (["baum-welch"], "needs one to go on from"),
        (["crf"], "baum-welch"),
    ],
)
def test_a_refused_run_leaves_the_output_alone(films, arguments, message):
    before = films.read_bytes()
    assert message in error("train", "--output", films, "--algorithm", *arguments, FILMS)
    assert films.read_bytes() == before


def test_baum_welch_adds_the_expected_counts(films, tmp_path):
    raw = write(tmp_path / "raw.txt", "我喜欢猫咪\n猫咪很好看\n" * 10)
    adapted = tmp_path / "adapted.json"
    arguments = "--algorithm", "baum-welch", "--from", films, "--epochs", 4, "--output", adapted
    log = run("train", *arguments, raw).stderr
    losses = [float(line.split()[-1]) for line in log.splitlines() if "loss" in line]
    assert len(losses) == 4
    assert losses[-1] < losses[1] < losses[0]
    counts = json.loads(adapted.read_text())
    assert sum(counts["init_vec"].values()) == approx(3 + 20)
    assert sum(counts["state_count"].values()) == approx(26 + 100)
    assert counts["state_count"]["B"] == approx(counts["state_count"]["E"])
    assert cut(adapted, "我看猫咪") == "我 看 猫咪"


def cppjieba_file(path):
    """jieba's tables in cppjieba's layout."""
    rows = [finalseg.start_P, *(finalseg.trans_P[tag] for tag in "BEMS")]
    lines = [" ".join(repr(row.get(tag, -3.14e100)) for tag in "BEMS") for row in rows]
    for tag in "BEMS":
        lines += [f"#{tag}", ",".join(f"{c}:{p!r}" for c, p in finalseg.emit_P[tag].items())]
    return write(path, "#prob_start\n" + "\n".join(lines) + "\n")


def test_imported_tables_cut_as_jieba_does(tmp_path):
    model, same = tmp_path / "jieba.bin", tmp_path / "cppjieba.json"
    output("model", "import", "--output", model, Path(finalseg.__file__).parent)
    output("model", "import", "--output", same, cppjieba_file(tmp_path / "hmm_model.utf8"))
    assert output("model", "info", model) == output("model", "info", same)

    characters = sorted(set.intersection(*(set(row) for row in finalseg.emit_P.values())))
    draw = random.Random(1)
    runs = ["".join(draw.choices(characters, k=draw.randint(1, 30))) for _ in range(1000)]
    runs += ["小明硕士毕业于中国科学院计算所", "他来到了网易杭研大厦"]
    expected = [" ".join(finalseg.cut(text)) for text in runs]
    assert cut(model, "\n".join(runs)).split("\n") == expected


def test_import_names_what_is_wrong(tmp_path):
    assert "prob_start.py" in error("model", "import", "--output", tmp_path / "m", tmp_path)
    assert "films.txt:1" in error("model", "import", "--output", tmp_path / "m", FILMS)
