// Fails each allocation in turn, SQLite's and C++'s, in a program linked with the static library.

#define BOOST_TEST_MODULE sqlite
#include <array>
#include <boost/test/unit_test.hpp>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <new>
#include <string>

#include "hmmseg_sqlite.h"

namespace {

enum class Heap { kSqlite, kCpp };

struct Fault {
  Heap heap = Heap::kCpp;
  long countdown = -1;  // the allocations to allow before the one that fails
  bool struck = false;
} fault;

long live_cpp_blocks = 0;
sqlite3_mem_methods system_heap;

bool fails(Heap heap) {
  const bool now = heap == fault.heap && fault.countdown >= 0 && fault.countdown-- == 0;
  fault.struck = fault.struck || now;
  return now;
}

void* allocate(size_t size, size_t alignment) noexcept {
  void* block = nullptr;
  if (fails(Heap::kCpp) || posix_memalign(&block, alignment, size) != 0) {
    return nullptr;
  }
  ++live_cpp_blocks;
  return block;
}

void* or_throw(void* block) {
  return block != nullptr ? block : throw std::bad_alloc();
}

void deallocate(void* block) noexcept {
  live_cpp_blocks -= block != nullptr ? 1 : 0;
  std::free(block);
}

struct FailingSqliteHeap {
  FailingSqliteHeap() {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &system_heap);
    sqlite3_mem_methods heap = system_heap;
    heap.xMalloc = [](int size) {
      return fails(Heap::kSqlite) ? nullptr : system_heap.xMalloc(size);
    };
    heap.xRealloc = [](void* block, int size) {
      return fails(Heap::kSqlite) ? nullptr : system_heap.xRealloc(block, size);
    };
    sqlite3_config(SQLITE_CONFIG_MALLOC, &heap);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
  }
};

// One statement, or with no `sql` the start of the extension.
struct Step {
  std::string setup;
  const char* sql;
  const char* expected;  // the first value, or the start of the error message
  bool is_refused = false;
};

struct Outcome {
  int code;
  std::array<char, 256> text{};
};

Outcome run(sqlite3* db, const char* sql) {
  if (sql == nullptr) {
    return {sqlite3_hmmseg_init(db, nullptr, nullptr)};
  }
  Outcome outcome{};
  const auto keep = [](void* text, int, char** values, char**) {
    std::snprintf(static_cast<char*>(text), sizeof(Outcome::text), "%s",
                  values[0] != nullptr ? values[0] : "");
    return 0;
  };
  outcome.code = sqlite3_exec(db, sql, keep, outcome.text.data(), nullptr);
  if (outcome.code != SQLITE_OK) {
    std::snprintf(outcome.text.data(), outcome.text.size(), "%s", sqlite3_errmsg(db));
  }
  return outcome;
}

bool is_expected(const Step& step, const Outcome& outcome) {
  const std::string_view text = outcome.text.data();
  return step.is_refused ? outcome.code != SQLITE_OK && text.starts_with(step.expected)
                         : outcome.code == SQLITE_OK && text == step.expected;
}

// Gives what went wrong, or null.
const char* run_with_fault(const Step& step, Heap heap, long countdown) {
  sqlite3* db = nullptr;
  sqlite3_open(":memory:", &db);
  const std::unique_ptr<sqlite3, decltype(&sqlite3_close)> owner(db, sqlite3_close);
  if (step.sql != nullptr &&
      (run(db, nullptr).code != SQLITE_OK || run(db, step.setup.c_str()).code != SQLITE_OK)) {
    return "the set-up failed";
  }
  fault = {heap, countdown};
  const Outcome outcome = run(db, step.sql);
  fault.countdown = -1;

  // SQLite can do without some of its allocations, and reports the loss of others in its own ways.
  if (!is_expected(step, outcome)) {
    if (outcome.code == SQLITE_OK) {
      return "a wrong result";
    }
    if (!fault.struck || (heap == Heap::kCpp && outcome.code != SQLITE_NOMEM)) {
      return "a wrong error";
    }
    if (!is_expected(step, run(db, step.sql))) {
      return "the second try failed";
    }
  }
  const bool has_table = run(db, "SELECT 1 FROM t").code == SQLITE_OK;
  if (has_table && run(db, "INSERT INTO t(t, rank) VALUES ('integrity-check', 1)").code != 0) {
    return "the table is damaged";
  }
  return nullptr;
}

