#include "triage/case_copy.h"

#include <pugixml.hpp>
#include <sstream>

#include "base/error.h"
#include "cases/project_file.h"
#include "cases/xml.h"
#include "compile/inputs.h"
#include "compile/recipe.h"
#include "process/child.h"

namespace warpcheck {
namespace {

bool comes_with_tools(const fs::path &path, const Toolchain &toolchain) {
  const fs::path real = fs::weakly_canonical(path);
  return std::ranges::any_of(toolchain.search_folders,
                             [&](const fs::path &folder) { return is_inside(real, fs::weakly_canonical(folder)); });
}

// The preprocessor knows of headers that reading the source does not find: those in <>, or behind -I.
std::set<fs::path> files_read(const Failure &failure) {
  const Case &subject = failure.subject;
  const ToolchainPaths &paths = failure.toolchain.paths;
  std::set<fs::path> files(subject.files.begin(), subject.files.end());
  if (!subject.script.empty()) files.insert(subject.script);
  const TempDir scratch;
  fs::create_directory(scratch / "keep");
  for (Strings call :
       make_recipe(subject, failure.flags, Form::executable, failure.capability, subject.folder()).calls) {
    const auto compile = std::ranges::find(call, "-c");
    if (compile == call.end()) continue;
    const std::string source = *std::next(compile);
    call.erase(compile, call.end());
    call.insert(call.end(), {"-M", source, "-o", "rule"});
    if (!paths.host_compiler.empty()) call.insert(call.begin(), {"-ccbin", paths.host_compiler});
    call.insert(call.begin(), paths.nvcc);
    run_command({call, failure.toolchain.build_environment, scratch.path()}, failure.options.build_timeout());
    for (const fs::path file : prerequisites(read_head(scratch / "rule", 64 * mebibyte).value_or(""))) {
      if (file.is_absolute() && is_file(file) && !comes_with_tools(file, failure.toolchain))
        files.insert(file.lexically_normal());
    }
  }
  return files;
}

class XmlCutter {
 public:
  XmlCutter(const XmlFile &file, int line) : file_(file), line_(line) {}

  // Whether the element leads to the check, or sets the scene for it.
  bool cut(pugi::xml_node element) const {
    const std::string name = lower(element.name());
    if (has(std::array{"needs", "build", "env", "script", "origin"}, name)) return true;
    const int line = file_.line_at(element.offset_debug());
    if (line == line_ && (name == "backtrace" || name == "steps")) return true;
    std::vector<pugi::xml_node> unwanted;
    bool leads = false;
    for (pugi::xml_node child = element.last_child(); !child.empty(); child = child.previous_sibling()) {
      if (child.type() != pugi::node_element) continue;
      // The steps before the check's own are the way to it.
      if (cut(child) || (leads && name == "steps")) {
        leads = true;
      } else {
        unwanted.push_back(child);
      }
    }
    for (const pugi::xml_node &child : unwanted) element.remove_child(child);
    return leads || line == line_;
  }

 private:
  const XmlFile &file_;
  int line_;
};

std::string xml_for(const Failure &failure, bool bare) {
  const std::string text = read_file(failure.subject.xml);
  pugi::xml_document document;
  if (!document.load_buffer(text.data(), text.size())) fail("{} has changed", display_path(failure.subject.xml));
  const pugi::xml_node root = document.document_element();
  XmlCutter(XmlFile(failure.subject.xml, "case"), failure.check.xml_line).cut(root);
  if (bare) {
    root.child("build").remove_attribute("flags");
    root.child("needs").remove_attribute("flags");
  }
  std::ostringstream out;
  root.print(out, "  ");
  return out.str();
}

}  // namespace

CaseCopy gather_case(const Failure &failure) {
  const Case &subject = failure.subject;
  CaseCopy copy;
  for (const Strings &flags : {failure.flags.flags, subject.build.flags}) {
    for (const std::string &flag : split(join(flags, ","), ',')) {
      if (!contains(flag, "/") || contains(flag, "{case}")) continue;
      fs::path folder = flag.substr(flag.find('/'));
      if (is_file(folder)) folder = folder.parent_path();
      if (!fs::is_directory(folder) || comes_with_tools(folder, failure.toolchain)) continue;
      copy.outside.try_emplace(folder, fmt::format("outside/{}", copy.outside.size() + 1));
    }
  }
  std::vector<fs::path> near;
  for (const fs::path &file : files_read(failure)) {
    bool placed = false;
    for (const auto &[folder, place] : copy.outside) {
      if (!is_inside(file, folder)) continue;
      copy.files[place / file.lexically_relative(fs::path(folder).lexically_normal())] = read_file(file);
      placed = true;
    }
    if (!placed || has(subject.files, file) || file == subject.script) near.push_back(file);
  }
  fs::path top = subject.folder();
  while (!std::ranges::all_of(near, [&](const fs::path &file) { return is_inside(file, top); }) &&
         top.has_relative_path())
    top = top.parent_path();
  for (const fs::path &file : near) copy.files[file.lexically_relative(top)] = read_file(file);
  copy.program = subject.source.lexically_relative(top);
  return copy;
}

void write_files(const CaseCopy &copy, const fs::path &folder) {
  for (const auto &[place, text] : copy.files) write_source_file(folder / place, text);
}

fs::path write_case_copy(const CaseCopy &copy, const Failure &failure, const fs::path &folder, bool bare) {
  write_files(copy, folder);
  write_file((folder / copy.program).replace_extension(".xml"), xml_for(failure, bare));
  copy_project(failure.subject.project, folder / copy.program);
  return folder / copy.program;
}

}  // namespace warpcheck
