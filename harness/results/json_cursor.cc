#include "results/json_cursor.h"

#include "base/error.h"
#include "base/text.h"

namespace warpcheck {
namespace {

json::parse_options any_bytes() {
  json::parse_options options;
  options.allow_invalid_utf8 = true;  // paths need not be UTF-8
  return options;
}

}  // namespace

JsonCursor::JsonCursor(std::string_view text) : text_(text), rest_(text), mark_(text.data()), parser_({}, any_bytes()) {
  rest_ = without_bom(rest_);
}

void JsonCursor::skip_space() {
  while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
  mark_ = rest_.data();
}

bool JsonCursor::take(char sign) {
  skip_space();
  if (!rest_.starts_with(sign)) return false;
  rest_.remove_prefix(1);
  return true;
}

void JsonCursor::expect(char sign) {
  if (!take(sign)) fail("not valid JSON: {} '{}'", rest_.empty() ? "it ends before" : "expected", sign);
}

void JsonCursor::each_between(char open, char close, const std::function<void()> &read) {
  expect(open);
  if (take(close)) return;
  do {
    read();
  } while (take(','));
  expect(close);
}

void JsonCursor::each_member(const std::function<void(const std::string &)> &read) {
  each_between('{', '}', [&] {
    const std::string key(value().as_string());
    expect(':');
    read(key);
  });
}

void JsonCursor::each_item(const std::function<void()> &read) { each_between('[', ']', read); }

const json::value &JsonCursor::value() {
  skip_space();
  value_.reset();
  memory_.release();
  parser_.reset(&memory_);
  boost::system::error_code error;
  rest_.remove_prefix(parser_.write_some(rest_.data(), rest_.size(), error));
  if (error) fail("not valid JSON: {}", error.message());
  return value_.emplace(parser_.release());
}

void JsonCursor::finish() {
  skip_space();
  if (!rest_.empty()) fail("not valid JSON: there is more after the end");
}

size_t JsonCursor::line() const { return std::count(text_.data(), mark_, '\n') + 1; }

}  // namespace warpcheck
