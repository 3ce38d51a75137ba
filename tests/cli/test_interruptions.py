"""A closed pipe, a full disk and Ctrl-C end the command cleanly, and leave no half-written file."""

import resource
import signal
import subprocess

import pytest
from hmm_support import COMMAND, ROOT, write

FILMS = ROOT / "examples" / "films.txt"
WEATHER = ROOT / "examples" / "weather.json"


def start(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen([COMMAND, *map(str, arguments)], **options)


@pytest.fixture(params=["segment", "threads", "sample"])
def talkative(request, tmp_path):
    """Arguments with which the command writes far more than a pipe holds."""
    text = write(tmp_path / "text.txt", "我喜欢看电影。\n" * 100_000)
    return {
        "segment": ["segment", text],
        "threads": ["segment", "--threads", 3, text],
        "sample": ["hmm", "sample", "--model", WEATHER, "--length", 10, "--count", 10**9],
    }[request.param]


@pytest.mark.parametrize("ignored", [False, True])
def test_a_closed_pipe_ends_it(talkative, ignored):
    # Python ignores SIGPIPE, and passes that on unless it is told to restore it.
    process = start(*talkative, restore_signals=not ignored)
    process.stdout.read(10)
    process.stdout.close()
    assert process.wait(timeout=30) == (1 if ignored else -signal.SIGPIPE)
    assert (b"cannot write" in process.stderr.read()) == ignored


def test_output_to_a_full_disk_is_an_error(talkative):
    with open("/dev/full", "wb") as full:
        process = start(*talkative, stdout=full)
    assert process.wait(timeout=30) == 1
    assert b"No space left" in process.stderr.read()


@pytest.mark.parametrize(
    "arguments", [["train", "--algorithm", "counts"], ["hmm", "fit", "--chain"]]
)
def test_a_model_that_does_not_fit_leaves_the_old_one(tmp_path, arguments):
    model = write(tmp_path / "model", "old")

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    process = start(*arguments, "--output", model, FILMS, preexec_fn=limit_files)
    assert process.wait(timeout=30) == 1
    assert f"cannot write {model}" in process.stderr.read().decode()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_during_training_leaves_the_old_model(tmp_path, sent):
    corpus = write(tmp_path / "corpus.txt", FILMS.read_text() * 1000)
    model = write(tmp_path / "model", "old")
    process = start(
        *["train", "--no-builtin-lexicon", "--epochs", 10000, "--output", model, corpus],
        preexec_fn=lambda: signal.signal(sent, signal.SIG_DFL),
    )
    assert process.stderr.readline().startswith(b"epoch 1/")
    process.send_signal(sent)
    assert process.wait(timeout=30) == -sent
    assert sorted(tmp_path.iterdir()) == [corpus, model]
    assert model.read_text() == "old"
