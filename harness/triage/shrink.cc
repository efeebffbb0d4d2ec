#include "triage/shrink.h"

#include <set>
#include <span>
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

using Piece = std::pair<size_t, size_t>;

// The single lines and whole blocks that lie inside this many braces.
std::vector<Piece> pieces_at(const Strings &lines, int depth) {
  std::vector<Piece> pieces;
  int level = 0;
  size_t start = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    if (level == depth) start = i;
    const int before = std::exchange(level, std::max(0, level + brace_balance(lines[i])));
    if (level == depth && before >= depth) pieces.emplace_back(start, i + 1);
  }
  return pieces;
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
      for (int depth = 0; !pieces_at(lines_, depth).empty(); ++depth) shrink_at(depth);
    }
    return best_;
  }

 private:
  // From the end, since a use must go before what it uses can. The stride grows while cuts succeed.
  void shrink_at(int depth) {
    const std::vector<Piece> pieces = pieces_at(lines_, depth);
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

// Each round sifts every piece's cut by itself, and then makes as many of those cuts together as it can. That frees
// what they used for the next round. Lines keep their numbers: one that is cut becomes empty.
class WideShrinker {
 public:
  WideShrinker(const std::string &text, const Sift &sift, const StillShows &still_shows, size_t width)
      : lines_(split(text, '\n')),
        best_(text),
        sift_(sift),
        still_shows_(still_shows),
        width_(std::max<size_t>(width, 2)) {}

  std::string shrink() {
    for (std::string before; std::exchange(before, best_) != best_;) {
      std::vector<Piece> cuts;
      std::vector<Piece> tried;
      Strings candidates;
      for (const Piece &piece : all_pieces()) {
        // A comment is hardly ever needed, and so is not worth a build of its own.
        const bool comment = trim(lines_[piece.first]).starts_with("//") && piece.second == piece.first + 1;
        (comment ? cuts : tried).push_back(piece);
        if (!comment) candidates.push_back(text_of(without({&piece, 1})));
      }
      const std::vector<bool> passed = sift_(candidates);
      for (size_t i = 0; i < tried.size(); ++i) {
        if (passed[i]) cuts.push_back(tried[i]);
      }
      cut_most_of(cuts);
    }
    return best_;
  }

 private:
  static std::string text_of(const Strings &lines) {
    std::string text;
    for (const std::string &line : lines) text += trim(line).empty() ? "" : line + '\n';
    return text;
  }

  // Outermost first. A heading such as `for (…)` or `template <…>` is also offered with what it heads.
  std::vector<Piece> all_pieces() const {
    std::vector<Piece> all;
    for (int depth = 0; !pieces_at(lines_, depth).empty(); ++depth) {
      std::optional<size_t> heading;
      for (const Piece &piece : pieces_at(lines_, depth)) {
        const std::string_view last = trim(lines_[piece.second - 1]);
        if (last.empty()) continue;
        all.push_back(piece);
        const bool ends = last.find_first_of(";}") != std::string::npos;
        if (ends && heading) all.emplace_back(*std::exchange(heading, std::nullopt), piece.second);
        if (!ends && !heading && !last.starts_with('#') && !last.starts_with("//")) heading = piece.first;
      }
    }
    std::erase_if(all, [&](const Piece &piece) { return needed_.contains(piece); });
    return all;
  }

  Strings without(std::span<const Piece> cuts) const {
    Strings rest = lines_;
    for (const auto &[first, end] : cuts) {
      for (size_t i = first; i < end; ++i) rest[i].clear();
    }
    return rest;
  }

  // Bisects for the longest head of `cuts` that can go, then looks into the stretch that could not.
  void cut_most_of(std::span<const Piece> cuts) {
    if (cuts.empty()) return;
    const size_t steps = std::min(cuts.size(), width_);
    const auto length = [&](size_t step) { return cuts.size() * step / steps; };
    Strings candidates;
    for (size_t step = 1; step <= steps; ++step) candidates.push_back(text_of(without(cuts.first(length(step)))));
    const std::vector<bool> passed = sift_(candidates);
    size_t good = 0;
    size_t bad = std::ranges::find(passed, false) - passed.begin() + 1;
    for (size_t step = bad - 1; good + 1 < bad; step = (good + bad) / 2) {
      const std::string &candidate = candidates[step - 1];
      const bool shows = candidate == best_ || still_shows_(candidate);
      (shows ? good : bad) = step;
      if (shows) best_ = candidate;
    }
    lines_ = without(cuts.first(length(good)));
    if (good == steps) return;
    const std::span<const Piece> stretch = cuts.subspan(length(good), length(bad) - length(good));
    if (stretch.size() == 1) needed_.insert(stretch.front());
    // One sift serves the stretch and the rest, once the rest is short.
    if (stretch.size() > 1 && cuts.size() - length(good) <= width_) return cut_most_of(cuts.subspan(length(good)));
    if (stretch.size() > 1) cut_most_of(stretch);
    cut_most_of(cuts.subspan(length(bad)));
  }

  Strings lines_;
  std::string best_;
  const Sift &sift_;
  const StillShows &still_shows_;
  size_t width_;
  std::set<Piece> needed_;
};

}  // namespace

std::string shrink_lines_widely(const std::string &text, const Sift &sift, const StillShows &still_shows,
                                size_t width) {
  return WideShrinker(text, sift, still_shows, width).shrink();
}

std::string shrink_lines(const std::string &text, const StillShows &still_shows) {
  return LineShrinker(text, still_shows).shrink();
}

}  // namespace warpcheck
