#include "tokenizer.hpp"

#include <algorithm>

#include "connection.hpp"
#include "stamp.hpp"
#include "syntax.hpp"
#include "vocabulary.hpp"

namespace hmmseg::sqlite {
namespace {

using Callback = int (*)(void*, int, const char*, int, int, int);

// Hands tokens to FTS5. The first code other than SQLITE_OK ends the text, and goes back as it is.
class Sink {
 public:
  Sink(void* context, Callback callback, bool with_breaks, bool allow_overlap)
      : context_(context),
        callback_(callback),
        with_breaks_(with_breaks),
        allow_overlap_(allow_overlap) {}

  // A break goes only between two tokens. One at either end would make a query miss the text that
  // lacks the punctuation, take a prefix query's star, and upset `^`.
  bool put(const Token& token) {
    if (token.stacked) {
      return stack(token.term);
    }
    start_ = allow_overlap_ ? token.start : std::max(token.start, end_);
    end_ = token.end;
    if (token.position > next_position_ && with_breaks_ && !call(0, kBreakTerm, start_)) {
      return false;
    }
    next_position_ = token.position + 1;
    return call(0, token.term, end_);
  }

  // Adds a term at the place of the last token.
  bool stack(std::string_view term) { return call(FTS5_TOKEN_COLOCATED, term, end_); }

  int code() const { return code_; }

 private:
  bool call(int flags, std::string_view term, size_t end) {
    code_ = callback_(context_, flags, term.data(), static_cast<int>(term.size()),
                      static_cast<int>(start_), static_cast<int>(end));
    return code_ == SQLITE_OK;
  }

  void* context_;
  Callback callback_;
  bool with_breaks_;
  bool allow_overlap_;
  size_t next_position_ = SIZE_MAX;
  size_t start_ = 0;
  size_t end_ = 0;
  int code_ = SQLITE_OK;
};

class TableTokenizer {
 public:
  TableTokenizer(ConnectionHandle connection, Settings settings)
      : connection_(std::move(connection)),
        settings_(std::move(settings)),
        words_(settings_.mode == "words"),
        plain_({}, settings_, settings_.mode) {
    if (!words_ && settings_.mode != "chars") {
      throw Failure("a table's mode is chars or words");
    }
    if (!words_ && std::ranges::any_of(settings_.files, [](const Setting& file) {
          return file.name != kStopList;
        })) {
      throw Failure("only 'mode words' takes a dict or a model; see hmmseg_dictionary()");
    }
    if (words_ && settings_.pinyin_initials) {
      throw Failure("only 'mode chars' takes pinyin_initials");
    }
  }

  Host host() const { return connection_->host(); }

  int tokenize(int flags, std::string_view text, void* context, Callback callback) noexcept {
    if (finding_table_ || text.empty()) {
      asked_ = true;
      return SQLITE_OK;
    }
    // Tokens from one character share its offsets, at which an older highlight() repeats text.
    constexpr int kFirstToAllowOverlap = 3045000;
    const bool allow_overlap =
        (flags & FTS5_TOKENIZE_AUX) == 0 || sqlite3_libversion_number() >= kFirstToAllowOverlap;
    // Words get no breaks, which would be the commonest term in fts5vocab's statistics.
    Sink sink(context, callback, !words_, allow_overlap);
    const bool writing = (flags & FTS5_TOKENIZE_DOCUMENT) != 0;
    try {
      if (writing) {
        put_document(text, sink);
      } else {
        put_other(text, (flags & FTS5_TOKENIZE_QUERY) != 0, sink);
      }
      return sink.code();
    } catch (...) {
      return fail(caught(), writing);
    }
  }

 private:
  void put_document(std::string_view text, Sink& sink) {
    if (!settings_.pinyin_initials) {
      for_writing().cut(text, [&](const Token& token) { return sink.put(token); });
      return;
    }
    for_writing().cut(text, [&](const Token& token) {
      std::string_view initials = pinyin().initials(token.term);
      bool go_on = sink.put(token);
      for (; go_on && !initials.empty(); initials.remove_prefix(Pinyin::kInitialSize)) {
        go_on = sink.stack(initials.substr(0, Pinyin::kInitialSize));
      }
      return go_on;
    });
  }

  void put_other(std::string_view text, bool is_query, Sink& sink) {
    const auto put = [&](const Token& token) { return sink.put(token); };
    if (vocabulary_ && !vocabulary_->wanted_term().empty()) {
      put({vocabulary_->wanted_term(), 0, text.size(), 0, HMMSEG_TYPE_IDEOGRAPHIC, false});
    } else if (is_query && text.find(HMMSEG_PINYIN_MARK) != std::string_view::npos) {
      put_sounds(text, sink);
    } else if (is_query && words_ && text.size() > 1 && text.starts_with(kWholeWordMark)) {
      put({for_reading().fold(text.substr(1)), 0, text.size(), 0, HMMSEG_TYPE_IDEOGRAPHIC, false});
    } else {
      for_reading().cut(text, put);
    }
  }

