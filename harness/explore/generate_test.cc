#include "explore/generate.h"

#include "base/hash.h"
#include "explore/dice.h"
#include "explore/edits.h"
#include "testing/support.h"
#include "witness/trace.h"
#include "witness/verify.h"

namespace warpcheck::explore {
namespace {

const FlagSet plain_debug{.name = "debug", .flags = {"-g", "-G"}, .device = Promise::values};

Specimen specimen_of(std::uint64_t seed, std::uint64_t number) { return {"p", generate(seed, number), &plain_debug}; }

// Enough of CUDA for a host compiler, and for the witness. A launch runs its threads one after another.
constexpr const char *cuda_on_the_host = R"(#pragma once
#include <cstdlib>
#include <cstring>
#include <cstdio>
#include <new>
#define __CUDA_ARCH__ 900
#define __CUDACC__
#define __global__
#define __host__
#define __device__
#define __managed__
#define __constant__
#define __shared__ static
#define __grid_constant__
#define __noinline__
#define __forceinline__ inline
#define asm
#define volatile(...)
#define VECTORS(T, name) struct name##1 { T x; }; struct name##2 { T x, y; }; \
  struct name##3 { T x, y, z; }; struct name##4 { T x, y, z, w; };
VECTORS(int, int) VECTORS(unsigned, uint) VECTORS(short, short) VECTORS(unsigned short, ushort)
VECTORS(unsigned char, uchar) VECTORS(float, float)
inline uint3 threadIdx, blockIdx;
enum cudaError_t { cudaSuccess, cudaLimitStackSize, cudaLimitPrintfFifoSize, cudaMemcpyDeviceToHost };
template <class T> cudaError_t cudaMalloc(T **to, size_t size) { *to = (T *)malloc(size); return cudaSuccess; }
inline cudaError_t cudaMemset(void *to, int byte, size_t size) { memset(to, byte, size); return cudaSuccess; }
inline void cudaMemcpy(void *to, const void *from, size_t size, int) { memcpy(to, from, size); }
inline unsigned atomicAdd(unsigned *to, unsigned more) { return (*to += more) - more; }
inline void cudaDeviceSetLimit(int, size_t) {}
inline void cudaGetLastError() {}
inline void cudaStreamSynchronize(void *) {}
inline void __threadfence_system() {}
)";

std::string run_on_the_host(const std::map<fs::path, std::string> &sources) {
  const TempDir folder;
  write_file(folder / "cuda_runtime_api.h", cuda_on_the_host);
  Strings command = {"g++",
                     "-std=c++17",
                     "-w",
                     "-fsanitize=undefined,float-cast-overflow",
                     "-fno-sanitize-recover=all",
                     "-I.",
                     "-D__CUDACC_RDC__",
                     "-include",
                     "cuda_runtime_api.h"};
  for (const auto &[file, text] : sources) {
    Strings lines = split(text, '\n');
    for (std::string &line : lines) {
      if (contains(line, "<<<1, 32>>>"))
        line = "for (threadIdx.x = 0; threadIdx.x < 32; ++threadIdx.x) " + replace_all(line, "<<<1, 32>>>", "");
    }
    write_file(folder / command.emplace_back(file.stem().string() + ".cc"), join(lines, "\n"));
  }
  const Finished built = run_command({.arguments = command, .folder = folder.path()}, Seconds(280));
  EXPECT_TRUE(built.exit.ok()) << printable(built.output);
  if (!built.exit.ok()) return "";
  const Finished ran = run_command({.arguments = {folder / "a.out"}}, Seconds(60));
  EXPECT_TRUE(ran.exit.ok()) << printable(ran.output);
  return ran.output;
}

// Asks the witness every check of one thread, and the output. Returns how many it confirmed.
size_t confirm_on_the_host(const Specimen &specimen, unsigned thread) {
  const TempDir folder;
  const Case subject = read_case(write_case(specimen, folder.path(), "p").files);
  std::vector<Question> questions;
  for (const Check &check : subject.checks) {
    if ((is_value(check.kind) || check.kind == CheckKind::type) && check.place.focus.thread[0] == thread)
      questions.push_back(make_question(subject, check));
  }
  rule_out_by_source(subject, questions);
  const Instrumented witness = instrument(subject, questions, {});
  const Trace trace(run_on_the_host(witness.files));
  EXPECT_EQ(trim(trace.output()), std::ranges::find(subject.checks, CheckKind::output, &Check::kind)->expected);
  for (size_t i = 0; i < questions.size() && !::testing::Test::HasFailure(); ++i) {
    const Testimony testimony = trace.answer(witness, questions, i);
    EXPECT_EQ(testimony.kind, Testimony::Kind::given) << questions[i].check->id << ": " << testimony.text;
    const auto [kind, detail] = weigh_answer(subject, *questions[i].check, testimony.text);
    EXPECT_EQ(kind, Confirmation::Kind::confirmed) << questions[i].check->id << ": " << detail;
  }
  return questions.size();
}

// WARPCHECK_TEST_PROGRAMS asks for a longer run.
size_t programs_to_try() {
  const char *asked = std::getenv("WARPCHECK_TEST_PROGRAMS");
  return to_number<size_t>(asked == nullptr ? "" : asked).value_or(3);
}

TEST(Generate, AHostCompilerUnderUbsanAgreesWithEveryExpectedValue) {
  size_t confirmed = 0;
  for (size_t number = 1; number <= programs_to_try() && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    confirmed += confirm_on_the_host(specimen_of(1, number), std::array{26U, 0U, 7U}.at(number % 3));
  }
  EXPECT_GT(confirmed, 20 * programs_to_try());
  std::cout << confirmed << " checks confirmed\n";
}

TEST(Generate, AnySetOfEditsLeavesAProgramThatIsAsExpected) {
  Dice dice(2, 0);
  for (size_t number = 1; number <= programs_to_try() && !HasFailure(); ++number) {
    SCOPED_TRACE(number);
    const Specimen whole = specimen_of(2, number);
    std::set<Edit> edits;
    for (const Edit &edit : list_edits(whole, plain_debug)) {
      if (dice.percent(edit.kind == Edit::Kind::remove ? 10 : 30)) edits.insert(edit);
    }
    confirm_on_the_host(with_edits(whole, edits, plain_debug), 3);
  }
}

TEST(Generate, ASeedGivesTheSameProgramsEverywhere) {
  const TempDir folder;
  Strings texts;
  for (size_t number = 1; number <= 10; ++number) {
    const CaseFiles files = write_case(specimen_of(7, number), folder.path(), "p").files;
    texts.insert(texts.end(), {read_file(files.source), read_file(files.xml)});
  }
  EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), texts.size());
  EXPECT_EQ(hash_parts(texts), "f43636ad6022515afbdd37d34a7b04a0");
}

