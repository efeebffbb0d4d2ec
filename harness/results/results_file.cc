#include "results/results_file.h"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstring>

#include "base/error.h"
#include "results/json_cursor.h"
#include "toolchain/identity_json.h"

namespace warpcheck {

BOOST_DESCRIBE_STRUCT(Shard, (), (index, count))
BOOST_DESCRIBE_STRUCT(Excerpt, (), (file, first, text))
BOOST_DESCRIBE_STRUCT(CaseRecord, (), (title, source, fingerprint, labels, excerpts))
BOOST_DESCRIBE_STRUCT(FaultRecord, (), (reason, ticket))
// All but `results`, which may be too many to hold as one JSON value while writing.
BOOST_DESCRIBE_STRUCT(Results, (),
                      (started, seconds, mode, complete, shard, selection, machine, toolchains, again, cases, faults,
                       timings))

namespace {

constexpr std::array<std::string_view, 3> side_names = {"", "host", "device"};
constexpr std::string_view closing_text = "\n]\n}\n";
constexpr std::string_view release_line = "\n\"warpcheck\": \"" WARPCHECK_VERSION "\",\n";

// Writes members straight into the text, since building a JSON object for each result costs several times as much.
class ResultWriter {
 public:
  explicit ResultWriter(std::string &text) : text_(text) {}

  void put(const Result &result) {
    text_ += '{';
    put("case", result.case_name);
    put("toolchain", result.toolchain);
    put("flags", result.flags);
    put("check", result.check);
    put("status", name_of(result.status));
    put("expected", result.expected);
    put(result.last);
    put_if_any("on", side_names.at(static_cast<size_t>(result.side)));
    put_if_any("message", result.message);
    put_if_any("where", result.where);
    put_if_any("fault", result.fault);
    for (const Attempt &attempt : result.earlier) {
      text_ += &attempt == result.earlier.data() ? R"(,"earlier":[{)" : "},{";
      put(attempt);
    }
    text_ += result.earlier.empty() ? "}" : "}]}";
  }

 private:
  void put(const Attempt &attempt) {
    put("outcome", name_of(attempt.outcome));
    put("observed", attempt.observed);
    if (attempt.alone) text_ += R"(,"alone":true)";
    put_if_any("transcript", attempt.transcript);
  }

  void put(std::string_view key, std::string_view value) {
    text_.append(text_.back() == '{' ? "\"" : ",\"").append(key).append("\":");
    serializer_.reset(json::string_view(value));
    while (!serializer_.done()) text_ += serializer_.read(block_.data(), block_.size());
  }

  void put_if_any(std::string_view key, std::string_view value) {
    if (!value.empty()) put(key, value);
  }

