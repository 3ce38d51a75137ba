/* hmmseg for programs that compile SQLite in: link libhmmseg_sqlite.a, and call
 *
 *   sqlite3_hmmseg_init(db, &message, NULL);
 *
 * on each connection, or once for all connections that are opened later:
 *
 *   sqlite3_auto_extension((void (*)(void))sqlite3_hmmseg_init);
 */
#ifndef HMMSEG_SQLITE_H
#define HMMSEG_SQLITE_H

#include <sqlite3.h>

#ifndef HMMSEG_SQLITE_API
#define HMMSEG_SQLITE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Adds the `hmmseg` tokenizer and the hmmseg_* SQL functions to `db`, which needs SQLite 3.34 or
 * later with FTS5. Returns an SQLite result code. On failure `*message`, unless `message` is
 * NULL, may be set to a string for sqlite3_free. The static library ignores `routines`. */
HMMSEG_SQLITE_API int sqlite3_hmmseg_init(sqlite3* db, char** message,
                                          const sqlite3_api_routines* routines);

#ifdef __cplusplus
}
#endif

#endif /* HMMSEG_SQLITE_H */
