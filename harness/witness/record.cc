#include "witness/record.h"

#include <pugixml.hpp>
#include <sstream>

#include "base/error.h"
#include "cases/expression.h"
#include "cases/project_file.h"
#include "cases/source.h"
#include "run/selection.h"
#include "witness/agreed.h"
#include "witness/survey.h"

namespace warpcheck {
namespace {

using Note = std::function<void(const std::string &)>;

struct Entry {
  Place place;
  std::string expression;
  std::string value;
};

std::string case_xml(const RecordOptions &options, const std::vector<Entry> &entries) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("case");
  const auto set = [](pugi::xml_node node, const char *name, const std::string &value, std::string_view usual = "") {
    if (value != usual) node.append_attribute(name) = value.c_str();
  };
  if (!options.build_flags.empty() || !options.libraries.empty()) {
    const pugi::xml_node build = root.append_child("build");
    set(build, "flags", options.build_flags);
    set(build, "libraries", options.libraries);
  }
  // A case must have a check.
  if (entries.empty()) root.append_child("builds");
  pugi::xml_node stop;
  for (const auto &[place, expression, value] : entries) {
    if (place.label != stop.attribute("at").value()) {
      stop = root.append_child("stop");
      set(stop, "at", place.label);
      set(stop, "on", place.side == Side::host ? "host" : "");
      set(stop, "block", dim3_text(place.focus.block), "0");
      set(stop, "thread", dim3_text(place.focus.thread), "0");
      set(stop, "hit", std::to_string(place.hit), "1");
      set(stop, "needs-gpu", options.run.no_gpu ? "no" : "");
    }
    const pugi::xml_node check = stop.append_child("value");
    set(check, "of", expression);
    set(check, "is", value);
  }
  std::ostringstream text;
  document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration);
  return text.str();
}

// The case as it will be read once its XML is written.
Case draft_case(const RecordOptions &options, const CaseFiles &files, const std::vector<Entry> &entries) {
  const TempDir scratch;
  const fs::path xml = scratch / files.xml.filename();
  write_file(xml, case_xml(options, entries));
  return read_case({files.name, files.source, xml, files.project});
}

Dim3 coordinates_of(const std::string &option, const std::string &text) {
  const std::optional<Dim3> dim = parse_dim3(text);
  if (!dim) fail("{} is x, x,y or x,y,z, not '{}'", option, text);
  return *dim;
}

// In the order of the source.
std::vector<std::pair<std::string, SourceLine>> chosen_labels(const RecordOptions &options, const CaseFiles &files) {
  const fs::path &source = files.source;
  const std::multimap<std::string, SourceLine> all = read_sources({source}, project_of(files).includes).labels;
  if (all.empty()) fail("no line of code in {} ends in a label such as '// @here'", display_path(source));
  Strings known;
  for (const auto &entry : all) known.push_back(entry.first);
  Strings wanted = options.labels.empty() ? known : options.labels;
  std::vector<std::pair<std::string, SourceLine>> chosen;
  for (std::string &label : wanted) {
    if (label.starts_with('@')) label.erase(0, 1);
    if (all.count(label) != 1) {
      fail("{} in {} end in '// @{}'{}", count_of(all.count(label), "line"), display_path(source), label,
           all.contains(label) ? "; a label must be unique" : suggestion(label, known));
    }
    if (const std::pair<std::string, SourceLine> found = *all.find(label); !has(chosen, found)) chosen.push_back(found);
  }
  std::ranges::sort(chosen, {}, [](const auto &entry) { return std::tie(entry.second.file, entry.second.line); });
  return chosen;
}

Strings chosen_expressions(const RecordOptions &options) {
  Strings chosen;
  std::set<std::string> seen;
  for (const std::string &expression : options.expressions) {
    if (trim(expression).empty()) fail("an expression is empty");
    if (const auto cause = why_not_read_only(expression)) fail("'{}' may only read, but {}", expression, *cause);
    if (seen.insert(compact_expression(expression)).second) chosen.emplace_back(trim(expression));
  }
  return chosen;
}

void note_left_out(const Note &note, const std::string &expression, const Place &place, const std::string &why) {
  note(fmt::format("Left out {} at @{}: {}", expression, place.label, why));
}