  std::string &text_;
  json::serializer serializer_;
  std::array<char, 4096> block_{};
};

std::string_view text_or_empty(const json::object &object, std::string_view key) {
  const json::value *value = object.if_contains(key);
  if (value == nullptr) return {};
  if (!value->is_string()) fail("\"{}\" is not a string", key);
  return value->get_string();
}

std::string_view text_at(const json::object &object, std::string_view key) {
  const std::string_view text = text_or_empty(object, key);
  if (text.empty() && !object.contains(key)) fail("a result has no \"{}\"", key);
  return text;
}

template <typename Enum, size_t Count>
Enum enum_from(const std::array<std::string_view, Count> &names, std::string_view name) {
  const std::optional<Enum> value = enum_named<Enum>(names, name);
  if (!value) fail("\"{}\" is not one of {}", name, fmt::join(names, ", "));
  return *value;
}

void read_attempt(const json::object &object, Attempt &attempt) {
  attempt.outcome = enum_from<Outcome>(outcome_names, text_at(object, "outcome"));
  if (const json::value *alone = object.if_contains("alone")) attempt.alone = alone->as_bool();
  attempt.observed = text_at(object, "observed");
  attempt.transcript = text_or_empty(object, "transcript");
}

void read_result(const json::object &object, Result &result) {
  result.case_name = text_at(object, "case");
  result.toolchain = text_at(object, "toolchain");
  result.flags = text_at(object, "flags");
  result.check = text_at(object, "check");
  result.status = enum_from<Status>(status_names, text_at(object, "status"));
  result.side = enum_from<Side>(side_names, text_or_empty(object, "on"));
  result.expected = text_at(object, "expected");
  read_attempt(object, result.last);
  result.message = text_or_empty(object, "message");
  result.where = text_or_empty(object, "where");
  result.fault = text_or_empty(object, "fault");
  if (const json::value *earlier = object.if_contains("earlier")) {
    for (const json::value &attempt : earlier->as_array())
      read_attempt(attempt.as_object(), result.earlier.emplace_back());
  }
}

// Unlike json::value_to, this lets members be absent or unknown, so that a release can add one within a format.
template <typename Target>
void read_into(const json::value &value, Target &target) {
  if constexpr (boost::describe::has_describe_members<Target>::value) {
    boost::mp11::mp_for_each<boost::describe::describe_members<Target, boost::describe::mod_public>>([&](auto member) {
      if (const json::value *found = value.as_object().if_contains(member.name))
        read_into(*found, target.*member.pointer);
    });
  } else if constexpr (requires { typename Target::mapped_type; }) {
    for (const auto &member : value.as_object()) read_into(member.value(), target[member.key()]);
  } else if constexpr (requires { target.emplace_back(); }) {
    for (const json::value &item : value.as_array()) read_into(item, target.emplace_back());
  } else {
    target = json::value_to<Target>(value);
  }
}

void require_format(const json::value &format) {
  if (format != results_format) {
    fail("it is in format {}, and this release reads format {}", json::serialize(format), results_format);
  }
}

void require_consistent(const Results &results) {
  if (results.shard.index < 1 || results.shard.index > results.shard.count) fail("\"shard\" is no part of a whole");
  for (const Result &result : results.results) {
    if (std::ranges::count(results.toolchains, result.toolchain, &ToolchainIdentity::name) != 1)
      fail("\"toolchains\" does not describe \"{}\" exactly once", result.toolchain);
  }
}

void read_members(JsonCursor &cursor, Results &results, std::set<std::string> &seen) {
  cursor.each_member([&](const std::string &key) {
    if (!seen.insert(key).second) fail("\"{}\" is there twice", key);
    if (key == "results") {
      cursor.each_item([&] {
        Result result;
        read_result(cursor.value().as_object(), result);
        results.results.push_back(std::move(result));
      });
    } else if (key == "format") {
      require_format(cursor.value());
    } else {
      json::value member = json::object();
      member.get_object()[key] = cursor.value();
      read_into(member, results);
    }
  });
  cursor.finish();
}

void read_document(JsonCursor &cursor, Results &results) {
  std::set<std::string> seen;
  try {
    read_members(cursor, results, seen);
  } catch (const Error &) {
    // A run that dies as it appends leaves half a result at the end. Those before it stand.
    if (results.complete || results.results.empty()) throw;
  }
  for (const char *key : {"format", "mode", "complete", "shard", "toolchains", "results"}) {
    if (!seen.contains(key)) fail("it has no \"{}\"", key);
  }
  require_consistent(results);
}

bool write_at(int file, std::string_view text, off_t place) {
  while (!text.empty()) {
    const ssize_t written = pwrite(file, text.data(), text.size(), place);
    if (written < 0) return false;
    text.remove_prefix(written);
    place += written;
  }
  return true;
}

// Room that is reserved and never written costs no memory, and growing would copy everything.
constexpr size_t least_bytes_of_a_result = 100;
constexpr size_t ample_bytes_for_a_result = 512;

}  // namespace

fs::path results_file(const fs::path &path) { return fs::is_directory(path) ? path / "results.json" : path; }

fs::path results_folder(const fs::path &path) {
  return fs::is_directory(path) ? path : (path.has_parent_path() ? path.parent_path() : ".");
}

void write_results(const Results &results, const fs::path &folder) {
  std::string text = fmt::format("{{\n\"format\": {},{}", results_format, release_line);
  text.reserve(results.results.size() * ample_bytes_for_a_result);
  const json::value head = json::value_from(results);
  for (const auto &[key, value] : head.as_object()) {
    text += fmt::format("\"{}\": {},\n", std::string_view(key), json::serialize(value));
  }
  text += "\"results\": [";
  ResultWriter writer(text);
  for (const Result &result : results.results) {
    text += &result == results.results.data() ? "\n" : ",\n";
    writer.put(result);
  }
  write_file(folder / "results.json", text += closing_text);
}

void append_results(const std::vector<Result> &results, const fs::path &folder) {
  std::string text;
  ResultWriter writer(text);
  for (const Result &result : results) {
    text += ",\n";
    writer.put(result);
  }
  const fs::path path = folder / "results.json";
  const auto size = static_cast<off_t>(fs::file_size(path));
  const off_t place = size - std::ssize(closing_text);
  const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  // Spaces claim the room first, since the file is still JSON with any number of them.
  const bool written =
      file >= 0 && write_at(file, std::string(text.size(), ' '), size) && write_at(file, text += closing_text, place);
  const int cause = errno;
  if (close(file) != 0 || !written)
    fail("{}: cannot be written: {}", display_path(path), std::strerror(written ? errno : cause));
}

bool is_of_this_release(const fs::path &path) {
  return contains(read_head(results_file(path), 200).value_or(""), release_line);
}

Results read_results(const fs::path &path) {
  const fs::path file = results_file(path);
  const std::string text = read_file(file);
  JsonCursor cursor(text);
  Results results;
  results.results.reserve(text.size() / least_bytes_of_a_result);
  const auto refuse = [&](std::string_view cause) {
    fail("{}:{}: cannot be read as warpcheck's results: {}", display_path(file), cursor.line(), cause);
  };
  try {
    read_document(cursor, results);
  } catch (const Error &error) {
    refuse(error.what());
  } catch (const std::bad_alloc &) {
    throw;
  } catch (const std::exception &) {
    refuse("a value is of the wrong type");  // Boost's own words name its source files
  }
  return results;
}

}  // namespace warpcheck
