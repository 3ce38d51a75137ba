use std::any::Any;
use std::ffi::{c_int, c_void};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::ptr::{addr_of_mut, null};

use crate::error::{c_path, c_string, check, fetch};
use crate::{ffi, Model, Result};

/// How a [`Trainer`] learns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The context model, from segmented text.
    #[default]
    Perceptron,
    /// The classic model, from segmented text.
    Counts,
    /// Adapts a classic model to text that is not segmented.
    BaumWelch,
}

/// What a text is to a [`Trainer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// A corpus to learn from: a sentence a line, as words or `word/tag` items, or CoNLL-U.
    Corpus,
    /// A corpus to score after each epoch; the best epoch is kept.
    Dev,
    /// For the perceptron: `word [count] [tag]` lines for the model's lexicon.
    Dictionary,
}

/// How far training has come. A figure that is not known is NaN.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Progress {
    /// From 1.
    pub epoch: u32,
    /// How many there will be.
    pub epochs: u32,
    /// The share of this epoch that is done.
    pub done: f64,
    /// The perceptron's share of wrong boundaries, or Baum-Welch's -log P a character.
    pub loss: f64,
    /// At the end of an epoch, if there is a dev corpus.
    pub dev_f1: f64,
}

/// Gathers sentences and makes a model of them.
///
/// ```
/// use hmmseg::{Algorithm, Input, Tokenizer, Trainer};
///
/// let mut trainer = Trainer::new(Algorithm::Counts, None)?;
/// trainer.add(Input::Corpus, "春天 来 了\n秋天 走 了\n")?;
/// let mut tokenizer = Tokenizer::builder().model(&trainer.run()?).build()?;
/// assert_eq!(tokenizer.cut("秋天来了")?, ["秋天", "来", "了"]);
/// # Ok::<(), hmmseg::Error>(())
/// ```
#[derive(Debug)]
pub struct Trainer(*mut ffi::Trainer);

// SAFETY: it is tied to no thread, and each call takes `&mut self`.
unsafe impl Send for Trainer {}
unsafe impl Sync for Trainer {}

impl Trainer {
    /// `from` is a model of the same kind to go on from.
    pub fn new(algorithm: Algorithm, from: Option<&Model>) -> Result<Self> {
        let name = match algorithm {
            Algorithm::Perceptron => c"perceptron",
            Algorithm::Counts => c"counts",
            Algorithm::BaumWelch => c"baum-welch",
        };
        let from = from.map_or(null(), |model| model.0);
        unsafe { fetch(|out, error| ffi::hmmseg_trainer_new(name.as_ptr(), from, out, error)) }
            .map(Self)
    }

    /// Sets an option of `hmmseg.h`, such as `epochs`, before any text is added.
    pub fn set(&mut self, name: &str, value: impl ToString) -> Result<()> {
        let (name, value) = (c_string(name)?, c_string(&value.to_string())?);
        check(|error| unsafe {
            ffi::hmmseg_trainer_set(self.0, name.as_ptr(), value.as_ptr(), error)
        })
    }

    /// Adds all of a text, or none of it.
    pub fn add(&mut self, input: Input, text: &str) -> Result<()> {
        check(|error| unsafe {
            ffi::hmmseg_trainer_add(self.0, input as _, text.as_ptr(), text.len(), null(), error)
        })
    }

    /// The same for a file.
    pub fn add_file(&mut self, input: Input, path: impl AsRef<Path>) -> Result<()> {
        let path = c_path(path.as_ref())?;
        check(|error| unsafe {
            ffi::hmmseg_trainer_add_file(self.0, input as _, path.as_ptr(), error)
        })
    }

    /// Adds one sentence to learn from, as words separated by white space.
    pub fn add_sentence(&mut self, words: &str) -> Result<()> {
        check(|error| unsafe {
            ffi::hmmseg_trainer_add_sentence(self.0, words.as_ptr(), words.len(), error)
        })
    }

    /// Makes a model from all that was added. The trainer can take more text and run again.
    pub fn run(&mut self) -> Result<Model> {
        self.run_with(|_| ControlFlow::Continue(()))
    }

    /// The same, reporting to `observer`, which may break to cancel.
    pub fn run_with(
        &mut self,
        mut observer: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Model> {
        let mut watch = Watch {
            observer: &mut observer,
            panic: None,
        };
        let context = addr_of_mut!(watch).cast();
        let model = unsafe {
            fetch(|out, error| ffi::hmmseg_trainer_run(self.0, report, context, out, error))
        };
        match watch.panic {
            Some(payload) => panic::resume_unwind(payload),
            None => model.map(Model),
        }
    }
}

impl Drop for Trainer {
    fn drop(&mut self) {
        unsafe { ffi::hmmseg_trainer_free(self.0) }
    }
}

/// A panic must not unwind through the library, so it waits here until the call returns.
struct Watch<'a> {
    observer: &'a mut dyn FnMut(&Progress) -> ControlFlow<()>,
    panic: Option<Box<dyn Any + Send>>,
}

unsafe extern "C" fn report(context: *mut c_void, progress: *const Progress) -> c_int {
    let watch = &mut *context.cast::<Watch>();
    match panic::catch_unwind(AssertUnwindSafe(|| (watch.observer)(&*progress))) {
        Ok(flow) => flow.is_break().into(),
        Err(payload) => {
            watch.panic = Some(payload);
            1
        }
    }
}
