#include "compile/recipe.h"

#include <fmt/format.h>

namespace warpcheck {
namespace {

Strings joined(Strings first, const Strings &second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Strings common_arguments(const Case &subject, const FlagSet &flags, int capability, const fs::path &sources_in) {
  Strings code = flags.code;
  if (subject.build.device_code == BuildSpec::DeviceCode::other_gpu) {
    // Machine code runs only within its own major version.
    code = {"-gencode", capability / 10 == 8 ? "arch=compute_90,code=sm_90" : "arch=compute_80,code=sm_80"};
  }
  Strings arguments = joined(joined(flags.flags, code), subject.build.flags);
  for (std::string &argument : arguments) {
    argument = replace_all(argument, "{cc}", std::to_string(capability));
    argument = replace_all(replace_all(argument, "{keep}", "keep"), "{case}", sources_in.string());
  }
  return arguments;
}

}  // namespace

Recipe make_recipe(const Case &subject, const FlagSet &flags, Form form, int capability, const fs::path &sources_in) {
  using Into = FurtherSource::Into;
  const Strings common = common_arguments(subject, flags, capability, sources_in);
  const std::string name = form == Form::library ? "program.so" : "program";
  Recipe recipe{.outputs = {name}};

  std::vector<FurtherSource> sources = subject.build.sources;
  sources.insert(sources.begin(), {subject.source});
  std::map<Into, Strings> objects;
  for (size_t i = 0; i < sources.size(); ++i) {
    const fs::path file = (sources_in / sources[i].file.lexically_relative(subject.folder())).lexically_normal();
    Strings call = joined(common, {"-c", file, "-o", fmt::format("{}.o", i), "-MD", "-MF", fmt::format("{}.d", i)});
    if (form == Form::library || sources[i].into == Into::shared_library) call = joined(call, {"-Xcompiler", "-fPIC"});
    recipe.calls.push_back(call);
    recipe.dependency_files.push_back(fmt::format("{}.d", i));
    objects[sources[i].into].push_back(fmt::format("{}.o", i));
  }

  // -t makes the linker name the files that it reads.
  Strings link = joined(joined(common, objects[Into::program]), {"-o", name, "-Xlinker", "-t"});
  if (objects.contains(Into::static_library)) {
    recipe.calls.push_back(joined({"-lib", "-o", "libparts.a"}, objects[Into::static_library]));
    link.emplace_back("libparts.a");
  }
  if (objects.contains(Into::shared_library)) {
    recipe.calls.push_back(joined(joined(common, {"-shared", "-o", "libpart.so"}), objects[Into::shared_library]));
    recipe.outputs.emplace_back("libpart.so");
    link = joined(link, {"-L.", "-lpart"});
  }
  link = joined(link, subject.build.link);
  for (const std::string &library : subject.build.libraries) link.push_back("-l" + library);
  if (form == Form::library) {
    // Only main is exported, so no symbol of one case can bind to another's. No symbol may be left undefined either,
    // since the plain executable would not link.
    link = joined(link, {"-shared", "-Xlinker", fmt::format("--version-script={},--no-undefined", exports_file)});
  }
  recipe.calls.push_back(link);
  return recipe;
}

}  // namespace warpcheck
