#include "report/junit.h"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "report/wording.h"

namespace warpcheck {
namespace {

// A string stream would copy the whole report once more.
struct TextWriter : pugi::xml_writer {
  void write(const void *data, size_t size) override { text.append(static_cast<const char *>(data), size); }
  std::string text;
};

void set_text(pugi::xml_node node, const char *name, std::string_view text) {
  node.append_attribute(name) = printable(text).c_str();
}

void count_one(pugi::xml_node suite, const char *name) { suite.attribute(name) = suite.attribute(name).as_uint() + 1; }

pugi::xml_node add_suite(pugi::xml_node root, std::string_view name) {
  pugi::xml_node suite = root.append_child("testsuite");
  set_text(suite, "name", name);
  for (const char *count : {"tests", "failures", "errors", "skipped"}) suite.append_attribute(count) = 0;
  return suite;
}

pugi::xml_node add_test(pugi::xml_node suite, std::string_view group, std::string_view name) {
  count_one(suite, "tests");
  pugi::xml_node test = suite.append_child("testcase");
  set_text(test, "classname", group);
  set_text(test, "name", name);
  return test;
}

void add_result(pugi::xml_node suite, const Results &results, const Result &result) {
  // Jenkins takes what is before the last dot for a package.
  const std::string group =
      fmt::format("{}.{}.{}", replace_all(result.toolchain, ".", "_"), result.flags, result.case_name);
  pugi::xml_node test = add_test(suite, group, result.check);
  if (result.red()) {
    count_one(suite, "failures");
    pugi::xml_node failure = test.append_child("failure");
    set_text(failure, "type", result.status == Status::flaky ? "flaky" : name_of(result.last.outcome));
    set_text(failure, "message", result_text(result));
    failure.text() = printable(fmt::format("{}\nexpected: {}\nobserved: {}\nagain: {}", result.where, result.expected,
                                           result.last.observed, results.command_for(result)),
                               10000)
                         .c_str();
  } else if (result.last.outcome != Outcome::pass) {
    count_one(suite, "skipped");
    pugi::xml_node skipped = test.append_child("skipped");
    const bool known = result.status == Status::known;
    set_text(skipped, "type", known ? "known-fault" : (result.failed() ? "control" : "not-run"));
    const std::string why = known ? "known fault " + result.fault + ": " : (result.failed() ? "control: " : "");
    set_text(skipped, "message", why + result.message);
  }
}

}  // namespace

std::string junit_report(const Results &results) {
  pugi::xml_document document;
  const pugi::xml_node root = document.append_child("testsuites");
  std::map<std::string, pugi::xml_node> suites;
  for (const Result &result : results.results) {
    const auto [suite, added] = suites.try_emplace(result.toolchain + " " + result.flags);
    if (added) suite->second = add_suite(root, suite->first);
    add_result(suite->second, results, result);
  }
  if (!results.complete) {
    const pugi::xml_node suite = add_suite(root, "warpcheck");
    count_one(suite, "errors");
    set_text(add_test(suite, "warpcheck", "the run is complete").append_child("error"), "message",
             "the run was cut short");
  }
  TextWriter writer;
  document.save(writer, " ");
  return std::move(writer.text);
}

}  // namespace warpcheck
