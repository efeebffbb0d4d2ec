#include "bundle/manifest.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/outcome.h"
#include "toolchain/identity_json.h"

namespace warpcheck {

BOOST_DESCRIBE_STRUCT(BundledCase, (), (name, source, xml))
BOOST_DESCRIBE_STRUCT(BundledProgram, (), (outcome, log, file, built_in, libraries))
BOOST_DESCRIBE_STRUCT(Manifest, (),
                      (format, toolchain, cases, probe, flag_sets, flag_set_files, known_fault_files, programs, hashes))

namespace {

Strings files_named(const Manifest &manifest) {
  Strings names = {manifest.probe.source, manifest.probe.xml};
  const auto add = [&](const Strings &more) { names.insert(names.end(), more.begin(), more.end()); };
  add(manifest.flag_set_files);
  add(manifest.known_fault_files);
  for (const BundledCase &bundled : manifest.cases) add({bundled.source, bundled.xml});
  for (const auto &[key, program] : manifest.programs) {
    if (!enum_named<Outcome>(outcome_names, program.outcome)) fail("'{}' is no outcome", program.outcome);
    if (program.outcome == name_of(Outcome::pass)) add({program.file});
    add(program.libraries);
  }
  return names;
}

}  // namespace

// The hash of the rest comes first, so that damage to the manifest itself shows.
std::string manifest_text(const Manifest &manifest) {
  const json::value content = json::value_from(manifest);
  return json::serialize(json::object{{"hash", hash_text(json::serialize(content))}, {"content", content}});
}

Manifest read_manifest(const fs::path &folder) {
  if (!is_file(folder / "manifest.json")) fail("it has no manifest");
  const json::value document = read_json(folder / "manifest.json");
  const json::value &content = document.at("content");
  if (content.at("format") != Manifest().format) fail("another release of warpcheck made it; build it again");
  if (document.at("hash").as_string() != hash_text(json::serialize(content))) fail("its manifest has changed");
  auto manifest = json::value_to<Manifest>(content);
  for (const auto &[name, hash] : manifest.hashes) {
    if (!is_inside(folder / name, folder) || hash_file(folder / name) != hash)
      fail("{} is missing or has changed", name);
  }
  for (const std::string &name : files_named(manifest)) {
    if (!manifest.hashes.contains(name)) fail("{} is missing", name);
  }
  return manifest;
}

}  // namespace warpcheck
