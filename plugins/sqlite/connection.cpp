#include "connection.hpp"

#include <algorithm>

#include "stored_files.hpp"

namespace hmmseg::sqlite {

std::shared_ptr<Segmenters> Connection::segmenters(const Settings& settings) {
  StoredFiles files(db_, "");
  std::string versions = files.versions(settings.files);
  for (const Cached& cached : cache_) {
    if (cached.file_versions == versions && cached.segmenters->settings() == settings) {
      return cached.segmenters;
    }
  }

  const bool own_words = std::ranges::any_of(
      settings.files, [](const Setting& file) { return file.name != kStopList; });
  Resources resources = own_words ? Resources() : dictionary_;
  for (const Setting& file : settings.files) {
    resources.add(file, files.read(file));
  }
  cache_.push_front(
      {std::move(versions), std::make_shared<Segmenters>(settings, std::move(resources))});
  constexpr size_t kCacheSize = 8;
  if (cache_.size() > kCacheSize) {
    cache_.pop_back();
  }
  return cache_.front().segmenters;
}

void Connection::set_dictionary(std::string_view text) {
  Resources resources;
  resources.add({std::string(kDictionary), "dictionary"}, text);
  dictionary_ = std::move(resources);
  cache_.clear();
}

void Connection::note_error(const char* message) noexcept {
  sqlite3_snprintf(static_cast<int>(last_error_.size()), last_error_.data(), "%s", message);
  sqlite3_log(SQLITE_ERROR, "hmmseg: %s", message);
}

}  // namespace hmmseg::sqlite
