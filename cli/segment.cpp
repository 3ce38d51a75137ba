#include "segment.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "open_model.hpp"
#include "text_input.hpp"
#include "token_writer.hpp"

namespace hmmseg::cli {
namespace {

// One input, which the workers read a block at a time and write out in the same order.
struct Job {
  TextInput input;
  const std::string& encoding;

  std::mutex input_mutex{};
  size_t blocks_read = 0;

  std::mutex turn_mutex{};
  std::condition_variable turn_changed{};
  size_t blocks_written = 0;
  std::exception_ptr failure{};
  size_t lines_written = 0;  // belongs to the worker whose turn it is

  // Returns false if another worker failed.
  bool wait_for_turn(size_t block) {
    std::unique_lock lock(turn_mutex);
    turn_changed.wait(lock, [&] { return blocks_written == block || failure; });
    return !failure;
  }

  void end_turn(std::exception_ptr error = nullptr) {
    const std::lock_guard lock(turn_mutex);
    ++blocks_written;
    failure = failure ? failure : std::move(error);
    turn_changed.notify_all();
  }

  [[noreturn]] void fail_encoding() const {
    throw std::runtime_error(fmt::format(
        "{}:{}: the text is not {}; name its encoding with --encoding (GBK, Big5, UTF-16, ...)",
        input.name(), lines_written + 1, encoding));
  }
};

class Worker {
 public:
  Worker(const Model& model, const Options& options, Format format)
      : tokenizer_(Tokenizer::make(hmmseg_tokenizer_new, model.get(), options.get())),
        writer_(format) {}

  void work(Job& job) try {
    for (;;) {
      std::unique_lock reading(job.input_mutex);
      std::string_view text = job.input.read(buffer_);
      if (text.empty()) {
        return;
      }
      const size_t block = job.blocks_read++;
      if (line_length(text) == 0) {
        if (!job.wait_for_turn(block)) {
          return;
        }
        text = stream_line(job, text);
      }
      reading.unlock();
      const size_t lines = add_lines(text);
      if (!job.wait_for_turn(block)) {
        return;
      }
      writer_.flush(false);
      job.lines_written += lines;
      if (lines < lengths_.size()) {
        job.fail_encoding();
      }
      job.end_turn();
    }
  } catch (...) {
    job.end_turn(std::current_exception());
  }

 private:
  // Returns how many lines come before the first that is not UTF-8.
  size_t add_lines(std::string_view text) {
    lengths_.clear();
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(lengths_.back())) {
      lengths_.push_back(line_length(rest));
    }
    // A few lines at a time, so that their tokens are still in the cache when they are written.
    constexpr size_t kBatch = 8192;
    for (size_t first = 0, count = 0; first < lengths_.size(); first += count) {
      count = 0;
      for (size_t size = 0; size < kBatch && first + count < lengths_.size(); ++count) {
        size += lengths_[first + count];
      }
      hmmseg_result result;
      call(hmmseg_tokenize_batch, tokenizer_.get(), text.data(), &lengths_[first], count,
           HMMSEG_UTF8, &result);
      for (size_t i = 0; i < count; ++i) {
        const std::span tokens(result.tokens + result.text_starts[i],
                               result.tokens + result.text_starts[i + 1]);
        if (!writer_.add(text.substr(0, lengths_[first + i]), tokens, result)) {
          return first + i;
        }
        writer_.end_line();
        text.remove_prefix(lengths_[first + i]);
      }
    }
    return lengths_.size();
  }

  // Writes a line that is longer than a block, and returns the lines read after it.
  std::string_view stream_line(Job& job, std::string_view text) {
    for (;; text = job.input.read(buffer_)) {
      const size_t length = line_length(text);
      hmmseg_result result;
      call(hmmseg_tokenize_stream, tokenizer_.get(), text.data(),
           length != 0 ? length : text.size(), HMMSEG_UTF8, length != 0, &result);
      if (!writer_.add({static_cast<const char*>(result.text), result.text_length},
                       {result.tokens, result.token_count}, result)) {
        job.fail_encoding();
      }
      writer_.flush(true);
      if (length != 0) {
        writer_.end_line();
        ++job.lines_written;
        return text.substr(length);
      }
    }
  }

  Tokenizer tokenizer_;
  TokenWriter writer_;
  std::vector<char> buffer_;
  std::vector<size_t> lengths_;
};

Options make_options(const SegmentArguments& arguments, Format format) {
  Options options = Options::make(hmmseg_options_new);
  const auto set = [&](const std::string& name, const std::string& value) {
    call(hmmseg_options_set, options.get(), name.c_str(), value.c_str());
  };
  set("mode", arguments.mode);
  if (format == Format::kTags && strcasecmp(arguments.mode.c_str(), "words") != 0) {
    throw std::runtime_error("--format tags needs --mode words");
  }
  set("keep_punctuation", format == Format::kJson ? "false" : "true");
  for (const std::string& option : arguments.options) {
    const size_t equals = option.find('=');
    if (equals == std::string::npos) {
      throw std::runtime_error(fmt::format("--option takes NAME=VALUE, not '{}'", option));
    }
    set(option.substr(0, equals), option.substr(equals + 1));
  }
  for (const std::string& path : arguments.stop_word_files) {
    call(hmmseg_options_add_stop_words_file, options.get(), path.c_str());
  }
  return options;
}

}  // namespace

void run_segment(const SegmentArguments& arguments) {
  const Format format = arguments.format == "text"   ? Format::kText
                        : arguments.format == "json" ? Format::kJson
                                                     : Format::kTags;
  const Options options = make_options(arguments, format);
  const Model model = open_model(arguments.model, arguments.dictionaries);
  std::vector<std::unique_ptr<Worker>> workers(arguments.threads);
  for (auto& worker : workers) {
    worker = std::make_unique<Worker>(model, options, format);
  }
  const std::vector<std::string> standard_input = {"-"};
  for (const std::string& path : arguments.files.empty() ? standard_input : arguments.files) {
    Job job{{path, arguments.encoding}, arguments.encoding};
    {
      std::vector<std::jthread> threads;
      for (size_t i = 1; i < workers.size(); ++i) {
        threads.emplace_back([&, i] { workers[i]->work(job); });
      }
      workers[0]->work(job);
    }
    if (job.failure) {
      std::rethrow_exception(job.failure);
    }
  }
}

}  // namespace hmmseg::cli
