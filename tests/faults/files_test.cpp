// Model files that change, end early, are damaged or cannot be written.
#include <boost/test/unit_test.hpp>

#include <sys/resource.h>

#include <csignal>
#include <sstream>

#include "faults/scratch.hpp"
#include "faults/tokens.hpp"

namespace hmmseg::testing {
namespace {

constexpr const char* kModels[] = {"context.hmmseg", "classic.hmmseg", "classic.json"};

std::string contents(const std::string& path) {
  return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

std::string stored_file(const std::string& name) {
  return contents(HMMSEG_TEST_DATA "/stored/" + name);
}

hmmseg_status try_reading(std::string_view bytes) {
  const std::vector<char> exact(bytes.begin(), bytes.end());
  hmmseg_model* model = nullptr;
  const hmmseg_status status = hmmseg_model_read(exact.data(), exact.size(), "m", &model, nullptr);
  hmmseg_model_release(model);
  return status;
}

// While it lives, a write past 100 bytes fails as it does on a full disk.
struct FullDisk {
  FullDisk() {
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small = {100, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);
  }

  rlimit before{};
  void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

BOOST_FIXTURE_TEST_SUITE(files, Scratch)

BOOST_AUTO_TEST_CASE(a_model_outlives_its_file) {
  const std::string_view text = "我很喜欢看电影";
  for (const char* name : kModels) {
    const std::string file = write(name, stored_file(name));
    const auto model = cli::Model::make(hmmseg_model_open, file.c_str());
    const auto cut = [&] { return tokens_of(make_tokenizer(model.get(), {}), text); };
    const std::vector<Kept> before = cut();
    write(name, std::string(stored_file(name).size(), '\xFF'));
    BOOST_CHECK(cut() == before);
    std::filesystem::resize_file(file, 0);
    BOOST_CHECK(cut() == before);
    std::filesystem::remove(file);
    BOOST_CHECK(cut() == before);
  }
}

BOOST_AUTO_TEST_CASE(a_file_that_is_cut_short_is_refused) {
  for (const char* name : kModels) {
    const std::string bytes = stored_file(name);
    for (size_t size = 0; size + 1 < bytes.size(); size += 1 + size / 64) {
      BOOST_TEST(try_reading({bytes.data(), size}) == HMMSEG_ERROR_FORMAT);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_flipped_bit_is_refused) {
  for (const char* name : {"context.hmmseg", "classic.hmmseg"}) {
    std::string bytes = stored_file(name);
    for (size_t bit = 0; bit < 8 * bytes.size(); bit += 1 + bit / 512 * (bit / 64)) {
      bytes[bit / 8] ^= 1 << bit % 8;
      BOOST_TEST(try_reading(bytes) == HMMSEG_ERROR_FORMAT);
      bytes[bit / 8] ^= 1 << bit % 8;
    }
    BOOST_TEST(try_reading(bytes) == HMMSEG_OK);
  }
}

BOOST_AUTO_TEST_CASE(a_full_disk_leaves_the_old_file_and_no_other) {
  for (const char* name : kModels) {
    const std::string bytes = stored_file(name);
    const auto model = cli::Model::make(hmmseg_model_read, bytes.data(), bytes.size(), name);
    const std::string old = write(name, "old");
    hmmseg_error error;
    const auto save = [&](const std::string& file) {
      const FullDisk full;
      return hmmseg_model_save(model.get(), file.c_str(), &error);
    };
    BOOST_TEST(save(path("new")) == HMMSEG_ERROR_IO);
    BOOST_TEST(save(old) == HMMSEG_ERROR_IO);
    BOOST_TEST(std::string(error.message).starts_with("cannot write " + old));
    BOOST_TEST(contents(old) == "old");
    call(hmmseg_model_save, model.get(), old.c_str());
    BOOST_TEST(try_reading(contents(old)) == HMMSEG_OK);
  }
  BOOST_TEST(file_count() == 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace hmmseg::testing