TEST(Generate, OnlyACalledFunctionsOwnStackIsRealigned) {
  const Variable line{.type = {.kind = DataType::Kind::record, .style = DataType::Style::aligned, .size = 64}};
  Variable managed = line;
  managed.home = Home::managed;
  Variable constant = line;
  constant.home = Home::constant;
  const auto call = [](Callee callee, Statement inner) {
    return Statement{.kind = Statement::Kind::call, .callee = callee, .body = {std::move(inner)}};
  };
  const auto realigned = [](const Statement &around) {
    return traits_of_site({.around = {&around}}).contains("realigned");
  };
  EXPECT_TRUE(realigned(call(Callee::noinline, declaring(line))));
  EXPECT_TRUE(realigned(call(Callee::noinline, call(Callee::inlined, declaring(line)))));
  EXPECT_FALSE(realigned(call(Callee::noinline, call(Callee::noinline, declaring(line)))));
  EXPECT_TRUE(realigned(call(Callee::noinline, declaring(managed))));
  EXPECT_FALSE(realigned(call(Callee::noinline, declaring(constant))));
  EXPECT_FALSE(realigned(call(Callee::kernel, declaring(line))));
}

TEST(Generate, TheProgramsHaveEveryTraitAndManyValuesToAStop) {
  const TempDir folder;
  constexpr size_t programs = 60;
  Traits seen;
  size_t values = 0;
  std::set<std::tuple<size_t, int, int>> stops;
  for (size_t number = 1; number <= programs; ++number) {
    for (const auto &[line, probe] : write_case(specimen_of(3, number), folder.path(), "p").probes) {
      seen.insert(probe.traits.begin(), probe.traits.end());
      if (probe.kind == CheckKind::value) ++values;
      stops.emplace(number, probe.stop, probe.hit);
    }
  }
  EXPECT_EQ(seen, Traits(trait_names().begin(), trait_names().end()));
  EXPECT_GT(values / stops.size(), 100U);
  std::cout << values / programs << " values to a program, " << values / stops.size() << " to a stop\n";
}

}  // namespace
}  // namespace warpcheck::explore
