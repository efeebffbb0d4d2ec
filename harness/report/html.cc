#include "report/html.h"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "report/wording.h"

namespace warpcheck {
namespace {

pugi::xml_node add_element(pugi::xml_node parent, const char *name, std::string_view text) {
  pugi::xml_node node = parent.append_child(name);
  node.text() = printable(text).c_str();
  return node;
}

}  // namespace

std::string html_report(const Results &results) {
  pugi::xml_document document;
  pugi::xml_node body = document.append_child("body");
  add_element(body, "h1", results.complete ? "warpcheck" : "warpcheck: partial results");
  add_element(body, "p", results.started + "; " + machine_text(results));
  for (const ToolchainIdentity &toolchain : results.toolchains) {
    add_element(body, "h2", toolchain.name);
    add_element(body, "p", toolchain_text(toolchain) + ": " + tally_text(tally_of(results, toolchain.name)));
    const pugi::xml_node list = body.append_child("ul");
    for (const Result &result : results.results) {
      if (result.toolchain != toolchain.name || result.status == Status::ok) continue;
      add_element(list, "li",
                  fmt::format("{} {}, {}, {}: {}", name_of(result.status), name_of(result.last.outcome), result.flags,
                              result.where, result_text(result)));
    }
  }
  std::ostringstream text;
  text << "<!doctype html>\n<html lang=\"en\">\n<head><meta charset=\"utf-8\"><title>warpcheck</title></head>\n";
  document.save(text, " ", pugi::format_indent | pugi::format_no_declaration | pugi::format_no_empty_element_tags);
  return text.str() + "</html>\n";
}

}  // namespace warpcheck
