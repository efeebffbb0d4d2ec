#include "testing/host_case.h"

namespace warpcheck {

void write_host_case(const Sandbox &box, const std::string &name, const std::string &body, const std::string &checks,
                     const std::string &globals) {
  const fs::path source = box.write(
      name + ".cu",
      fmt::format("#include <cstdio>\n{}\nint main() {{\n{}\nstd::puts(\"done\");  // @end\n}}\n", globals, body));
  // Old enough that the cache does not take it for a file that is being edited.
  fs::last_write_time(source, fs::file_time_type::clock::now() - std::chrono::hours(1));
  box.write(
      name + ".xml",
      fmt::format("<case><stop at='end' on='host' needs-gpu='no'>{}</stop><output is='done' needs-gpu='no'/></case>",
                  checks));
}

Finished run_on_host(const Sandbox &box, Strings arguments) {
  arguments.insert(arguments.begin(), {"run", "--no-gpu", "--flags", "debug"});
  return box.warpcheck(arguments);
}

}  // namespace warpcheck