// Asks twice, with other poison each time, and keeps what is the same.
std::vector<Entry> agreed_entries(WitnessStand &stand, const Case &subject, const FlagSet &flags,
                                  const std::vector<LocalVariable> &uninitialised, const Note &note) {
  std::vector<const Check *> checks;
  for (const Check &check : subject.checks) {
    if (is_value(check.kind)) checks.push_back(&check);
  }
  std::vector<Hearing> hearings;
  for (const int byte : {0x00, 0xff}) {
    const Witness witness = stand.build(subject, flags, checks, {.poison = byte, .uninitialised = uninitialised});
    if (!witness.program.built()) fail("{} does not build:\n{}", display_path(subject.source), witness.program.log);
    Case perturbed = subject;
    // glibc fills what malloc returns with the complement of this.
    perturbed.environment["MALLOC_PERTURB_"] = byte == 0 ? "255" : "1";
    hearings.push_back(stand.hear(perturbed, witness));
  }
  if (!hearings[0].exit.ok()) note("The program " + hearings[0].exit.text() + ".");
  std::vector<Entry> entries;
  for (size_t i = 0; i < checks.size(); ++i) {
    const Check &check = *checks[i];
    const auto value_in = [&](const Hearing &hearing) {
      const Testimony &testimony = hearing.testimonies[i];
      return testimony.kind == Testimony::Kind::given ? parse_value(testimony.text) : std::nullopt;
    };
    const std::optional<Value> outline = parse_value(check.expected);
    const std::optional<Value> first = value_in(hearings[0]);
    const std::optional<Value> second = value_in(hearings[1]);
    if (!first) {
      note_left_out(note, check.expression, check.place, hearings[0].testimonies[i].text);
    } else if (const auto agreed = outline && second ? agreed_value(*outline, *first, *second) : std::nullopt) {
      entries.push_back({check.place, check.expression, value_text(*agreed)});
    } else {
      note_left_out(note, check.expression, check.place, "it is uninitialised, or differs from run to run");
    }
  }
  return entries;
}

}  // namespace

Recording record_case(const RecordOptions &options, const Note &note) {
  const std::string extension = lower(fs::path(options.source).extension().string());
  if (!is_file(options.source) || (extension != ".cu" && extension != project_extension)) {
    fail("{} is not a .cu file", options.source);
  }
  const Stock stock = corpus_stock();
  const CaseFiles files = select_cases(stock.cases, {fs::absolute(options.source)}).front();
  const auto refuse_to_overwrite = [&] {
    if (options.force || !fs::exists(fs::symlink_status(files.xml))) return;
    fail("{} exists; --force replaces it", display_path(files.xml));
  };
  refuse_to_overwrite();
  const Focus focus{coordinates_of("--block", options.block), coordinates_of("--thread", options.thread)};
  const Strings expressions = chosen_expressions(options);
  const auto labels = chosen_labels(options, files);

  const FlagSet flags = select_flag_sets(read_flag_sets(stock.flag_set_files), {"debug"}).front();
  WitnessStand stand(options.run);
  const Survey survey(stand, draft_case(options, files, {}), flags);
  std::vector<Entry> entries;
  for (const auto &[label, line] : labels) {
    const bool device = survey.has_code(Side::device, line);
    const bool host = survey.has_code(Side::host, line) && (!device || options.host || options.run.no_gpu);
    if (!host && (!device || options.run.no_gpu)) {
      note(fmt::format("Left out @{}: {}", label,
                       device ? "it is in device code, which needs a GPU" : "its line has no code"));
      continue;
    }
    const Place place{label, host ? Side::host : Side::device, host ? Focus() : focus, options.hit};
    for (const auto &[expression, outline] : survey.outlines(place.side, line, expressions)) {
      if (outline.text.empty()) {
        note_left_out(note, expression, place, outline.why_not);
      } else {
        entries.push_back({place, expression, outline.text});
      }
    }
  }
  if (!entries.empty()) {
    entries = agreed_entries(stand, draft_case(options, files, entries), flags, survey.uninitialised(), note);
  }
  if (entries.empty()) fail("there is nothing to record, so {} was not written", display_path(files.xml));
  refuse_to_overwrite();
  write_file(files.xml, case_xml(options, entries));
  return {files.xml, entries.size()};
}

}  // namespace warpcheck
