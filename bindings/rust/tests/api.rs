use std::ops::ControlFlow;
use std::{fs, panic, thread};

use hmmseg::{Algorithm, ErrorKind, Input, Mode, Model, Result, Tokenizer, Trainer};

const CORPUS: &str = "春天 来 了\n秋天 走 了\n我们 喜欢 春天\n";

#[test]
fn the_crate_and_the_library_have_one_version() {
    assert_eq!(hmmseg::version(), env!("CARGO_PKG_VERSION"));
}

#[test]
fn cut_writes_each_character_once() -> Result<()> {
    for text in ["", "㍿和㈱，ﬃ……", "ＡＢＣ公司½杯👨‍👩‍👧！", "第⒈章e\u{301}"]
    {
        assert_eq!(hmmseg::cut(text)?.concat(), text);
    }
    Ok(())
}

#[test]
fn cut_follows_the_options_but_not_the_mode() -> Result<()> {
    let builder = Tokenizer::builder().mode(Mode::Index);
    assert_eq!(builder.build()?.cut("Hi，音乐")?, ["Hi", "，", "音乐"]);
    let builder = builder.option("keep_punctuation", false);
    let mut tokenizer = builder.option("stop_words", "hi").build()?;
    assert_eq!(tokenizer.cut("Hi，音乐")?, ["音乐"]);
    Ok(())
}

#[test]
fn empty_input_gives_empty_output() -> Result<()> {
    let mut tokenizer = Tokenizer::new()?;
    assert_eq!(tokenizer.tokenize("")?.len(), 0);
    assert_eq!(tokenizer.tokenize_batch([""; 0])?.len(), 0);
    assert_eq!(tokenizer.fold("")?, "");
    Ok(())
}

#[test]
fn threads_share_a_model_that_outlives_its_maker() -> Result<()> {
    let model = Model::builtin()?.with_words("云杉智库")?;
    let builder = Tokenizer::builder().model(&model);
    drop(model);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut tokenizer = builder.build().unwrap();
                for _ in 0..500 {
                    assert_eq!(tokenizer.cut("欢迎云杉智库").unwrap(), ["欢迎", "云杉智库"]);
                }
            });
        }
    });
    Ok(())
}

#[test]
fn errors_have_a_kind_and_name_their_cause() -> Result<()> {
    let error = Tokenizer::builder().option("mood", 1).build().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Argument);
    assert!(error.to_string().contains("stop_words"), "{error}");

    let error = Model::open("a\0b").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Argument);

    let error = Model::from_bytes(b"no model").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Format);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("词典.txt");
    fs::write(&path, b"fine\n\xd6\xd0\xce\xc4\n").unwrap();
    let error = Model::builtin()?.with_dictionary_file(&path).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Format);
    assert!(error.to_string().contains("词典.txt:2"), "{error}");
    Ok(())
}

#[test]
fn a_trained_model_is_saved_and_read_back() -> Result<()> {
    let folder = tempfile::tempdir().unwrap();
    let corpus = folder.path().join("corpus.txt");
    fs::write(&corpus, CORPUS).unwrap();
    let mut trainer = Trainer::new(Algorithm::Counts, None)?;
    trainer.add_file(Input::Corpus, &corpus)?;
    trainer.add_sentence("我们 来 了")?;
    let model = trainer.run()?;
    assert_ne!(model.fingerprint(), Model::builtin()?.fingerprint());

    let path = folder.path().join("seasons.model");
    model.save(&path)?;
    let bytes = fs::read(&path).unwrap();
    for copy in [Model::open(&path)?, Model::from_bytes(&bytes)?] {
        assert_eq!(copy.fingerprint(), model.fingerprint());
        let score = copy.evaluate_file(&corpus)?;
        assert_eq!((score.gold_words, score.f1), (9, 1.0));
    }

    let mut adapter = Trainer::new(Algorithm::BaumWelch, Some(&model))?;
    adapter.add(Input::Corpus, "我们喜欢秋天\n")?;
    assert_ne!(adapter.run()?.fingerprint(), model.fingerprint());
    Ok(())
}

#[test]
fn an_observer_sees_each_epoch_and_can_stop_or_panic() -> Result<()> {
    let mut trainer = Trainer::new(Algorithm::Perceptron, None)?;
    trainer.set("epochs", 3)?;
    trainer.set("builtin_lexicon", false)?;
    trainer.add(Input::Dictionary, "春天\n秋天\n")?;
    trainer.add(Input::Corpus, &CORPUS.repeat(20))?;
    trainer.add(Input::Dev, CORPUS)?;

    let error = trainer.run_with(|_| ControlFlow::Break(())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);

    let run = panic::AssertUnwindSafe(|| trainer.run_with(|_| panic!("stop")));
    let payload = panic::catch_unwind(run).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&"stop"));

    let mut ends = Vec::new();
    let model = trainer.run_with(|progress| {
        if !progress.dev_f1.is_nan() {
            ends.push((progress.epoch, progress.epochs, progress.done));
        }
        ControlFlow::Continue(())
    })?;
    assert_eq!(ends, [(1, 3, 1.0), (2, 3, 1.0), (3, 3, 1.0)]);
    assert_eq!(model.evaluate(CORPUS)?.f1, 1.0);
    Ok(())
}
