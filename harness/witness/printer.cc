#include "witness/printer.h"

#include <fmt/format.h>

#include "base/c_string.h"
#include "cases/tokens.h"
#include "values/number.h"
#include "values/value.h"

namespace warpcheck {
namespace {

constexpr const char *plain_printer = "warpcheck_witness::Plain{}";

// `$` stands for a prefix that none of the program's names has. No expression may hold one.
std::string printer_with(const std::string &body) {
  return "[](const auto &$tag, const auto &$value) { " + body + " }";
}

std::string name_printer(const Value &shape, const std::set<std::string> &called) {
  const std::string bare = shape.text.substr(0, shape.text.find_first_of("(<"));
  if (called.contains(split(bare, ':').back())) {
    const std::string function = shape.text.substr(0, shape.text.find('('));
    return fmt::format(
        "[](const auto &$tag, auto $value) {{ if ($value == static_cast<decltype($value)>({})) $tag.say({}); "
        "else {}($tag, $value); }}",
        function, c_quote("0x1 <" + function + ">,"), plain_printer);
  }
  std::string tries;
  const bool several = shape.text.starts_with('(');
  for (const std::string &name : split(several ? between(shape.text, "(", ")") : shape.text, '|')) {
    std::string last = split(trim(name), ':').back();
    last.erase(std::ranges::find_if_not(last, is_name_char), last.end());
    tries += fmt::format("if (warpcheck_witness::enumerator($tag, $value, decltype($value)::{}, {})) return; ", last,
                         c_quote(last));
  }
  return fmt::format("[](const auto &$tag, auto $value) {{ {}{}($tag, $value); }}", tries, plain_printer);
}

std::string printer_for(const Value &shape, const std::set<std::string> &called);

// Braces without names stand for an array or a struct, and only the compiler knows which.
std::string positional_printer(const Value &shape, const std::set<std::string> &called) {
  constexpr size_t most_members = 32;
  Strings printers;
  for (const Value &item : shape.items) printers.push_back(printer_for(item, called));
  while (printers.size() > 1 && printers.back() == printers[printers.size() - 2]) printers.pop_back();
  std::string body;
  Strings names;
  for (size_t i = 0; i < printers.size(); ++i) {
    body += fmt::format("auto {} = {}; ", names.emplace_back(fmt::format("$print{}", i)), printers[i]);
  }
  const std::string as_array = fmt::format("warpcheck_witness::array($tag, $value, {});", join(names, ", "));
  if (shape.items.size() > most_members) return printer_with(body + as_array);
  Strings members;
  std::string as_struct;
  for (size_t i = 0; i < shape.items.size(); ++i) {
    as_struct += fmt::format("$tag.say(\"member{} = \"); {}($tag, {}); ", i + 1, names[std::min(i, names.size() - 1)],
                             members.emplace_back(fmt::format("$member{}", i)));
  }
  return printer_with(fmt::format(
      "{}if constexpr (warpcheck_witness::Traits<typename warpcheck_witness::Referent<decltype($value)>::type>::array) "
      "{{ {} }} else {{ const auto &[{}] = $value; $tag.say(\"{{\"); {}$tag.say(\"}},\"); }}",
      body, as_array, join(members, ", "), as_struct));
}

std::string printer_for(const Value &shape, const std::set<std::string> &called) {
  if (shape.kind == Value::Kind::string) return "warpcheck_witness::Text{}";
  if (shape.kind == Value::Kind::scalar && !parse_number(shape.text)) return name_printer(shape, called);
  if (shape.kind != Value::Kind::list) return plain_printer;
  if (shape.items.front().name.empty()) return positional_printer(shape, called);
  std::string body;
  for (const Value &item : shape.items) {
    const bool base = item.name.starts_with('<');
    const std::string member =
        base ? fmt::format("static_cast<const {} &>($value)", item.name.substr(1, item.name.size() - 2))
             : "$value." + item.name;
    body +=
        fmt::format("$tag.say({}); ({})($tag, {}); ", c_quote(item.name + " = "), printer_for(item, called), member);
  }
  return printer_with(fmt::format("$tag.say(\"{{\"); {}$tag.say(\"}},\");", body));
}

std::string type_code(const Check &check) {
  // decltype gives the declared type of a name or a member, but makes a reference of any other lvalue.
  const auto names_only = [](std::string_view token) {
    return is_identifier(token) || token == "." || token == "->" || token == "::";
  };
  const std::string declared =
      std::ranges::all_of(cpp_tokens(check.expression), names_only)
          ? fmt::format("decltype({})", check.expression)
          : fmt::format("typename warpcheck_witness::Referent<decltype({})>::type", check.expression);
  // In an alias, where the expected text can be nothing but a type.
  return fmt::format("{{ using $wanted = {}; warpcheck_witness::type<{}, $wanted>($tag); }}", check.expected, declared);
}

std::string value_code(const Check &check, const std::set<std::string> &called) {
  std::string object = "(" + check.expression + ")";
  if (check.kind == CheckKind::pointee) {
    object = check.count > 0 ? fmt::format("warpcheck_witness::elements<{}>{}", check.count, object) : "*" + object;
  }
  const std::string printer = printer_for(parse_value(check.expected).value(), called);
  if (check.device_memory) return fmt::format("warpcheck_witness::from_device($tag, {}, {});", object, printer);
  return fmt::format("({})($tag, {});", printer, object);
}

}  // namespace

std::string reading_code(const Check &check, const std::set<std::string> &called) {
  const std::string code = check.kind == CheckKind::type ? type_code(check) : value_code(check, called);
  return replace_all(replace_all(code, "$", "warpcheck_"), "\n", " ");
}

}  // namespace warpcheck
