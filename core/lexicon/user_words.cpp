#include "lexicon/user_words.hpp"

#include <xxhash.h>

#include "base/error.hpp"
#include "lexicon/dictionary_file.hpp"
#include "text/scanner.hpp"

namespace hmmseg {

UserWords::UserWords(const UserWords* base, std::string_view text, std::string_view name) {
  if (base != nullptr) {
    words_ = base->words_;
    verdicts_ = base->verdicts_;
    prefixes_ = base->prefixes_;
    shortest_ = base->shortest_;
    longest_ = base->longest_;
  }
  read(text, name);
  index();
}

void UserWords::read(std::string_view text, std::string_view name) {
  AtomReader reader;
  read_dictionary(text, name, [&](const DictionaryEntry& entry) {
    reader.read(entry.word, [&](const Atoms& atoms) {
      // Invisible characters at either end come as white space.
      size_t begin = 0;
      size_t end = atoms.size;
      while (begin < end && atoms.kind(begin) == kSpace) {
        ++begin;
      }
      while (begin < end && atoms.kind(end - 1) == kSpace) {
        --end;
      }
      if (atoms.size > kMaxLength) {
        fail(Status::kLimit, "{}:{}: the word has more than {} units and marks", name, entry.line,
             kMaxLength);
      }
      uint64_t hash = 0;
      for (size_t i = begin; i < end; ++i) {
        if (atoms.kind(i) == kControl) {
          fail(Status::kFormat, "{}:{}: the word holds a control character", name, entry.line);
        }
        if (atoms.point[i] == kLongPoint && atoms.size > 1) {
          fail(Status::kLimit, "{}:{}: the word holds a run of more than {} characters", name,
               entry.line, kMaxJoinedRun);
        }
        if (i > begin) {
          prefixes_.push_back(hash);
        }
        hash = extend(hash, reader.key(i));
      }
      if (begin < end) {
        words_.push_back(hash);
        verdicts_.push_back(entry.count == 0 ? kRemoved : kAdded);
        shortest_ = std::min(shortest_, end - begin);
        longest_ = std::max(longest_, end - begin);
      }
    });
  });
}

void UserWords::index() {
  filter_.resize(std::bit_ceil((words_.size() + prefixes_.size()) / 3 + 4096));
  slots_.resize(std::bit_ceil(words_.size() * 3 / 2 + 2));
  filter_shift_ = std::countl_zero(static_cast<uint32_t>(filter_.size())) + 1;
  slot_shift_ = std::countl_zero(uint64_t{slots_.size()}) + 1;
  for (const uint32_t hash : prefixes_) {
    filter_[hash >> filter_shift_] |= WordFilter::prefix_bits(hash);
  }
  for (const uint32_t hash : words_) {
    filter_[hash >> filter_shift_] |= WordFilter::word_bits(hash);
  }
  for (size_t i = 0; i < words_.size(); ++i) {
    slots_[place(words_[i])] = stir(words_[i]) | verdicts_[i];
  }
  for (const uint64_t& slot : slots_) {
    if (slot != 0) {
      ++size_;
      removes_words_ |= (slot & kVerdict) == kRemoved;
      fingerprint_ += XXH3_64bits(&slot, sizeof slot);
    }
  }
}

}  // namespace hmmseg
