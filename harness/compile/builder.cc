#include "compile/builder.h"

#include <sstream>

#include "base/error.h"
#include "base/hash.h"
#include "compile/recipe.h"
#include "compile/surroundings.h"

namespace warpcheck {
namespace {

std::optional<std::string> absent_library(const Case &subject, const Toolchain &toolchain, const Strings &own_folders) {
  std::vector<fs::path> folders = toolchain.search_folders;
  folders.insert(folders.end(), own_folders.begin(), own_folders.end());
  for (const std::string &name : subject.build.libraries) {
    const auto holds = [&](const fs::path &folder) {
      return is_file(folder / ("lib" + name + ".so")) || is_file(folder / ("lib" + name + ".a"));
    };
    if (std::ranges::none_of(folders, holds)) return name;
  }
  return std::nullopt;
}

// The files and folders that the arguments name, as in -I/a, --options-file=/b or @/c.
Strings paths_named(const Recipe &recipe) {
  Strings paths;
  for (const Strings &call : recipe.calls) {
    for (const std::string &part : split(join(call, ","), ',')) {
      if (contains(part, "/")) paths.push_back(part.substr(part.find('/')));
    }
  }
  return paths;
}

Strings own_folders_of(const Case &subject, const Recipe &recipe) {
  Strings folders = paths_named(recipe);
  std::erase_if(folders, [](const std::string &path) { return !fs::is_directory(path); });
  for (const fs::path &file : subject.files) folders.push_back(file.parent_path());
  return folders;
}

Program program_in(const fs::path &folder, const CacheEntry &entry) {
  Program program{.file = folder / entry.outputs.front(), .built_in = entry.built_in};
  for (size_t i = 1; i < entry.outputs.size(); ++i) program.libraries.push_back(folder / entry.outputs[i]);
  program.libraries.insert(program.libraries.end(), entry.libraries.begin(), entry.libraries.end());
  return program;
}

// Moves the linker's list of what it read from `output` to `files`.
std::string take_linked_files(const std::string &output, Strings &files) {
  std::string rest;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('/') && is_file(line)) {
      files.push_back(line);
    } else if (!line.empty() && (contains(line, " ") || !(line.ends_with(".o") || line.ends_with(".so")))) {
      if (rest.size() < mebibyte) rest.append(line, 0, mebibyte).push_back('\n');
    }
  }
  return rest;
}

}  // namespace

Builder::Builder(const Toolchain &toolchain, int capability, const BuildCache &cache, Seconds timeout)
    : toolchain_(toolchain),
      capability_(capability),
      cache_(cache),
      timeout_(timeout),
      signer_(toolchain.search_folders) {}

Program Builder::get(const Case &subject, const FlagSet &flags, Form form) {
  const Recipe recipe = make_recipe(subject, flags, form, capability_, subject.folder());
  const Strings own_folders = own_folders_of(subject, recipe);
  if (const auto name = absent_library(subject, toolchain_, own_folders)) {
    return {.outcome = Outcome::skipped, .log = "this toolchain has no lib" + *name};
  }
  const ToolchainIdentity &tools = toolchain_.identity;
  Strings parts = {tools.nvcc.path,
                   tools.nvcc.fingerprint,
                   tools.host_compiler.path,
                   tools.host_compiler.fingerprint,
                   signer_.system_signature(),
                   surroundings_key(subject.build.surroundings)};
  for (const Strings &call : recipe.calls) parts.push_back(shell_line(call));
  for (const auto &[name, value] : toolchain_.build_environment) parts.insert(parts.end(), {name, value});
  for (const fs::path &file : subject.files) parts.push_back(hash_file(file));
  const std::string key = hash_parts(parts);

  if (const auto hit = cache_.find(key, [&](const Strings &inputs) { return signer_.sign(inputs, own_folders); })) {
    ++reused_;
    return program_in(hit->folder, hit->entry);
  }
  return compile(subject, flags, form, key, own_folders);
}

Program Builder::compile(const Case &subject, const FlagSet &flags, Form form, const std::string &key,
                         const Strings &own_folders) {
  const size_t number = compiled_++;
  const fs::file_time_type started = fs::file_time_type::clock::now();
  const TempDir scratch;
  const Workshop workshop = set_up_workshop(subject, toolchain_, scratch.path());
  const Recipe recipe = make_recipe(subject, flags, form, capability_, workshop.sources_in);
  fs::create_directory(scratch / "keep");
  write_file(scratch / exports_file, "{ global: main; local: *; };\n");

  Strings inputs = paths_named(recipe);
  std::erase_if(inputs, [](const std::string &path) { return !is_file(path); });
  std::string log;
  for (Strings call : recipe.calls) {
    if (!workshop.host_compiler.empty()) call.insert(call.begin(), {"-ccbin", workshop.host_compiler});
    call.insert(call.begin(), toolchain_.paths.nvcc);
    const Finished finished = run_command({call, workshop.environment, scratch.path(), true}, timeout_);
    log += take_linked_files(finished.output, inputs);
    if (finished.exit.ok()) continue;
    if (contains(log, "No space left on device"))
      fail("the disk is full: nvcc cannot write to {}", scratch.path().string());
    return {.outcome = finished.exit.timed_out ? Outcome::timeout : Outcome::build_error,
            .log = replace_all(log, scratch.path().string(), "…") + "nvcc " + finished.exit.text()};
  }
  if (!is_file(scratch / recipe.outputs.front()))
    return {.outcome = Outcome::build_error, .log = log + "nvcc wrote no program"};

  bool listed = true;
  for (const std::string &name : recipe.dependency_files) {
    const Strings files = prerequisites(read_head(scratch / name, 64 * mebibyte).value_or(""));
    listed = listed && !files.empty();
    inputs.insert(inputs.end(), files.begin(), files.end());
  }
  inputs.insert(inputs.end(), subject.files.begin(), subject.files.end());
  std::erase_if(inputs, [&](const std::string &path) { return is_inside(scratch / path, scratch.path()); });
  const std::set<std::string> distinct(inputs.begin(), inputs.end());

  CacheEntry entry{
      .inputs = {distinct.begin(), distinct.end()}, .outputs = recipe.outputs, .built_in = workshop.sources_in};
  for (const fs::path input : entry.inputs) {
    if (input.extension() != ".so") continue;
    // A stub is for linking only. The toolkit's real library is one folder up; the driver's is the machine's own.
    fs::path folder = fs::canonical(input.parent_path());
    if (folder.filename() == "stubs") folder = folder.parent_path();
    const bool own = has(toolchain_.library_folders, folder) || has(own_folders, folder.string());
    if (own && is_file(folder / input.filename())) entry.libraries.push_back(folder / input.filename());
  }
  // Signed first: an edit after that shows in the file's time.
  entry.signature = signer_.sign(entry.inputs, own_folders);
  if (listed && signer_.decide_the_build(entry.inputs, started)) {
    const BuildCache::Hit stored = cache_.store(key, std::move(entry), scratch.path());
    return program_in(stored.folder, stored.entry);
  }
  const fs::path folder = uncached_ / std::to_string(number);
  fs::create_directory(folder);
  for (const std::string &name : entry.outputs) fs::rename(scratch / name, folder / name);
  return program_in(folder, entry);
}

}  // namespace warpcheck
