import math
import pickle

import hmmseg
import pytest

CORPUS = ["春天 来 了", "秋天 走 了", "我们 喜欢 春天"]


def test_a_dictionary_gives_a_new_model(tmp_path):
    path = tmp_path / "词典.txt"
    path.write_bytes("\ufeff云杉智库 10 nt\r\n".encode())
    base = hmmseg.Model()
    model = base.with_dictionary_file(path)
    assert hmmseg.cut("欢迎云杉智库", model=model) == ["欢迎", "云杉智库"]
    assert model.fingerprint == base.with_words(["云杉智库 10 nt"]).fingerprint
    assert model.fingerprint != base.fingerprint == hmmseg.Model().fingerprint


def test_bad_files_raise_python_errors(tmp_path):
    path = tmp_path / "gbk.txt"
    with pytest.raises(FileNotFoundError, match="gbk.txt"):
        hmmseg.Model(path)
    path.write_bytes("ok\n中文\n".encode("gbk"))
    with pytest.raises(hmmseg.FormatError, match="gbk.txt:2"):
        hmmseg.Model().with_dictionary_file(path)
    with pytest.raises(hmmseg.FormatError):
        hmmseg.Model.from_bytes(b"no model")
    with pytest.raises(OSError, match="missing"):
        hmmseg.Model().save(tmp_path / "missing/model")


def test_a_trained_model_is_saved_and_read_back(tmp_path):
    gold = tmp_path / "corpus.txt"
    gold.write_text("\n".join(CORPUS), encoding="utf-8")
    trainer = hmmseg.Trainer("counts")
    trainer.add_file(gold)
    trainer.add_sentence(["我们", "来", "了"])
    model = trainer.run()
    path = tmp_path / "seasons.model"
    model.save(path)
    for copy in hmmseg.Model(path), hmmseg.Model.from_bytes(bytearray(path.read_bytes())):
        assert copy.fingerprint == model.fingerprint
        score = copy.evaluate_file(gold)
        assert (score.gold_words, score.f1) == (9, 1)

    adapter = hmmseg.Trainer("baum-welch", base=model)
    adapter.add("我们喜欢秋天")
    assert adapter.run().fingerprint != model.fingerprint


def test_a_pickled_tokenizer_keeps_its_model_words_and_options(tmp_path):
    trainer = hmmseg.Trainer("counts")
    trainer.add(CORPUS)
    path = tmp_path / "words.txt"
    for base in hmmseg.Model(), trainer.run():
        path.write_text("云杉智库", encoding="utf-8")
        model = base.with_dictionary_file(path).with_words(["莓果派对"])
        path.unlink()
        tokenizer = hmmseg.Tokenizer("query", model=model, stop_words=["的"])
        copy = pickle.loads(pickle.dumps(tokenizer))
        assert copy.fingerprint == tokenizer.fingerprint
        assert copy.cut("云杉智库 的 莓果派对") == ["云杉智库", "莓果派对"]


def test_progress_sees_each_epoch_and_its_exception_stops_the_run():
    trainer = hmmseg.Trainer(epochs=3, builtin_lexicon=False)
    trainer.add(["春天", "秋天"], "dictionary")
    trainer.add(CORPUS * 20)
    trainer.add(CORPUS, "dev")
    with pytest.raises(RuntimeError, match="busy"):
        trainer.run(lambda progress: trainer.add(CORPUS))
    with pytest.raises(ValueError, match="corpus, dev, dictionary"):
        trainer.add(CORPUS, "test")

    seen = []
    assert trainer.run(seen.append).evaluate(CORPUS).f1 == 1
    assert [step.epoch for step in seen if not math.isnan(step.dev_f1)] == [1, 2, 3]
