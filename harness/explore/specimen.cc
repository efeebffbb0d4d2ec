#include "explore/specimen.h"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "compile/inputs.h"
#include "explore/forecast.h"
#include "explore/source.h"

namespace warpcheck::explore {
namespace {

// A resume costs as much as three hundred values, so each stop is read on half of the warp.
const std::vector<unsigned> watched_threads = {printed_thread, 0, 2, 5, 7, 9, 10, 12, 14, 16, 19, 21, 24, 26, 29, 31};

using Attributes = std::vector<std::pair<const char *, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char *name, const Attributes &attributes) {
  pugi::xml_node node = parent.append_child(name);
  for (const auto &[attribute, text] : attributes) {
    if (!text.empty()) node.append_attribute(attribute) = text.c_str();
  }
  return node;
}

class CheckWriter {
 public:
  CheckWriter(const Specimen &specimen, const Sketch &sketch, const Index &index, pugi::xml_node root)
      : specimen_(specimen),
        index_(index),
        root_(root),
        forecast_(forecast(sketch, index, specimen.only ? std::vector{specimen.only->thread} : watched_threads)) {}

  // Returns the element that stands for each probe.
  std::map<pugi::xml_node, Probe> write() {
    std::set<int> seen;
    for (const Visit &visit : forecast_.visits) {
      const bool first = seen.insert(visit.stop).second;
      if (specimen_.only ? is_wanted(visit) : first || !specimen_.lines_only) add_stop(visit, first);
    }
    if (specimen_.lines_only) add_steps();
    const pugi::xml_node output = add_element(root_, "output", {{"is", fmt::format("result={}", forecast_.result)}});
    if (wants({})) mark(output, {});
    return probes_;
  }

 private:
  // Where shrinking has left a thread no second arrival, its first stands in.
  bool is_wanted(const Visit &visit) const {
    const Probe &only = *specimen_.only;
    const auto arrivals = std::ranges::count(forecast_.visits, only.stop, &Visit::stop);
    return visit.stop == only.stop && visit.hit == std::min<std::ptrdiff_t>(only.hit, arrivals);
  }

  bool wants(const Probe &probe) const {
    return !specimen_.only || (specimen_.only->kind == probe.kind && specimen_.only->variable == probe.variable);
  }

  void mark(pugi::xml_node node, Probe probe) {
    probe.traits.merge(traits_of_build(*specimen_.flags, index_));
    probes_.emplace(node, std::move(probe));
  }

  pugi::xml_node add_backtrace(pugi::xml_node stop, const Site &site) const {
    const pugi::xml_node backtrace = stop.prepend_child("backtrace");
    std::string label = site.stop->label();
    for (size_t i = site.around.size(); i-- > 0;) {
      const Statement &call = *site.around[i];
      if (call.kind != Statement::Kind::call) continue;
      add_element(backtrace, "frame",
                  {{"function", is_lambda(call.callee) ? "operator()" : call.function()},
                   {"at", specimen_.lines_only ? "" : label}});
      label = call.label();
    }
    return backtrace;
  }

  void add_variable(pugi::xml_node stop, Probe probe, const Variable &variable, size_t frame, const std::string &value,
                    bool with_type) {
    probe.variable = variable.id;
    probe.traits.merge(traits_of_variable(variable, frame, index_));
    probe.kind = CheckKind::value;
    if (wants(probe)) {
      const std::string object = variable.object(std::to_string(probe.thread));
      mark(add_element(stop, "value",
                       {{"of", object}, {"frame", frame > 0 ? std::to_string(frame) : ""}, {"is", value}}),
           probe);
    }
    probe.kind = CheckKind::type;
    // The language does not say what type a capture has.
    if (with_type && frame == 0 && !variable.deduced && variable.role != Role::capture && wants(probe))
      mark(add_element(stop, "type", {{"of", variable.name}, {"is", declared_as(variable, "")}}), probe);
  }

