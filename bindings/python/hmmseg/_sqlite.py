from typing import Any

from . import _hmmseg


def sqlite_extension_path() -> str:
    """The file that SQLite loads, for drivers that `load_sqlite` does not suit."""
    return _hmmseg.__file__


def load_sqlite(connection: Any) -> None:
    """Adds the FTS5 tokenizer and the hmmseg_* functions to a sqlite3 or apsw connection.

    Extension loading is off afterwards, so that SQL cannot load other files.
    """
    if not hasattr(connection, "enable_load_extension"):
        import sqlite3

        if isinstance(connection, sqlite3.Connection):
            raise sqlite3.NotSupportedError(
                "this Python's sqlite3 module was built without loadable extensions. Use apsw "
                "(pip install apsw), or a Python from Debian, Ubuntu, conda-forge or Homebrew"
            )
        raise TypeError(f"expected a sqlite3 or apsw connection, not {type(connection).__name__}")
    connection.enable_load_extension(True)
    try:
        connection.load_extension(sqlite_extension_path())
    finally:
        connection.enable_load_extension(False)
