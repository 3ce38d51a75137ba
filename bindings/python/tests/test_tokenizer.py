import doctest
import importlib.metadata
import importlib.resources
import inspect
import pickle
import random
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import hmmseg
import pytest


def test_the_package_is_typed_and_has_the_version_of_its_library():
    assert importlib.metadata.version("hmmseg") == hmmseg.__version__
    assert (importlib.resources.files("hmmseg") / "py.typed").is_file()
    assert tuple(doctest.testmod(hmmseg)) == (0, 2)


@pytest.mark.parametrize("alphabet", ["ab1,", "aéÿ½!", "中文的了㍿㈱ﬃ，a", "中文𠮷😀。a"])
def test_offsets_index_each_width_of_str(alphabet):
    rng = random.Random(alphabet)
    texts = ["".join(rng.choices(alphabet + " ", k=rng.randrange(1500))) for _ in range(30)]
    tokenizer = hmmseg.Tokenizer("chars")
    assert tokenizer.cut_batch(iter(texts)) == [hmmseg.cut(text) for text in texts]
    for text in texts:
        assert "".join(hmmseg.cut(text)) == text.replace(" ", "")
        for term, start, end in tokenizer.tokenize(text):
            assert term in tokenizer.fold(text[start:end])
            assert " " not in text[start:end]


def test_many_short_words_are_never_mistaken_for_each_other():
    letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    pairs = [a + b for a in letters for b in letters]
    words = [*letters, *pairs, *(pair + c for pair in pairs for c in letters)]
    assert hmmseg.cut(" ".join(words * 2)) == words * 2


def test_lone_surrogates_and_nul_separate():
    tokens = hmmseg.tokenize("音乐\udc80Go\0春天\ud800")
    assert [tuple(token) for token in tokens] == [("音乐", 0, 2), ("go", 3, 5), ("春天", 6, 8)]


def test_cut_follows_the_options_but_not_the_mode():
    assert hmmseg.Tokenizer("index").cut("Hi，音乐") == ["Hi", "，", "音乐"]
    assert hmmseg.cut("Hi，音乐", keep_punctuation=False, stop_words={"hi", "的"}) == ["音乐"]
    assert hmmseg.Tokenizer(stop_words=None).fingerprint == hmmseg.Tokenizer().fingerprint


def test_a_token_is_a_value():
    token = hmmseg.tokenize("喜欢音乐", "query")[-2]
    assert repr(token) == (
        "Token(term='音乐', start=2, end=4, position=2, position_length=2, "
        "type='<IDEOGRAPHIC>', stacked=True)"
    )
    assert {token, pickle.loads(pickle.dumps(token))} == {token}
    assert token != hmmseg.tokenize("喜欢音乐")[-1]
    with pytest.raises(AttributeError):
        token.start = 0


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: hmmseg.cut("中".encode()), TypeError, "must be str, not bytes"),
        (lambda: hmmseg.cut("中", model="my.model"), TypeError, "hmmseg.Model"),
        (lambda: hmmseg.tokenize("中", mode="search"), ValueError, "index"),
        (lambda: hmmseg.Tokenizer(mood="calm"), ValueError, "stop_words"),
        (lambda: hmmseg.Tokenizer(stop_words="a\0b"), ValueError, "null"),
        (lambda: hmmseg.Tokenizer().cut_batch("中文"), TypeError, "list of texts"),
        (lambda: hmmseg.Tokenizer().cut_batch(["中", None]), TypeError, "NoneType"),
    ],
)
def test_mistakes_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_threads_share_a_tokenizer():
    texts = [f"第{n}章，我们喜欢音乐。" * (200 + n) for n in range(40)]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(hmmseg.cut, texts)) == [hmmseg.cut(text) for text in texts]


def test_a_long_text_releases_the_gil():
    text = "我们喜欢音乐。" * 100_000
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # So that no thread is ever made to give way.
    try:
        other.start()
        go.set()
        assert any(hmmseg.cut(text) and ran for _ in range(200))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_no_object_leaks():
    def work():
        for _ in range(2000):
            tokenizer = hmmseg.Tokenizer("index")
            hash(tokenizer.tokenize_batch(["中华人民共和国 tokens𠮷"])[0][0])
            tokenizer.cut("longer words")

    work()
    tracemalloc.start()
    work()
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 20_000


@pytest.mark.parametrize("function", [hmmseg.cut, hmmseg.tokenize])
def test_the_plain_functions_act_like_python_ones(function):
    assert function("喜欢音乐。") == function(text="喜欢音乐。")
    assert len(function("喜欢音乐", stop_words=["音乐"])) == 1
    assert pickle.loads(pickle.dumps(function)) is function
    assert "model" in inspect.signature(function).parameters
    assert "of a text" in function.__doc__
    with pytest.raises(TypeError, match="text"):
        function()
