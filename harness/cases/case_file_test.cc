#include "cases/catalog.h"
#include "cases/expression.h"
#include "cases/known_fault.h"
#include "cases/labels.h"
#include "cases/source.h"
#include "testing/saved_as.h"
#include "testing/support.h"

namespace warpcheck {
namespace {

constexpr const char *labelled = "int main() {\n  int x = 1;  // @first\n  return x;  // @second\n}\n";

Case case_from(const Sandbox &box, const std::string &xml, const std::string &source = labelled) {
  return read_case({"my", box.write("my.cu", source), box.write("my.xml", xml)});
}

Strings ids_of(const Case &subject) {
  Strings ids;
  for (const Check &check : subject.checks) {
    if (subject.trials.at(check.trial) != Trial::debug_info) ids.push_back(check.id);
  }
  return ids;
}

std::string in_stop(const std::string &checks) { return "<case>\n<stop at='first'>\n" + checks + "\n</stop>\n</case>"; }

TEST(CaseFile, IdsNameKindLabelThreadAndExpression) {
  const Case subject = case_from(Sandbox(), R"(<case>
    <stop at="first" block="1,2" thread="3">
      <value of="a + b" frame="1"><on is="1"/><on hit="2" thread="4" is="2"/></value>
      <steps never="first"><step to="second"/><finish to="second" returns="1"><type of="x" is="int"/></finish></steps>
    </stop>
    <stop at="second" on="host"><pointee of="p" count="2" memory="device" is="{1, 2}"/></stop>
    <breakpoint at="first" if="x == 1" hits="1"/>
    <fault is="trap" from="core"/>
    <output is="status=0"/></case>)");
  EXPECT_THAT(ids_of(subject),
              ElementsAre("value:first:b1,2:t3:frame1:a+b", "value:first:b1,2:t4:hit2:frame1:a+b",
                          "step:first:b1,2:t3:s", "finish:first:b1,2:t3:sf", "returns:first:b1,2:t3:sf",
                          "type:first:b1,2:t3:sf:x", "never:first:b1,2:t3:sf", "pointee:second:host:p@2:device",
                          "breakpoint:first:if x==1", "fault-kind:(core)", "fault-thread:(core)", "output:status=0"));
}

TEST(CaseFile, OptimisedCodeNamesTheThreadOnlyOfAnAssert) {
  for (const auto &[kind, needs] : {std::pair{"Assert", Promise::lines}, {"illegal-address", Promise::values}}) {
    const Case subject = case_from(Sandbox(), fmt::format("<case><fault is='{}' thread='5'/></case>", kind));
    EXPECT_EQ(std::ranges::find(subject.checks, CheckKind::fault_kind, &Check::kind)->needs, Promise::lines);
    EXPECT_EQ(std::ranges::find(subject.checks, CheckKind::fault_thread, &Check::kind)->needs, needs) << kind;
  }
}

TEST(CaseFile, FilesAsEditorsSaveThemReadLikeCleanOnes) {
  const Sandbox box;
  const std::string clean = in_stop("<value of='x' is='1'/>");
  const std::string windows = "\xef\xbb\xbf" + replace_all(labelled, "\n", " \r\n");
  for (const std::string &xml : {"\xef\xbb\xbf" + replace_all(clean, "\n", "\r\n"), as_utf16(clean),
                                 std::string("<?xml version='1.0'?><CASE><!-- c -->\n\t<Stop AT=' @first ' "
                                             "on='Device'>\n<Value Of='x ' IS=' 1'/></Stop></CASE>\n\n")}) {
    const Case subject = case_from(box, xml, windows);
    EXPECT_THAT(ids_of(subject), ElementsAre("value:first:b0:t0:x"));
    EXPECT_EQ(subject.checks[0].expected, "1");
    EXPECT_EQ(subject.checks[0].xml_line, 3);
    EXPECT_EQ(subject.labels.at("first").line, 2);
  }
  EXPECT_THAT(error_from([&] { case_from(box, clean, as_utf16(labelled)); }), HasSubstr("UTF-16"));
  EXPECT_THAT(error_from([&] { case_from(box, clean, replace_all(labelled, "\n", "\r")); }), HasSubstr("CR alone"));
}

TEST(CaseFile, LabelsComeFromOwnHeadersAndMustBeUnique) {
  const Sandbox box;
  box.write("inc/part.cuh", "\nint f() { return 1; }  //@inner\n");
  const std::string source = "#include \"inc/part.cuh\"\n// @first is only talked of here\n" + std::string(labelled);
  const Case subject = case_from(box, "<case><stop at='inner'><steps><next to='first'/></steps></stop></case>", source);
  EXPECT_EQ(subject.labels.at("inner"), (SourceLine{box / "inc/part.cuh", 2}));
  EXPECT_EQ(subject.labels.at("first").line, 4);
  EXPECT_THAT(error_from([&] { case_from(box, in_stop("<locals is=''/>"), source + "int y;  // @first\n"); }),
              HasSubstr("is on both"));
}

TEST(Labels, AreCommentsThatFollowCode) {
  using Label = std::pair<std::string, int>;
  EXPECT_THAT(find_labels(R"cu(a();  // @cited see https://example.org
puts("not // @quoted ");
/* b();  // @removed
*/  // @lonely
c();  /* why */ // note // @last
d();  // mail@example.org
auto kernel = R"(
  e();  // @raw
)";  //@after)cu"),
              ElementsAre(Label{"cited", 1}, Label{"last", 5}, Label{"raw", 8}, Label{"after", 9}));
}

TEST(Expressions, CallsAreToldFromCastsAndGroups) {
  for (const char *text :
       {"(int)(a + 1)", "sizeof(a) * (b)", "a > (b)", "static_cast<int *>(p)[1]", "(T *)(p)", "c == '('"})
    EXPECT_FALSE(might_call(text)) << text;
  for (const char *text : {"f()", "(f)(1)", "table[0](1)", "v.size ()", "f<int>(1)", "delete p", "[]<% %>"})
    EXPECT_TRUE(might_call(text)) << text;
}

TEST(Expressions, AFunctionsNameMayBeAnOperators) {
  for (const char *name : {"ns::Box<int, 3>::operator+=", "operator()", "f(int *) const", "(anonymous namespace)::g"})
    EXPECT_FALSE(why_not_a_function(name)) << name;
}

TEST(Expressions, OnlyThoseThatReadAreLetThrough) {
  for (const char *text : {"a == b", "a != b", "a <= b && c >= d", "(a << 2) >> 1", "p->x[3] - -1"}) {
    EXPECT_FALSE(why_not_read_only(text)) << text;
  }
  for (const char *text : {"a=1", "a += 1", "a <<= 1", "a >>= 1", "a === 1", "a++", "--a", "$_shell(\"id\")", "$pc",
                           "a) (b", "'\"', a = 1"}) {
    EXPECT_TRUE(why_not_read_only(text)) << text;
  }
  EXPECT_THAT(root_names("(long)a.b[c]->d + ns::e + ::f + 1e3"), ElementsAre("a", "c", "ns", "f"));
}

TEST(Sources, FactsTellGlobalsFromLocals) {
  const Sandbox box;
  const SourceFacts facts = read_sources({box.write("a.cu", R"(
    namespace space { __device__ int inner; }
    enum Colour { Red };
    int (*table[2])(int parameter);
    struct Config { static int limit; int member; };
    __global__ void kernel(int argument) { int local; /* cudaDeviceReset */ })")})
                                .facts;
  for (const char *name : {"space", "inner", "Red", "table", "Config", "kernel"})
    EXPECT_TRUE(facts.globals.contains(name)) << name;
  for (const char *name : {"parameter", "member", "argument", "local"})
    EXPECT_FALSE(facts.globals.contains(name)) << name;
  EXPECT_THAT(facts.static_holders, ElementsAre("Config"));
  EXPECT_FALSE(facts.owns_process);
  EXPECT_TRUE(read_sources({box.write("b.cu", "int main() { cudaDeviceReset(); }")}).facts.owns_process);
}

TEST(Catalog, SelectsByNameFamilyGlobAndPath) {
  const std::vector<CaseFiles> corpus = list_corpus(project_root());
  const auto names = [&](const Strings &arguments) {
    Strings found;
    for (const CaseFiles &files : select_cases(corpus, arguments)) found.push_back(files.name);
    return found;
  };
  EXPECT_THAT(names({"two_kernels", "Locals/two_k*", project_root() / "corpus/locals/two_kernels.cu"}),
              ElementsAre("locals/two_kernels"));
  EXPECT_THAT(names({"locals"}), ::testing::Contains("locals/never_read_locals"));
  const Sandbox box;
  EXPECT_THAT(names({box.write("mine.cu", "")}), ElementsAre("mine"));
  EXPECT_THAT(error_from([&] {
                names({box / "mine.cu", box.write("other/mine.cu", "")});
              }),
              HasSubstr("both be called"));
  EXPECT_THAT(error_from([&] { names({"two_kernel"}); }), HasSubstr("did you mean 'two_kernels'?"));
}

TEST(Catalog, TheCorpusAndItsKnownFaultsAgree) {
  const std::vector<Case> cases = read_cases(list_corpus(project_root()));
  Strings names;
  for (const Case &subject : cases) names.push_back(subject.name);
  const std::vector<KnownFault> faults = read_known_faults({project_root() / "expected/known-faults.xml"});
  EXPECT_THAT(faults, Not(IsEmpty()));
  EXPECT_EQ(error_from([&] {
              validate_known_faults(faults, cases, names, read_flag_sets({project_root() / "expected/flag-sets.xml"}));
            }),
            "");
}

}  // namespace
}  // namespace warpcheck
