#include "results/results_file.h"

#include "base/error.h"
#include "toolchain/identity_json.h"

namespace warpcheck {

BOOST_DESCRIBE_STRUCT(Shard, (), (index, count))
BOOST_DESCRIBE_STRUCT(CaseRecord, (), (title, source, fingerprint))
BOOST_DESCRIBE_STRUCT(FaultRecord, (), (reason, ticket))
// All but `results`, which may be too many to hold as one JSON value while writing.
BOOST_DESCRIBE_STRUCT(Results, (),
                      (started, seconds, mode, complete, shard, selection, machine, toolchains, again, cases, faults,
                       timings))

namespace {

constexpr std::array<std::string_view, 3> side_names = {"", "host", "device"};

void put_attempt(json::object &object, const Attempt &attempt) {
  object["outcome"] = name_of(attempt.outcome);
  object["observed"] = attempt.observed;
  if (attempt.alone) object["alone"] = true;
  if (!attempt.transcript.empty()) object["transcript"] = attempt.transcript;
}

json::object result_json(const Result &result) {
  json::object object = {{"case", result.case_name}, {"toolchain", result.toolchain},    {"flags", result.flags},
                         {"check", result.check},    {"status", name_of(result.status)}, {"expected", result.expected}};
  put_attempt(object, result.last);
  const auto put_if_any = [&](std::string_view key, std::string_view text) {
    if (!text.empty()) object[key] = text;
  };
  put_if_any("on", side_names.at(static_cast<size_t>(result.side)));
  put_if_any("message", result.message);
  put_if_any("where", result.where);
  put_if_any("fault", result.fault);
  json::array earlier;
  for (const Attempt &attempt : result.earlier) put_attempt(earlier.emplace_back(json::object()).as_object(), attempt);
  if (!earlier.empty()) object["earlier"] = std::move(earlier);
  return object;
}

std::string text_or_empty(const json::object &object, std::string_view key) {
  const json::value *value = object.if_contains(key);
  return value == nullptr ? "" : std::string(value->as_string());
}

std::string text_at(const json::object &object, std::string_view key) {
  if (!object.contains(key)) throw std::invalid_argument(fmt::format("a result has no \"{}\"", key));
  return text_or_empty(object, key);
}

template <typename Enum, size_t Count>
Enum enum_from(const std::array<std::string_view, Count> &names, const std::string &name) {
  const std::optional<Enum> value = enum_named<Enum>(names, name);
  if (!value) throw std::invalid_argument(fmt::format("\"{}\" is not one of {}", name, fmt::join(names, ", ")));
  return *value;
}

Attempt attempt_from(const json::object &object) {
  return {.outcome = enum_from<Outcome>(outcome_names, text_at(object, "outcome")),
          .alone = object.contains("alone") && object.at("alone").as_bool(),
          .observed = text_at(object, "observed"),
          .transcript = text_or_empty(object, "transcript")};
}

Result result_from(const json::object &object) {
  Result result{.case_name = text_at(object, "case"),
                .toolchain = text_at(object, "toolchain"),
                .flags = text_at(object, "flags"),
                .check = text_at(object, "check"),
                .status = enum_from<Status>(status_names, text_at(object, "status")),
                .side = enum_from<Side>(side_names, text_or_empty(object, "on")),
                .expected = text_at(object, "expected"),
                .last = attempt_from(object),
                .message = text_or_empty(object, "message"),
                .where = text_or_empty(object, "where"),
                .fault = text_or_empty(object, "fault")};
  if (const json::value *earlier = object.if_contains("earlier")) {
    for (const json::value &attempt : earlier->as_array()) result.earlier.push_back(attempt_from(attempt.as_object()));
  }
  return result;
}

}  // namespace

void write_results(const Results &results, const fs::path &folder) {
  std::string text = fmt::format("{{\n\"format\": {},\n\"warpcheck\": \"{}\",\n", results_format, WARPCHECK_VERSION);
  const json::value head = json::value_from(results);
  for (const auto &[key, value] : head.as_object()) {
    text += fmt::format("\"{}\": {},\n", std::string_view(key), json::serialize(value));
  }
  text += "\"results\": [";
  for (const Result &result : results.results) {
    text += &result == results.results.data() ? "\n" : ",\n";
    text += json::serialize(result_json(result));
  }
  write_file(folder / "results.json", text += "\n]\n}\n");
}

Results read_results(const fs::path &path) {
  const fs::path file = fs::is_directory(path) ? path / "results.json" : path;
  json::value document = read_json(file);
  try {
    json::object &object = document.as_object();
    if (const auto format = object.at("format").as_int64(); format != results_format) {
      fail("it is in format {}, and this release reads format {}", format, results_format);
    }
    const json::array items = std::move(object.at("results").as_array());
    for (const char *key : {"format", "warpcheck", "results"}) object.erase(key);
    auto results = json::value_to<Results>(document);
    results.results.reserve(items.size());
    for (const json::value &item : items) results.results.push_back(result_from(item.as_object()));
    return results;
  } catch (const std::exception &error) {
    fail("{}: cannot be read as warpcheck's results: {}", display_path(file), error.what());
  }
}

}  // namespace warpcheck
