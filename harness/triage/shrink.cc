#include "triage/shrink.h"

#include <set>
#include <utility>

#include "base/c_string.h"
#include "base/text.h"

namespace warpcheck {
namespace {

// The braces that a line opens, less those that it closes.
int brace_balance(std::string_view line) {
  int balance = 0;
  while (!line.empty() && !line.starts_with("//")) {
    std::string_view rest = line;
    if ((line.front() == '"' || line.front() == '\'') && take_c_literal(rest)) {
      line = rest;
      continue;
    }
    if (line.front() == '{') ++balance;
    if (line.front() == '}') --balance;
    line.remove_prefix(1);
  }
  return balance;
}

class LineShrinker {
 public:
  LineShrinker(const std::string &text, const StillShows &still_shows)
      : lines_(split(text, '\n')), best_(text), still_shows_(still_shows) {}

  std::string shrink() {
    Strings filled = lines_;
    std::erase_if(filled, [](const std::string &line) { return trim(line).empty(); });
    if (!accept(filled) && lines_.back().empty()) lines_.pop_back();
    for (size_t before = lines_.size() + 1; lines_.size() < before;) {
      before = lines_.size();
      for (int depth = 0; !pieces_at(depth).empty(); ++depth) shrink_at(depth);
    }
    return best_;
  }

 private:
  using Piece = std::pair<size_t, size_t>;

  // The single lines and whole blocks that lie inside this many braces.
  std::vector<Piece> pieces_at(int depth) const {
    std::vector<Piece> pieces;
    int level = 0;
    size_t start = 0;
    for (size_t i = 0; i < lines_.size(); ++i) {
      if (level == depth) start = i;
      const int before = std::exchange(level, std::max(0, level + brace_balance(lines_[i])));
      if (level == depth && before >= depth) pieces.emplace_back(start, i + 1);
    }
    return pieces;
  }

  // From the end, since a use must go before what it uses can. The stride grows while cuts succeed.
  void shrink_at(int depth) {
    const std::vector<Piece> pieces = pieces_at(depth);
    size_t stride = 1;
    for (size_t end = pieces.size(); end > 0;) {
      stride = std::min(stride, end);
      Strings rest = lines_;
      for (size_t i = end; i > end - stride; --i) {
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(pieces[i - 1].first),
                   rest.begin() + static_cast<std::ptrdiff_t>(pieces[i - 1].second));
      }
      if (accept(rest)) {
        end -= stride;
        stride *= 2;
      } else if (stride > 1) {
        stride /= 2;
      } else {
        --end;
      }
    }
  }

  bool accept(const Strings &lines) {
    const std::string candidate = join(lines, "\n") + "\n";
    if (candidate != best_ && (!offered_.insert(candidate).second || !still_shows_(candidate))) return false;
    lines_ = lines;
    best_ = candidate;
    return true;
  }

  Strings lines_;
  std::string best_;
  const StillShows &still_shows_;
  std::set<std::string> offered_;
};

}  // namespace

std::string shrink_lines(const std::string &text, const StillShows &still_shows) {
  return LineShrinker(text, still_shows).shrink();
}

}  // namespace warpcheck
