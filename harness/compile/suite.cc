#include "compile/suite.h"

#include "base/hash.h"
#include "base/resources.h"
#include "cases/case_file.h"
#include "compile/inputs.h"

namespace warpcheck {

const FlagSet &probe_flags() {
  static const FlagSet flags{
      .name = "probe", .flags = {"-g", "-G"}, .code = {"-arch=sm_{cc}"}, .device = Promise::values};
  return flags;
}

const FlagSet &carrier_flags() {
  static const FlagSet flags{.name = "carrier", .flags = {"--no-device-link", "-cudart", "none", "-ldl"}};
  return flags;
}

void add_support_programs(Suite &suite, const fs::path &folder) {
  const Strings names = {"probe.cu", "probe.xml", "carrier.cpp"};
  Strings contents;
  for (const std::string &name : names) contents.emplace_back(resource(name));
  const fs::path home = folder / "warpcheck-support" / hash_parts(contents);
  for (const std::string &name : names) write_source_file(home / name, resource(name));
  suite.probe = read_case({"(probe)", home / "probe.cu", home / "probe.xml"});
  const fs::path carrier = home / "carrier.cpp";
  suite.carrier = {.name = "(carrier)", .source = carrier, .files = {carrier}, .fingerprint = hash_file(carrier)};
}

}  // namespace warpcheck
