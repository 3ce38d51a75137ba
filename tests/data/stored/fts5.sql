-- Makes the database that later releases must still read and write. Add one for each release,
-- and never make one again:
--
--   sqlite3 -cmd '.load build/lib/hmmseg_sqlite' fts5-VERSION.db < fts5.sql

PRAGMA page_size = 512;

CREATE TABLE source(body);
INSERT INTO source VALUES
  ('我们用云栖网盘存照片，一共3.14GB。'),
  ('他在重慶的銀行從事軟件開發：頭髮、後來、乾燥、臺灣。'),
  ('ＷｉＦｉ、Café、Straße、C++、C#、iPhone15、don''t、a_b、v1.2.3、18%、running'),
  ('𠮷野家㍿ ½ ﬃ ① ひらがな ｶﾀｶﾅ 한글 ไทย Мир 👩‍🚀 🇨🇳 👍🏽 ★ ￥'),
  ('第一行' || char(13, 10) || '第二行' || char(9, 12288, 8203, 173) || '“引号”……（括号）');

SELECT hmmseg_store('dict', 'terms', '云栖网盘 10 n'), hmmseg_store('stop_list', 'stop', '我们');

CREATE VIRTUAL TABLE chars USING fts5(body, tokenize='hmmseg');
CREATE VIRTUAL TABLE external USING fts5(body, tokenize='hmmseg', content=source, prefix=2);
CREATE VIRTUAL TABLE contentless USING fts5(body, tokenize='hmmseg', content='');
CREATE VIRTUAL TABLE stemmed USING fts5(body, tokenize='porter hmmseg');
CREATE VIRTUAL TABLE initials USING fts5(body, tokenize='hmmseg pinyin_initials true');
CREATE VIRTUAL TABLE unfolded USING fts5(body, tokenize='hmmseg fold_traditional false');
CREATE VIRTUAL TABLE words USING fts5(body, tokenize='hmmseg mode words dict terms stop_list stop');

INSERT INTO chars(rowid, body) SELECT rowid, body FROM source;
INSERT INTO external(rowid, body) SELECT rowid, body FROM source;
INSERT INTO contentless(rowid, body) SELECT rowid, body FROM source;
INSERT INTO stemmed(rowid, body) SELECT rowid, body FROM source;
INSERT INTO initials(rowid, body) SELECT rowid, body FROM source;
INSERT INTO unfolded(rowid, body) SELECT rowid, body FROM source;
INSERT INTO words(rowid, body) SELECT rowid, body FROM source;

VACUUM;