  void add_stop(const Visit &visit, bool first) {
    const Site &site = index_.sites.at(visit.stop);
    const Probe probe{CheckKind::backtrace, visit.stop, 0, visit.thread, visit.hit, traits_of_site(site)};
    const pugi::xml_node stop = add_element(root_, "stop",
                                            {{"at", site.stop->label()},
                                             {"thread", std::to_string(visit.thread)},
                                             {"hit", visit.hit > 1 ? std::to_string(visit.hit) : ""},
                                             {"optimised", specimen_.lines_only ? "yes" : ""}});
    for (size_t frame = 0; frame < site.in_frame.size() && !specimen_.lines_only; ++frame) {
      for (const Variable *variable : site.in_frame[frame])
        add_variable(stop, probe, *variable, frame, visit.values.at(variable->id), first);
    }
    // This lets the witness vouch that the thread comes here.
    if (specimen_.only && !stop.first_child())
      add_element(stop, "value", {{"of", "threadIdx.x"}, {"is", std::to_string(visit.thread)}});
    // The witness finds a caller's frame by the backtrace.
    if (!wants(probe) && !stop.first_child().attribute("frame")) return;
    const pugi::xml_node backtrace = add_backtrace(stop, site);
    if (wants(probe)) mark(backtrace, probe);
  }

  // Steps through the first kernel that has lines which no thread runs. A step costs a resume, so one must do.
  void add_steps() {
    const Statement *kernel = nullptr;
    Strings labels;
    for (const auto &[id, site] : index_.sites) {
      if (forecast_.reached.contains(id) || (kernel != nullptr && kernel != site.around.front())) continue;
      kernel = site.around.front();
      labels.push_back(site.stop->label());
    }
    if (kernel == nullptr || !wants({CheckKind::never})) return;
    const pugi::xml_node stop =
        add_element(root_, "stop", {{"at", fmt::format("entered{}", kernel->id)}, {"optimised", "yes"}});
    const pugi::xml_node steps = add_element(stop, "steps", {{"order", "loose"}, {"never", join(labels, " ")}});
    add_element(steps, "step", {{"to", fmt::format("left{}", kernel->id)}});
    mark(steps, {CheckKind::never, kernel->id});
  }

  const Specimen &specimen_;
  const Index &index_;
  const pugi::xml_node root_;
  const Forecast forecast_;
  std::map<pugi::xml_node, Probe> probes_;
};

// Each tag is printed on a line of its own.
void find_lines(pugi::xml_node node, const std::map<pugi::xml_node, Probe> &probes, int &line, WrittenCase &written) {
  ++line;
  if (const auto found = probes.find(node); found != probes.end()) written.probes[line] = found->second;
  for (const pugi::xml_node child : node.children()) find_lines(child, probes, line, written);
  if (node.first_child()) ++line;
}

}  // namespace

WrittenCase write_case(const Specimen &specimen, const fs::path &folder, const std::string &name,
                       const std::string &tag, const std::string &title) {
  Sketch sketch = specimen.sketch;
  const Index index = mend(sketch, tag);
  const SourceFiles source = write_source(sketch, index);
  WrittenCase written{{name, fs::absolute(folder / (name + ".cu")), fs::absolute(folder / (name + ".xml"))}};
  const auto write = [&](const fs::path &file, const std::string &text) {
    write_source_file(file, text);
    written.lines += std::ranges::count(text, '\n');
  };
  write(written.files.source, fmt::format("// {}.\n{}", title, source.main));

  pugi::xml_document document;
  const pugi::xml_node root = add_element(document, "case", {{"title", title}});
  if (!source.second.empty()) {
    const std::string second = fmt::format("{0}/{0}_second.cu", name);
    write(folder / second, source.second);
    add_element(add_element(root, "build", {{"flags", index.needs_rdc ? "-rdc=true" : ""}}), "source",
                {{"file", second}});
  }
  int line = 0;
  find_lines(root, CheckWriter(specimen, sketch, index, root).write(), line, written);
  std::ostringstream xml;
  root.print(xml, "  ");
  write_file(written.files.xml, xml.str());
  return written;
}

}  // namespace warpcheck::explore
