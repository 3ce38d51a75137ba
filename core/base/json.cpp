#include "base/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/error.hpp"

namespace hmmseg {
namespace {

class Builder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Json root;

  bool null() override { return add({}); }
  bool boolean(bool /*value*/) override { return add({}); }
  bool binary(binary_t& /*value*/) override { return add({}); }
  bool number_integer(int64_t value) override { return add({static_cast<double>(value)}); }
  bool number_unsigned(uint64_t value) override { return add({static_cast<double>(value)}); }
  bool number_float(double value, const std::string& /*text*/) override { return add({value}); }
  bool string(std::string& value) override { return add({value}); }
  bool start_array(size_t /*size*/) override { return open({Json::Array()}); }
  bool start_object(size_t /*size*/) override { return open({Json::Object()}); }
  bool end_array() override { return close(); }

  bool key(std::string& name) override {
    std::get<Json::Object>(open_.back().value).push_back({name, {}});
    return true;
  }

  bool end_object() override {
    std::vector<std::string_view> keys;
    for (const auto& member : std::get<Json::Object>(open_.back().value)) {
      keys.emplace_back(member.key);
    }
    std::ranges::sort(keys);
    if (const auto twice = std::ranges::adjacent_find(keys); twice != keys.end()) {
      fail(Status::kFormat, "the key \"{}\" is there twice", *twice);
    }
    return close();
  }

  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view message = error.what();
    fail(Status::kFormat, "not valid JSON in UTF-8: {}", message.substr(message.find(' ') + 1));
  }

 private:
  // Values are destroyed by recursion.
  static constexpr size_t kMaxDepth = 32;

  bool add(Json json) {
    if (open_.empty()) {
      root = std::move(json);
    } else if (auto* array = std::get_if<Json::Array>(&open_.back().value)) {
      array->push_back(std::move(json));
    } else {
      std::get<Json::Object>(open_.back().value).back().value = std::move(json);
    }
    return true;
  }

  bool open(Json json) {
    if (open_.size() == kMaxDepth) {
      fail(Status::kFormat, "the JSON is nested more than {} deep", kMaxDepth);
    }
    open_.push_back(std::move(json));
    return true;
  }

  bool close() {
    Json json = std::move(open_.back());
    open_.pop_back();
    return add(std::move(json));
  }

  std::vector<Json> open_;
};

template <class T>
const T& as(const Json& json, std::string_view what, std::string_view type) {
  const T* value = std::get_if<T>(&json.value);
  if (value == nullptr) {
    fail(Status::kFormat, "{} must be {}", what, type);
  }
  return *value;
}

}  // namespace

Json Json::parse(std::string_view text) {
  Builder builder;
  nlohmann::json::sax_parse(text, &builder);
  return std::move(builder.root);
}

double Json::number(std::string_view what) const {
  return as<double>(*this, what, "a number");
}

const std::string& Json::string(std::string_view what) const {
  return as<std::string>(*this, what, "a string");
}

const Json::Array& Json::array(std::string_view what) const {
  return as<Array>(*this, what, "an array");
}

const Json::Object& Json::object(std::string_view what) const {
  return as<Object>(*this, what, "an object");
}

const Json* Json::find(std::string_view key) const {
  for (const auto& [name, member] : object("the model")) {
    if (name == key) {
      return &member;
    }
  }
  return nullptr;
}

const Json& Json::at(std::string_view key) const {
  const Json* member = find(key);
  if (member == nullptr) {
    fail(Status::kFormat, "the key \"{}\" is missing", key);
  }
  return *member;
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump();
}

}  // namespace hmmseg
