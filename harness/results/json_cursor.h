#pragma once

#include <functional>

#include "base/json.h"

namespace warpcheck {

// Walks the outer levels of a JSON text, so that only one inner value is in memory at a time.
// Each call fails, with the cause alone, where the text is not JSON.
class JsonCursor {
 public:
  explicit JsonCursor(std::string_view text);

  // `read` must take exactly one value, object or array each time.
  void each_member(const std::function<void(const std::string &key)> &read);
  void each_item(const std::function<void()> &read);
  // It lasts until the next call.
  const json::value &value();
  // Fails if anything is left.
  void finish();

  // Where the last thing that was taken, or tried, starts.
  size_t line() const;

 private:
  void skip_space();
  bool take(char sign);
  void expect(char sign);
  void each_between(char open, char close, const std::function<void()> &read);

  std::string_view text_;
  std::string_view rest_;
  const char *mark_;
  std::array<unsigned char, 8192> room_{};
  json::monotonic_resource memory_{room_.data(), room_.size()};
  json::parser parser_;
  std::optional<json::value> value_;
};

}  // namespace warpcheck