void fail_each_allocation(const Step& step) {
  // What is set up once for the process is no leak.
  run_with_fault(step, Heap::kCpp, -1);
  long faults = 0;
  for (const Heap heap : {Heap::kCpp, Heap::kSqlite}) {
    for (long countdown = 0; countdown == 0 || fault.struck; ++countdown) {
      const long blocks = live_cpp_blocks;
      const sqlite3_int64 bytes = sqlite3_memory_used();
      const char* problem = run_with_fault(step, heap, countdown);
      if (problem == nullptr && (live_cpp_blocks != blocks || sqlite3_memory_used() != bytes)) {
        problem = "a leak";
      }
      if (problem != nullptr) {
        BOOST_ERROR(problem << " at " << (heap == Heap::kCpp ? "C++" : "SQLite") << " allocation "
                            << countdown << " of " << (step.sql != nullptr ? step.sql : "init"));
      }
      faults += fault.struck ? 1 : 0;
    }
  }
  BOOST_TEST(faults > 0);
}

// With any tokenizer, FTS5 overlooks a failure while it loads a table's totals, and then stores
// wrong ones. This has them loaded before a write.
const std::string kLoadTotals = "BEGIN; INSERT INTO t VALUES ('');";

const std::string kChars =
    "CREATE VIRTUAL TABLE t USING fts5(a, tokenize='hmmseg');"
    "INSERT INTO t VALUES ('今天很热。她穿着和服，去了Café㈱。明天下雨。');";

const std::string kEmptyWords =
    "SELECT hmmseg_store('dict', 'd', '云栖网盘'), hmmseg_store('stop_list', 's', '的');"
    "CREATE VIRTUAL TABLE t USING fts5(a, tokenize='hmmseg mode words dict d stop_list s');";
const std::string kWords = kEmptyWords + "INSERT INTO t VALUES ('我的云栖网盘');";
const std::string kEditedWords = kWords + "SELECT hmmseg_store('dict', 'd', '网盘');";

}  // namespace

void* operator new(size_t size) {
  return or_throw(allocate(size, alignof(std::max_align_t)));
}
void* operator new(size_t size, const std::nothrow_t&) noexcept {
  return allocate(size, alignof(std::max_align_t));
}
void* operator new(size_t size, std::align_val_t alignment) {
  return or_throw(allocate(size, static_cast<size_t>(alignment)));
}
void operator delete(void* block) noexcept {
  deallocate(block);
}
void operator delete(void* block, size_t) noexcept {
  deallocate(block);
}
void operator delete(void* block, std::align_val_t) noexcept {
  deallocate(block);
}
void operator delete(void* block, size_t, std::align_val_t) noexcept {
  deallocate(block);
}

BOOST_GLOBAL_FIXTURE(FailingSqliteHeap);

BOOST_AUTO_TEST_CASE(starting) {
  fail_each_allocation({"", nullptr, ""});
}

BOOST_AUTO_TEST_CASE(functions_without_a_table) {
  fail_each_allocation({"", "SELECT hmmseg_query('Hello，世界', 'prefix')", R"("Hello" "世界"*)"});
  fail_each_allocation({"", "SELECT hmmseg_dictionary('云栖网盘 10 n')", ""});
  fail_each_allocation({"", "SELECT hmmseg_store('dict', 'd', '云栖网盘')", ""});
  fail_each_allocation({kWords, "SELECT * FROM hmmseg_tokens('云栖网盘', 'dict d')", "云栖网盘"});
}

BOOST_AUTO_TEST_CASE(a_chars_table) {
  fail_each_allocation({"", "CREATE VIRTUAL TABLE t USING fts5(a, tokenize='hmmseg')", ""});
  fail_each_allocation({kChars + kLoadTotals, "UPDATE t SET a = a || a WHERE rowid = 1", ""});
  fail_each_allocation(
      {"CREATE VIRTUAL TABLE t USING fts5(a, tokenize='hmmseg pinyin_initials 1');" + kLoadTotals,
       "INSERT INTO t VALUES ('重庆')", ""});
  fail_each_allocation({kChars, "SELECT hmmseg_rank(t) < 0 FROM t('和服')", "1"});
  fail_each_allocation({kChars,
                        "SELECT hmmseg_snippet_html(t, -1, '[', ']', '…', 6) FROM t('下雨')",
                        "…明天[下雨]。"});
  fail_each_allocation({kChars, "SELECT rowid FROM t(hmmseg_query('re', 'pinyin'))", "1"});
}

BOOST_AUTO_TEST_CASE(a_words_table) {
  fail_each_allocation({kEmptyWords + kLoadTotals, "INSERT INTO t VALUES ('我的云栖网盘')", ""});
  fail_each_allocation(
      {kWords, "SELECT hmmseg_highlight(t, 0, '[', ']') FROM t('云栖网盘')", "我的[云栖网盘]"});
  fail_each_allocation({kEditedWords, "DELETE FROM t", "the table \"t\" was indexed", true});
  fail_each_allocation({kEditedWords, "INSERT INTO t(t) VALUES ('rebuild')", ""});
}
