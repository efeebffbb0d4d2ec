#include "base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <numeric>

namespace warpcheck {
namespace {

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_bom(std::string_view text) { return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0); }

std::string lower(std::string_view text) {
  std::string result(text);
  for (char &c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.emplace_back(text);
  return parts;
}

Strings words(std::string_view text) {
  Strings parts;
  while (!(text = trim(text)).empty()) {
    parts.emplace_back(text.begin(), std::find_if(text.begin(), text.end(), is_space));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

std::string join(const Strings &parts, std::string_view separator) {
  return fmt::format("{}", fmt::join(parts, separator));
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  boost::replace_all(text, from, to);
  return text;
}

std::string_view between(std::string_view text, std::string_view open, std::string_view close) {
  const size_t start = text.find(open);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + open.size());
  const size_t end = text.find(close);
  return end == std::string_view::npos ? std::string_view() : text.substr(0, end);
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_name_char);
}

std::string printable(std::string_view text, size_t limit) {
  const std::string_view head = text.substr(0, limit);
  if (text.size() <= limit && std::ranges::all_of(text, [](char c) { return (c >= ' ' && c <= '~') || c == '\n'; }))
    return std::string(text);
  std::u32string letters = boost::locale::conv::utf_to_utf<char32_t>(head.data(), head.data() + head.size());
  for (char32_t &c : letters) {
    const bool control = (c < 0x20 && c != '\n' && c != '\t') || (c >= 0x7f && c < 0xa0) || c == 0xfffe || c == 0xffff;
    if (control) c = U'\uFFFD';
  }
  return boost::locale::conv::utf_to_utf<char>(letters) + (text.size() > limit ? "…" : "");
}

std::string shell_quote(std::string_view word) {
  const auto plain = [](char c) { return is_name_char(c) || contains("-+./:,@=%", {&c, 1}); };
  if (!word.empty() && std::ranges::all_of(word, plain)) return std::string(word);
  return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
}

std::string shell_line(const Strings &command) {
  Strings quoted;
  for (const std::string &word : command) quoted.push_back(shell_quote(word));
  return join(quoted, " ");
}

std::string suggestion(std::string_view given, const Strings &known) {
  const std::string wanted = lower(given.substr(0, 200));
  size_t least = std::max<size_t>(2, wanted.size() / 4) + 1;
  std::string text;
  for (const std::string &candidate : known) {
    if (candidate.size() + least < wanted.size() || std::min<size_t>(candidate.size(), 200) > wanted.size() + least)
      continue;
    const size_t distance = edit_distance(wanted, lower(candidate.substr(0, 200)));
    if (distance < least && distance < candidate.size()) {
      least = distance;
      text = fmt::format("; did you mean '{}'?", candidate);
    }
  }
  return text;
}

std::string count_of(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace warpcheck