  void put_sounds(std::string_view pattern, Sink& sink) {
    std::optional<Vocabulary::Reader> index;
    find_vocabulary();
    if (vocabulary_) {
      index.emplace(*vocabulary_);
    }
    const uint32_t flags = settings_.pinyin_initials ? HMMSEG_PINYIN_INITIALS : 0;
    for_each_token(pinyin().expand(pattern, flags), [&](const Token& token) {
      return (token.stacked && index && !index->may_hold(token.term)) || sink.put(token);
    });
  }

  Pinyin& pinyin() { return pinyin_ ? *pinyin_ : pinyin_.emplace(Resources(), settings_); }

  Segmenter& for_reading() {
    Segmenter* stamped = !settings_.files.empty() && find_stamp() ? stamp_->for_reading() : nullptr;
    return stamped != nullptr ? *stamped : plain_;
  }

  Segmenter& for_writing() {
    if (!words_ && settings_.files.empty()) {
      return plain_;
    }
    if (find_stamp()) {
      return stamp_->for_writing();
    }
    // A program may use the tokenizer without a table, but no write may go unchecked.
    if (sqlite3_txn_state(connection_->db(), nullptr) == SQLITE_TXN_WRITE) {
      throw Failure("the table that is being written was not found");
    }
    return plain_;
  }

  std::optional<Table> find_own_table() {
    asked_ = false;
    const Scoped finding(finding_table_, true);
    return find_table(connection_->db(), [&] { return asked_; });
  }

  bool find_stamp() {
    if (std::optional<Table> table = stamp_ ? std::nullopt : find_own_table()) {
      stamp_ = std::make_unique<Stamp>(std::move(*table), settings_);
    }
    return stamp_ != nullptr;
  }

  // It only saves time, so a query goes on without it if the app's authorizer objects.
  void find_vocabulary() {
    try {
      if (std::optional<Table> table = vocabulary_ ? std::nullopt : find_own_table()) {
        vocabulary_.emplace(std::move(*table));
      }
    } catch (const Failure& failure) {
      if (failure.code() != SQLITE_AUTH) {
        throw;
      }
    }
  }

  int fail(Caught failure, bool writing) noexcept {
    if (failure.message == nullptr) {
      return SQLITE_NOMEM;
    }
    connection_->note_error(failure.message);
    try {
      if (stamp_) {
        // After a failed write, an open handle would keep the database locked.
        run_empty_query(stamp_->table());
        set_error_message(stamp_->table(), failure.message);
      }
    } catch (...) {
      if (caught().message == nullptr) {
        return SQLITE_NOMEM;
      }
    }
    // FTS5 has stored half of the row by now. Inside a transaction, SQLite would keep that half
    // of a one-row statement after a plain error; SQLITE_FULL makes it roll back.
    const bool in_transaction = sqlite3_get_autocommit(connection_->db()) == 0;
    const bool rolls_back =
        failure.code == SQLITE_INTERRUPT || (failure.code & 0xff) == SQLITE_IOERR;
    return writing && in_transaction && !rolls_back ? SQLITE_FULL : failure.code;
  }

  ConnectionHandle connection_;
  Settings settings_;
  bool words_;
  Segmenter plain_;  // without the files, which may be missing while the rows must stay readable
  std::optional<Pinyin> pinyin_;
  std::unique_ptr<Stamp> stamp_;
  std::optional<Vocabulary> vocabulary_;
  bool finding_table_ = false;
  bool asked_ = false;
};

int create(void* handle, const char** arguments, int count, Fts5Tokenizer** out) noexcept {
  const ConnectionHandle& connection = *static_cast<ConnectionHandle*>(handle);
  const HostScope scope(connection->host());
  *out = nullptr;
  try {
    const std::vector<std::string> words(arguments, arguments + count);
    *out = reinterpret_cast<Fts5Tokenizer*>(
        new TableTokenizer(connection, parse_settings(words, "chars")));
    return SQLITE_OK;
  } catch (...) {
    const Caught failure = caught();
    if (failure.message != nullptr) {
      connection->note_error(failure.message);
    }
    return failure.code;
  }
}

void destroy(Fts5Tokenizer* handle) noexcept {
  auto* tokenizer = reinterpret_cast<TableTokenizer*>(handle);
  const HostScope scope(tokenizer->host());
  delete tokenizer;
}

int tokenize(Fts5Tokenizer* handle, void* context, int flags, const char* text, int size,
             Callback callback) noexcept {
  auto* tokenizer = reinterpret_cast<TableTokenizer*>(handle);
  const HostScope scope(tokenizer->host());
  return tokenizer->tokenize(flags, {text, static_cast<size_t>(std::max(size, 0))}, context,
                             callback);
}

}  // namespace

fts5_tokenizer tokenizer_methods() {
  return {create, destroy, tokenize};
}

}  // namespace hmmseg::sqlite
