//! Searches SQLite FTS5 through rusqlite. Its argument is the path of `hmmseg_sqlite.so`.

use rusqlite::{Connection, LoadExtensionGuard};

fn main() -> rusqlite::Result<()> {
    let extension = std::env::args().nth(1).unwrap_or("hmmseg_sqlite".into());
    let db = Connection::open_in_memory()?;
    // SAFETY: the extension is trusted, and no SQL runs while loading is allowed.
    unsafe {
        let _loading = LoadExtensionGuard::new(&db)?;
        db.load_extension(extension, None::<&str>)?;
    }
    db.execute_batch(
        "CREATE VIRTUAL TABLE notes USING fts5(body, tokenize='hmmseg');
         INSERT INTO notes VALUES ('周末有一场音乐会'), ('图书馆照常开放');",
    )?;
    let mut search = db.prepare(
        "SELECT highlight(notes, 0, '[', ']') FROM notes
         WHERE notes MATCH hmmseg_query(?) ORDER BY rank",
    )?;
    for hit in search.query_map(["音乐"], |row| row.get::<_, String>(0))? {
        println!("{}", hit?);
    }
    Ok(())
}
