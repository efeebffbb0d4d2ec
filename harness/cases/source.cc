#include "cases/source.h"

#include "base/error.h"
#include "base/hash.h"
#include "cases/labels.h"
#include "cases/tokens.h"

namespace warpcheck {
namespace {

using Tokens = std::vector<std::string_view>;

bool touches_whole_process(std::string_view name, bool called) {
  constexpr std::array names = {"cudaDeviceReset",
                                "cudaSetDevice",
                                "cudaSetDeviceFlags",
                                "cudaDeviceSetLimit",
                                "cudaDeviceSetCacheConfig",
                                "fork",
                                "system",
                                "popen",
                                "setenv",
                                "putenv",
                                "chdir",
                                "atexit",
                                "sigaction",
                                "argc",
                                "argv",
                                "rand",
                                "setlocale",
                                "fesetround"};
  return has(names, name) || (called && name == "signal") || name.starts_with("cuCtx") ||
         name.starts_with("cuDevicePrimaryCtx") || name.starts_with("nvrtc");
}

// Errs towards calling a name global: that costs a session at worst.
void gather_facts(const Tokens &tokens, SourceFacts &facts) {
  struct Scope {
    bool open;  // what is declared here can be named from outside
    std::string_view class_name;
  };
  std::vector<Scope> scopes = {{true, {}}};
  Scope coming{false, {}};
  int parentheses = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1] : "";
    if (token == "namespace" || token == "enum" || (token == "extern" && next == "\"C\"")) coming.open = true;
    if (token == "struct" || token == "class" || token == "union") coming.class_name = next;
    if (token == "(" || token == ";") coming = {false, {}};
    if (token == "(" || token == ")") parentheses = std::max(0, parentheses + (token == "(" ? 1 : -1));
    if (token == "{") scopes.push_back({coming.open && scopes.back().open, std::exchange(coming, {}).class_name});
    if (token == "}" && scopes.size() > 1) scopes.pop_back();
    if (token == "static" && !scopes.back().class_name.empty()) facts.static_holders.emplace(scopes.back().class_name);
    if (!is_identifier(token)) continue;
    const bool declarator = i >= 2 && tokens[i - 2] == "(" && (tokens[i - 1] == "*" || tokens[i - 1] == "&");
    if (scopes.back().open && (parentheses == 0 || declarator)) facts.globals.emplace(token);
    facts.owns_process = facts.owns_process || touches_whole_process(token, next == "(");
    facts.slow_to_build = facts.slow_to_build || (next == "/" && i >= 2 && tokens[i - 2] == "include" &&
                                                  tokens[i - 1] == "<" && token != "sys");
  }
}

std::vector<fs::path> own_headers(const Tokens &tokens, const fs::path &folder, const std::vector<fs::path> &includes) {
  std::vector<fs::path> headers;
  for (size_t i = 2; i < tokens.size(); ++i) {
    if (tokens[i - 2] != "#" || tokens[i - 1] != "include") continue;
    const bool quoted = tokens[i].starts_with('"');
    fs::path name = between(tokens[i], "\"", "\"");
    if (tokens[i] == "<") name = between({tokens[i].data(), tokens.back().data() + tokens.back().size()}, "<", ">");
    std::vector<fs::path> folders = includes;
    if (quoted) folders.insert(folders.begin(), folder);
    const auto home = std::ranges::find_if(folders, [&](const fs::path &one) { return is_file(one / name); });
    if (name.is_relative() && home != folders.end()) headers.push_back((*home / name).lexically_normal());
  }
  return headers;
}

// Such a file would either not compile, or have its lines counted otherwise by the compiler.
void refuse_odd_encoding(const fs::path &file, std::string_view text) {
  const auto refuse = [&](size_t offset, std::string_view cause) {
    fail("{}:{}: {}", display_path(file), 1 + std::ranges::count(text.substr(0, offset), '\n'), cause);
  };
  if (const size_t nul = text.find('\0'); nul != std::string_view::npos)
    refuse(nul, "holds NUL bytes, as UTF-16 does; nvcc needs UTF-8");
  const size_t last_word = text.find_last_not_of(" \t\r\n") + 1;
  for (size_t i = text.find('\r'); i < last_word; i = text.find('\r', i + 1)) {
    if (text[i + 1] != '\n') refuse(i, "a line ends in CR alone; save the file with LF or CRLF");
  }
}

}  // namespace

Sources read_sources(const std::vector<fs::path> &files, const std::vector<fs::path> &includes) {
  Sources sources{.files = files};
  std::set<fs::path> seen(files.begin(), files.end());
  Strings contents;
  for (size_t i = 0; i < sources.files.size(); ++i) {
    const fs::path file = sources.files[i];
    const std::string &text = contents.emplace_back(read_file(file, source_size_limit));
    refuse_odd_encoding(file, text);
    for (const auto &[name, line] : find_labels(text)) sources.labels.emplace(name, SourceLine{file, line});
    const Tokens tokens = cpp_tokens(without_bom(text));
    gather_facts(tokens, sources.facts);
    for (const fs::path &header : own_headers(tokens, file.parent_path(), includes)) {
      if (seen.insert(header).second) sources.files.push_back(header);
    }
    if (seen.size() > source_count_limit)
      fail("{}: passes the limit of {} sources and headers", display_path(files.front()), source_count_limit);
  }
  sources.fingerprint = hash_parts(contents);
  return sources;
}

}  // namespace warpcheck
