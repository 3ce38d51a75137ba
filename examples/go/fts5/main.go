// Searches SQLite FTS5 through go-sqlite3, which leaves FTS5 out unless it is asked for:
//
//	go run -tags sqlite_fts5 ./fts5 PREFIX/lib/hmmseg_sqlite.so
package main

import (
	"database/sql"
	"fmt"
	"log"
	"os"

	"github.com/mattn/go-sqlite3"
)

func main() {
	extension := "hmmseg_sqlite"
	if len(os.Args) > 1 {
		extension = os.Args[1]
	}
	// The driver loads it into each connection of the pool.
	sql.Register("sqlite3_hmmseg", &sqlite3.SQLiteDriver{Extensions: []string{extension}})
	db, err := sql.Open("sqlite3_hmmseg", ":memory:")
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()

	_, err = db.Exec(`CREATE VIRTUAL TABLE notes USING fts5(body, tokenize='hmmseg');
		INSERT INTO notes VALUES ('周末有一场音乐会'), ('图书馆照常开放')`)
	if err != nil {
		log.Fatal(err)
	}
	var best string
	err = db.QueryRow(`SELECT highlight(notes, 0, '[', ']') FROM notes
		WHERE notes MATCH hmmseg_query(?) ORDER BY rank LIMIT 1`, "音乐").Scan(&best)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best)
}
