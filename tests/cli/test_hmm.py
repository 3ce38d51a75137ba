"""hmmseg hmm, against known values and against hmmlearn."""

import json
import math

import numpy as np
import pytest
from hmm_support import ROOT, error, output, run, write
from hmmlearn.hmm import CategoricalHMM
from pytest import approx

WEATHER = ROOT / "examples" / "weather.json"
SEEN = ["Umbrella", "NoUmbrella", "Umbrella", "NoUmbrella"]


def hmm(*arguments, stdin=""):
    return json.loads(output("hmm", *arguments, stdin=stdin))


def changed_weather(folder, **changes):
    return write(folder / "m.json", json.dumps(json.loads(WEATHER.read_text()) | changes))


def test_umbrellas():
    for question in "forward", "backward", "posterior":
        answer = hmm(question, "--model", WEATHER, *SEEN)
        assert answer["log_likelihood"] == approx(math.log(0.0467672), rel=1e-12)
    assert hmm("forward", "--model", WEATHER, *SEEN)["alpha"][0] == [0.12, 0.28]
    assert hmm("backward", "--model", WEATHER, *SEEN)["beta"][0] == [0.13334, 0.10988]
    best = hmm("viterbi", "--model", WEATHER, *SEEN)
    assert best["path"] == ["Rainy", "Sunny", "Sunny", "Sunny"]
    assert best["log_probability"] == approx(math.log(0.00702464), rel=1e-12)


def test_a_file_gives_a_line_for_each_sequence(tmp_path):
    saved = write(tmp_path / "s.txt", "\ufeffUmbrella\u3000Umbrella\r\n\r\n\tNoUmbrella \r\n")
    lines = output("hmm", "viterbi", "--model", WEATHER, "--input", saved).splitlines()
    assert [json.loads(line)["path"] for line in lines] == [["Rainy", "Rainy"], ["Sunny"]]


def test_unknown_symbols_are_errors_or_missing():
    ask = ["forward", "--model", WEATHER]
    assert 'unknown symbol "Hat" at position 2' in error("hmm", *ask, "Umbrella", "Hat")
    assert ":2: unknown symbol" in error("hmm", *ask, "--input", "-", stdin="Umbrella\nHat")
    assert hmm(*ask, "--unknown-as-missing", "Umbrella", "Hat")["likelihood"] == 0.4
    assert "no sequence" in error("hmm", *ask)


def test_impossible_sequences_and_states(tmp_path):
    model = changed_weather(tmp_path, start=[1, 0], emission=[[1, 0], [0, 1]])
    for question in "forward", "backward", "posterior", "viterbi":
        assert "impossible" in error("hmm", question, "--model", model, "Umbrella")
    assert hmm("forward", "--model", model, "NoUmbrella")["log_alpha"] == [[0, None]]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"start": [0.5, 0.4]}, "start must sum to 1, but sums to 0.9"),
        ({"emission": [[1, 0], [0.5, 0.6]]}, "emission row 2 (Rainy) must sum to 1"),
        ({"transition": [[1.5, -0.5], [0, 1]]}, "transition row 1 (Sunny) holds 1.5"),
        ({"transition": [[1, 0]]}, "transition needs 2 rows"),
        ({"transition": [[1], [0, 0, 1]]}, "transition row 1 needs 2 numbers"),
        ({"start": ["1", 0]}, "each item of start must be a number"),
        ({"states": ["a", "a"]}, 'the state "a" is listed twice'),
    ],
)
def test_bad_models(tmp_path, changes, message):
    model = changed_weather(tmp_path, **changes)
    assert f"{model}: {message}" in error("hmm", "forward", "--model", model, "Umbrella")


def test_a_million_observations():
    drawn = output("hmm", "sample", "--model", WEATHER, "--length", 1_000_000)
    answer = hmm("forward", "--model", WEATHER, "--no-table", "--input", "-", stdin=drawn)
    assert -700_000 < answer["log_likelihood"] < -660_000


def test_sampling_repeats_and_counting_recovers_the_model():
    draw = ["hmm", "sample", "--model", WEATHER, "--length", 20, "--count", 5000, "--labelled"]
    drawn = output(*draw)
    assert drawn == output(*draw)
    assert drawn != output(*draw, "--seed", 2)
    fitted = hmm("fit", "--labelled", "--model", WEATHER, "-", stdin=drawn)
    truth = json.loads(WEATHER.read_text())
    for table in "start", "transition", "emission":
        assert np.array(fitted[table]) == approx(np.array(truth[table]), abs=0.02)


def test_chains(tmp_path):
    chain = tmp_path / "chain.json"
    output("hmm", "fit", "--chain", "--prior", 1, "--output", chain, "-", stdin="a a b\na b a")
    assert hmm("score", "--model", chain, "a", "b")["likelihood"] == approx(3 / 4 * 3 / 5)
    assert "plain Markov chain" in error("hmm", "viterbi", "--model", chain, "a")


def test_fit_from_nothing(tmp_path):
    data = write(tmp_path / "d.txt", "a b a b a b\na b a b\n")
    result = run("hmm", "fit", "--states", 2, data)
    assert result.stderr.endswith("(converged)\n")
    emission = np.array(sorted(json.loads(result.stdout)["emission"]))
    assert emission == approx(np.array([[0, 1], [1, 0]]), abs=1e-6)
    assert "say what to fit" in error("hmm", "fit", data)
    assert "it is also an input" in error("hmm", "fit", "--states", 2, "--output", data, data)
    assert "whole number" in error("hmm", "fit", "--states", 2, "--iterations=-1", data)


@pytest.mark.parametrize("states", [2, 3, 4, 13, 64])
def test_against_hmmlearn(tmp_path, states):
    random = np.random.default_rng(states)
    peer = CategoricalHMM(states, n_features=9, n_iter=4, tol=-1, init_params="")
    peer.startprob_ = random.dirichlet(np.ones(states))
    peer.transmat_ = random.dirichlet(np.ones(states), states)
    peer.emissionprob_ = random.dirichlet(np.ones(9), states)
    tables = {"start": "startprob_", "transition": "transmat_", "emission": "emissionprob_"}
    content = {key: getattr(peer, name).tolist() for key, name in tables.items()}
    content |= {"states": list(range(states)), "symbols": list(range(9))}
    model = write(tmp_path / "m.json", json.dumps(content))
    seen = random.integers(0, 9, 600)

    likelihood, posteriors = peer.score_samples(seen[:, None])
    answer = hmm("posterior", "--model", model, *seen)
    assert answer["log_likelihood"] == approx(likelihood, rel=1e-12)
    np.testing.assert_allclose(answer["posterior"], posteriors, atol=1e-9)
    best = hmm("viterbi", "--model", model, *seen)
    assert best["log_probability"] == approx(peer.decode(seen[:, None])[0], rel=1e-12)

    peer.fit(seen[:, None], [200] * 3)
    lines = "\n".join(" ".join(map(str, row)) for row in seen.reshape(3, 200))
    fitted = hmm("fit", "--model", model, "--iterations", 4, "--tolerance", 0, "-", stdin=lines)
    for key, name in tables.items():
        np.testing.assert_allclose(fitted[key], getattr(peer, name), atol=1e-9)
