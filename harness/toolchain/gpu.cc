#include "toolchain/gpu.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include "base/error.h"
#include "cases/build_spec.h"
#include "process/child.h"

namespace warpcheck {

Gpus allotted_gpus(std::string_view listing, const std::optional<std::string> &visible) {
  std::vector<Gpu> all;
  for (const std::string &line : split(listing, '\n')) {
    Strings fields = split(line, ',');
    for (std::string &field : fields) field = std::string(trim(field));
    if (fields.size() != 4 || !parse_capability(fields[2])) continue;
    all.push_back({fields[0], fields[0], fields[1], *parse_capability(fields[2]), fields[3]});
  }
  if (all.empty()) return {.why_none = "nvidia-smi lists no GPU: " + printable(trim(listing), 300)};

  Gpus gpus{.usable = visible ? std::vector<Gpu>() : all};
  // As CUDA does, stop at the first entry that names no GPU.
  for (const std::string &spelled : visible ? split(*visible, ',') : Strings()) {
    const std::string entry(trim(spelled));
    auto found =
        std::ranges::find_if(all, [&](const Gpu &gpu) { return entry.size() > 4 && gpu.uuid.starts_with(entry); });
    if (const auto index = to_number<size_t>(entry); index && *index < all.size())
      found = all.begin() + static_cast<long>(*index);
    const bool slice = entry.starts_with("MIG-");
    if (found == all.end() && !slice) break;
    Gpu &gpu = gpus.usable.emplace_back(slice ? all.front() : *found);
    gpu.selector = entry;
    if (slice) gpu.uuid = replace_all(entry, "/", "-");
  }
  if (gpus.usable.empty()) {
    gpus.why_none = fmt::format("CUDA_VISIBLE_DEVICES is \"{}\", which hides every GPU", visible.value_or(""));
    return gpus;
  }
  std::erase_if(gpus.usable, [model = gpus.usable.front().name](const Gpu &gpu) { return gpu.name != model; });
  return gpus;
}

Gpus find_gpus(const Environment &environment) {
  if (!find_program("nvidia-smi", environment)) {
    return {.why_none = "nvidia-smi is not on PATH, so there seems to be no NVIDIA driver"};
  }
  const Finished listed = run_command(
      {{"nvidia-smi", "--query-gpu=uuid,name,compute_cap,driver_version", "--format=csv,noheader"}, environment},
      Seconds(30));
  if (listed.exit.timed_out) return {.why_none = "nvidia-smi does not answer"};
  const auto visible = environment.find("CUDA_VISIBLE_DEVICES");
  return allotted_gpus(listed.output, visible == environment.end() ? std::nullopt : std::optional(visible->second));
}

std::vector<Gpu> require_gpus(std::string_view without_one) {
  Gpus found = find_gpus();
  if (found.usable.empty()) fail("no usable GPU: {}.\n--no-gpu {}.", found.why_none, without_one);
  return std::move(found.usable);
}

Version driver_cuda_version() {
  static const Version version = [] {
    // This call needs no cuInit, so it leaves the GPU alone.
    void *library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
    const auto ask = reinterpret_cast<int (*)(int *)>(library ? dlsym(library, "cuDriverGetVersion") : nullptr);
    int number = 0;
    return ask != nullptr && ask(&number) == 0 ? Version{number / 1000, number % 1000 / 10} : Version();
  }();
  return version;
}

MachineIdentity identify_machine(const std::vector<Gpu> &gpus) {
  const std::string release = read_head("/etc/os-release", 65536).value_or("");
  MachineIdentity machine{.os = std::string(between(release, "PRETTY_NAME=\"", "\""))};
  if (!gpus.empty()) {
    machine.gpu = gpus.front().name;
    machine.arch = fmt::format("sm_{}", gpus.front().capability);
    machine.driver = gpus.front().driver;
  }
  return machine;
}

}  // namespace warpcheck
