//! Errors, and the conversions that stand on each side of a call into the library.

use std::ffi::{CStr, CString};
use std::fmt;
use std::mem::MaybeUninit;
use std::path::Path;

use crate::ffi;

/// The result of anything in this crate that can fail.
pub type Result<T> = std::result::Result<T, Error>;

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An unknown option, or a value out of range.
    Argument,
    /// An allocation failed.
    Memory,
    /// A file could not be read or written.
    Io,
    /// A damaged or newer model, or a bad dictionary or corpus line.
    Format,
    /// Input past a stated limit.
    Limit,
    /// A progress callback asked to stop.
    Cancelled,
    /// A fault in the library.
    Internal,
}

/// A failure. Its message names the file and line where there is one.
///
/// ```
/// let error = hmmseg::Model::open("missing.model").unwrap_err();
/// assert_eq!(error.kind(), hmmseg::ErrorKind::Io);
/// assert!(error.to_string().contains("missing.model"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    fn argument(message: String) -> Self {
        let kind = ErrorKind::Argument;
        Self { kind, message }
    }

    #[cold]
    fn new(status: ffi::Status, message: &CStr) -> Self {
        let kind = match status {
            1 => ErrorKind::Argument,
            2 => ErrorKind::Memory,
            3 => ErrorKind::Io,
            4 => ErrorKind::Format,
            5 => ErrorKind::Limit,
            6 => ErrorKind::Cancelled,
            _ => ErrorKind::Internal,
        };
        let message = message.to_string_lossy().into_owned();
        Self { kind, message }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Makes one call into the library, giving it the place for its error.
#[inline]
pub(crate) fn check(call: impl FnOnce(*mut ffi::Error) -> ffi::Status) -> Result<()> {
    let mut error = MaybeUninit::<ffi::Error>::uninit();
    let error = error.as_mut_ptr();
    match call(error) {
        0 => Ok(()),
        // SAFETY: a call that fails writes a NUL-terminated message.
        status => Err(Error::new(status, unsafe {
            CStr::from_ptr(std::ptr::addr_of!((*error).message).cast())
        })),
    }
}

/// The same for a call with an output.
///
/// # Safety
/// `call` must write a whole `T` if it succeeds.
#[inline]
pub(crate) unsafe fn fetch<T>(
    call: impl FnOnce(*mut T, *mut ffi::Error) -> ffi::Status,
) -> Result<T> {
    let mut output = MaybeUninit::zeroed();
    check(|error| call(output.as_mut_ptr(), error))?;
    Ok(output.assume_init())
}

pub(crate) fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| Error::argument(format!("{text:?} holds a NUL character")))
}

/// On Unix a path is any bytes; on Windows these bytes are UTF-8.
pub(crate) fn c_path(path: &Path) -> Result<CString> {
    CString::new(path.as_os_str().as_encoded_bytes())
        .map_err(|_| Error::argument(format!("{path:?} holds a NUL character")))
}
