#include "compile/suite.h"

#include "base/hash.h"
#include "base/resources.h"
#include "cases/case_file.h"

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
  const Strings names = {"probe.cu", "probe.xml", "carrier.cpp", "head_start.cpp"};
  Strings contents;
  for (const std::string &name : names) contents.emplace_back(resource(name));
  const fs::path home = folder / "warpcheck-support" / hash_parts(contents);
  for (const std::string &name : names) {
    if (read_head(home / name, mebibyte) == resource(name)) continue;
    write_file(home / name, resource(name));
    // Or the cache would take it for a file that is being edited.
    fs::last_write_time(home / name, fs::file_time_type::clock::now() - std::chrono::minutes(1));
  }
  suite.probe = read_case({"(probe)", home / "probe.cu", home / "probe.xml"});
  const auto host_program = [](const char *name, const fs::path &source) {
    return Case{.name = name, .source = source, .files = {source}, .fingerprint = hash_file(source)};
  };
  suite.carrier = host_program("(carrier)", home / "carrier.cpp");
  suite.head_start = host_program("(head start)", home / "head_start.cpp");
}

}  // namespace warpcheck
