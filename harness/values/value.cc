#include "values/value.h"

#include "base/c_string.h"
#include "base/text.h"

namespace warpcheck {
namespace {

class ValueParser {
 public:
  ValueParser(std::string_view text, bool expands) : rest_(text), expands_(expands) {
    // A function prints with its type in braces: {int (int)} 0x40 <twice(int)>.
    const size_t end = text.find("} 0x");
    if (text.starts_with('{') && text.ends_with('>') && end != std::string::npos) rest_.remove_prefix(end + 1);
  }

  std::optional<Value> whole() {
    Value result = value(0, true);
    take("// Resident on GPU");  // cuda-gdb 12.4 adds this to managed memory
    if (failed_ || !trim(rest_).empty()) return std::nullopt;
    return result;
  }

 private:
  bool sees(std::string_view start) {
    while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
    // Nearly every guess is wrong at its first letter, which is far quicker to compare than a text.
    return start.empty() || (!rest_.empty() && rest_.front() == start.front() && rest_.starts_with(start));
  }

  bool take(std::string_view start) {
    if (!sees(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  bool at_value_end() { return sees(",") || sees("}") || rest_.empty(); }

  std::string since(const char *start) const { return std::string(trim({start, rest_.data()})); }

  // Takes a bracketed run, such as (int *) or <Base<int>>, and returns what is inside.
  std::string_view bracketed(char open, char close) {
    int depth = 0;
    for (size_t i = 0; i < rest_.size(); ++i) {
      if (rest_[i] == open) ++depth;
      if (rest_[i] == close && --depth == 0) {
        const std::string_view inside = rest_.substr(1, i - 1);
        rest_.remove_prefix(i + 1);
        return inside;
      }
    }
    failed_ = true;
    rest_.remove_prefix(rest_.size());
    return {};
  }

  // A number or a possibly qualified name.
  std::string word() {
    sees("");
    const char *start = rest_.data();
    while (!rest_.empty()) {
      const char c = rest_.front();
      if (c == '(' && (rest_.data() != start || rest_.starts_with("(anonymous namespace)"))) {
        bracketed('(', ')');
      } else if (c == '<' && rest_.data() != start && !rest_.starts_with("<repeats")) {
        bracketed('<', '>');
      } else if (is_name_char(c) || c == '.' || c == ':' || c == '-' || c == '+' || c == '$') {
        rest_.remove_prefix(1);
      } else {
        break;
      }
    }
    return since(start);
  }

  std::string literal() {
    std::optional<std::string> bytes = take_c_literal(rest_);
    failed_ = failed_ || !bytes;
    return bytes.value_or("");
  }

  // Counts `copies` of something made of `size` items against the limit.
  size_t spend(size_t copies, size_t size) {
    failed_ = failed_ || copies > value_item_limit || copies * size > budget_;
    if (failed_) return 0;
    budget_ -= copies * size;
    return copies;
  }

  size_t repeats() {
    if (!take("<repeats")) return 1;
    const size_t count = to_number<size_t>(word()).value_or(0);
    failed_ = failed_ || count == 0 || !take("times>");
    return count;
  }

  // GDB writes a long char array in pieces: "ab", 'c' <repeats 20 times>. Among unnamed items, a comma starts the next.
  std::string string_pieces(bool may_continue) {
    std::string bytes;
    while (!failed_) {
      const bool single = sees("'");
      const std::string piece = literal();
      const size_t copies = spend(single ? repeats() : 1, piece.size());
      for (size_t n = expands_ && !piece.empty() ? copies : 1; n > 0; --n) bytes += piece;
      const std::string_view before = rest_;
      if (!may_continue || !take(",") || !(sees("\"") || sees("'"))) {
        rest_ = before;
        break;
      }
    }
    return bytes;
  }

  std::string member_name() {
    const std::string_view before = rest_;
    const bool failed = failed_;
    take("static ");
    std::string name = sees("<") ? "<" + std::string(bracketed('<', '>')) + ">" : word();
    if (!name.empty() && take("=")) return name;
    rest_ = before;
    failed_ = failed;
    return {};
  }

  Value list(int depth) {
    Value result{.kind = Value::Kind::list};
    take("<No data fields>");
    while (!failed_ && !take("}")) {
      if (!result.items.empty() && !take(",")) failed_ = true;
      if (take("<No data fields>") || sees("}")) continue;
      std::string name = member_name();
      const size_t before = budget_;
      Value item = value(depth + 1, !name.empty());
      item.name = std::move(name);
      // A long spelling counts as several items, or repeating it could fill the memory.
      spend(1, (item.name.size() + item.text.size() + item.symbol.size()) / 128);
      const size_t size = before - budget_;
      const size_t copies = spend(std::max<size_t>(repeats(), 1) - 1, size);
      if (expands_) result.items.insert(result.items.end(), copies, item);
      result.items.push_back(std::move(item));
    }
    return result;
  }

  Value marker() {
    const char *start = rest_.data();
    const std::string_view inside = bracketed('<', '>');
    const bool absent = inside == "optimized out" || inside == "unavailable" || inside == "synthetic pointer";
    return {.kind = absent ? Value::Kind::absent : Value::Kind::error, .text = since(start)};
  }

  Value quoted(bool may_continue) {
    const char *start = rest_.data();
    const std::string_view before = rest_;
    if (sees("'")) {
      std::string letter = literal();
      if (!may_continue || !sees("<repeats")) {
        failed_ = failed_ || letter.size() != 1;
        return {.kind = Value::Kind::character, .text = since(start), .bytes = std::move(letter)};
      }
      rest_ = before;
    }
    std::string bytes = string_pieces(may_continue);
    return {.kind = Value::Kind::string, .text = since(start), .bytes = std::move(bytes)};
  }

  // 42, 120 'x', 0x40 <twice(int)>, 0x40 "text" or Colour::Green.
  Value scalar(bool may_continue) {
    Value result{.text = word()};
    failed_ = failed_ || result.text.empty() || result.text.ends_with("...");
    if (!sees("<repeats") && !sees("<error") && sees("<")) result.symbol = bracketed('<', '>');
    if (sees("<error")) result.symbol = marker().text;
    if (take("L'") || take("u'") || take("U'")) rest_ = {rest_.data() - 1, rest_.size() + 1};
    if (sees("'") && !result.text.starts_with("0x")) literal();
    if (sees("\"") || sees("'")) result.bytes = string_pieces(may_continue);
    return result;
  }

  Value value(int depth, bool may_continue) {
    failed_ = failed_ || depth > value_depth_limit;
    if (spend(1, 1) == 0) return {};
    sees("");
    const char *start = rest_.data();
    if (take("(cached)") || take("(possibly)")) {
      value(depth + 1, may_continue);
      return {.kind = Value::Kind::absent, .text = since(start)};
    }
    if (!sees("(anonymous namespace)") && sees("(")) {
      // A pointer's or a reference's type, or else flags such as (Read | Write).
      bracketed('(', ')');
      return at_value_end() ? Value{.text = since(start)} : value(depth + 1, may_continue);
    }
    if (take("@")) {
      const bool has_referent = word().ends_with(':');
      return has_referent ? value(depth + 1, may_continue) : Value{.kind = Value::Kind::error, .text = since(start)};
    }
    if (take("{")) return list(depth);
    if (sees("<")) return marker();
    return sees("\"") || sees("'") ? quoted(may_continue) : scalar(may_continue);
  }

  std::string_view rest_;
  bool expands_;
  size_t budget_ = value_item_limit;
  bool failed_ = false;
};

}  // namespace

std::optional<Value> parse_value(std::string_view text) { return ValueParser(text, true).whole(); }

std::optional<Value> parse_value_unexpanded(std::string_view text) { return ValueParser(text, false).whole(); }

std::string value_text(const Value &value) {
  if (value.kind == Value::Kind::list) {
    Strings items;
    for (const Value &item : value.items)
      items.push_back((item.name.empty() ? "" : item.name + " = ") + value_text(item));
    return "{" + join(items, ", ") + "}";
  }
  if (value.kind != Value::Kind::scalar) return value.text;
  return value.text + (value.symbol.empty() ? "" : " <" + value.symbol + ">") +
         (value.bytes ? " " + c_quote(*value.bytes) : "");
}

}  // namespace warpcheck
