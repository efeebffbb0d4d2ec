#include "bundle/bundle.h"

#include "base/error.h"
#include "base/hash.h"
#include "bundle/archive.h"

namespace warpcheck {
namespace {

// With the fingerprint, so that a program never answers for another version of its source.
std::string program_key(const Case &subject, const FlagSet &flags, Form form) {
  return fmt::format("{} {} {} {}", subject.name, subject.fingerprint, flags.name,
                     form == Form::library ? "library" : "executable");
}

class Packer {
 public:
  std::string add(const std::string &name, const fs::path &path) {
    if (manifest.hashes.emplace(name, hash_file(path)).second) files.emplace_back(name, path);
    return name;
  }

  std::string add_source(const fs::path &path) { return add(Bundle::sources / path.relative_path(), path); }

  BundledCase add_case(const Case &subject) {
    for (const fs::path &file : subject.files) add_source(file);
    if (!subject.script.empty()) add_source(subject.script);
    return {subject.name, add_source(subject.source), add_source(subject.xml)};
  }

  void add_program(const BuiltProgram &built) {
    const Program &program = built.program;
    const fs::path folder = fmt::format("programs/{}", manifest.programs.size());
    BundledProgram &bundled = manifest.programs[program_key(*built.subject, *built.flags, built.form)];
    bundled = {
        .outcome = std::string(name_of(program.outcome)), .log = printable(program.log), .built_in = program.built_in};
    if (!program.built()) return;
    bundled.file = add(folder / program.file.filename(), program.file);
    for (const fs::path &library : program.libraries) {
      // Of the toolkit's libraries only the runtime travels; the others are large, and must be on the other machine.
      if (library.parent_path() == program.file.parent_path()) {
        bundled.libraries.push_back(add(folder / library.filename(), library));
      } else if (library.filename() == "libcudart.so") {
        const Strings parts = split(fs::canonical(library).filename().string(), '.');
        bundled.libraries.push_back(
            add("libraries/libcudart.so." + parts.at(std::min<size_t>(2, parts.size() - 1)), library));
      }
    }
  }

  Manifest manifest;
  std::vector<std::pair<std::string, fs::path>> files;
};

}  // namespace

void write_bundle(const fs::path &path, const Suite &suite, const ToolchainIdentity &toolchain,
                  const std::vector<BuiltProgram> &programs) {
  Packer packer;
  Manifest &manifest = packer.manifest;
  manifest.toolchain = toolchain;
  manifest.probe = packer.add_case(suite.probe);
  for (const Case &subject : suite.cases) manifest.cases.push_back(packer.add_case(subject));
  for (const FlagSet &flags : suite.flag_sets) manifest.flag_sets.push_back(flags.name);
  for (const fs::path &file : suite.flag_set_files)
    manifest.flag_set_files.push_back(packer.add_source(file.lexically_normal()));
  for (const fs::path &file : suite.known_fault_files)
    manifest.known_fault_files.push_back(packer.add_source(file.lexically_normal()));
  for (const BuiltProgram &built : programs) packer.add_program(built);
  const TempDir scratch;
  write_file(scratch / "manifest.json", manifest_text(manifest));
  packer.files.emplace_back("manifest.json", scratch / "manifest.json");
  write_archive(path, packer.files);
}

Bundle::Bundle(const fs::path &path) {
  unpack_archive(path, folder_.path());
  try {
    manifest_ = read_manifest(folder_.path());
  } catch (const std::exception &error) {
    fail("{} is damaged, or is not a bundle: {}", path.string(), error.what());
  }
}

Program Bundle::get(const Case &subject, const FlagSet &flags, Form form) {
  const auto found = manifest_.programs.find(program_key(subject, flags, form));
  if (found == manifest_.programs.end())
    return {.outcome = Outcome::build_error, .log = "the bundle holds no such program"};
  const BundledProgram &bundled = found->second;
  Program program{enum_named<Outcome>(outcome_names, bundled.outcome).value(), bundled.log, folder_ / bundled.file,
                  bundled.built_in};
  for (const std::string &library : bundled.libraries) program.libraries.push_back(folder_ / library);
  return program;
}

}  // namespace warpcheck
