#include <hmmseg_sqlite.h>
#include <stdio.h>

static int print_row(void* context, int count, char** values, char** names) {
  (void)context;
  (void)names;
  return count != 1 || puts(values[0]) == EOF;
}

int main(void) {
  sqlite3* db = NULL;
  if (sqlite3_open(":memory:", &db) != SQLITE_OK ||
      sqlite3_hmmseg_init(db, NULL, NULL) != SQLITE_OK ||
      sqlite3_exec(db, "SELECT hmmseg_query('喜欢音乐')", print_row, NULL, NULL) != SQLITE_OK) {
    fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    return 1;
  }
  return sqlite3_close(db);
}
