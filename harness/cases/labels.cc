#include "cases/labels.h"

#include "base/text.h"
#include "cases/tokens.h"

namespace warpcheck {
namespace {

// Each name that follows `// @` in the comment.
Strings labels_in(std::string_view comment) {
  Strings names;
  for (size_t slashes = 0; (slashes = comment.find("//")) != std::string_view::npos;) {
    comment = trim(comment.substr(std::min(comment.find_first_not_of('/', slashes), comment.size())));
    if (!comment.starts_with('@')) continue;
    const auto end =
        std::find_if_not(comment.begin() + 1, comment.end(), [](char c) { return is_name_char(c) || c == '-'; });
    std::string name(comment.begin() + 1, end);
    if (!name.empty() && (end == comment.end() || is_space(*end)) && (names.empty() || names.back() != name))
      names.push_back(std::move(name));
  }
  return names;
}

// `source` starts on line `line`.
void gather_labels(std::string_view source, int line, bool in_raw_string,
                   std::vector<std::pair<std::string, int>> &labels) {
  const char *counted = source.data();
  int line_with_code = 0;
  const auto count_up_to = [&](const char *place) {
    line += static_cast<int>(std::count(std::exchange(counted, place), place, '\n'));
  };
  for (const std::string_view token : cpp_tokens(source, Comments::kept)) {
    count_up_to(token.data());
    if (token.starts_with("//") && line == line_with_code) {
      for (std::string &name : labels_in(token)) labels.emplace_back(std::move(name), line);
    }
    if (is_comment(token)) continue;
    // A kernel for NVRTC is written in a raw string.
    if (token.starts_with("R\"") && !in_raw_string) gather_labels(token.substr(2), line, true, labels);
    count_up_to(token.data() + trim(token).size());
    line_with_code = line;
  }
}

}  // namespace

std::vector<std::pair<std::string, int>> find_labels(std::string_view source) {
  std::vector<std::pair<std::string, int>> labels;
  gather_labels(without_bom(source), 1, false, labels);
  return labels;
}

}  // namespace warpcheck
