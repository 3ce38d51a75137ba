"""hmmseg train with the perceptron. The corpus has words that the built-in model lacks."""

import pytest
from hmm_support import error, output, run, write

SENTENCES = ["我 喜欢看 电 影 。", "他 喜欢看 电 视 。", "你 也 喜欢看 电 影 吗 ？"] * 10


def train(model, *arguments):
    output("train", "--output", model, *arguments)
    return model


@pytest.fixture
def corpus(tmp_path):
    return write(tmp_path / "corpus.txt", "\n".join(SENTENCES))


def test_it_adapts_the_built_in_model(tmp_path, corpus):
    model = train(tmp_path / "m", "--from", "builtin", corpus)
    found = output("segment", "--model", model, stdin="他喜欢看电影\n经济发展\n")
    assert found == "他 喜欢看 电 影\n经济 发展\n"


def test_a_seed_and_the_words_decide_the_model(tmp_path, corpus):
    def bytes_of(*arguments):
        return train(tmp_path / "m", "--no-builtin-lexicon", *arguments).read_bytes()

    sentences = [sentence.split() for sentence in SENTENCES]
    tagged = "\r\n".join("  ".join(f"{word}/n" for word in words) for words in sentences)
    conllu = "\n".join(
        "".join(f"{i}\t{word}" + "\t_" * 8 + "\n" for i, word in enumerate(words, 1))
        for words in sentences
    )
    plain = bytes_of(corpus)
    assert bytes_of(write(tmp_path / "tagged.txt", "\ufeff" + tagged)) == plain
    assert bytes_of(write(tmp_path / "c.conllu", conllu)) == plain
    assert bytes_of("--seed", 2, corpus) != plain


def test_progress_shows_the_dev_score(tmp_path, corpus):
    arguments = "--no-builtin-lexicon", "--epochs", 3, "--dev", corpus, "--output", tmp_path / "m"
    lines = run("train", *arguments, corpus).stderr.splitlines()
    assert [line[:9] for line in lines[:3]] == ["epoch 1/3", "epoch 2/3", "epoch 3/3"]
    assert lines[2].endswith("dev F1 100.00")


def test_the_output_is_never_an_input(corpus):
    assert "also an input" in error("train", "--output", corpus, corpus)
