#include "testing/support.h"

namespace warpcheck {
namespace {

TEST(DebugInfo, AnswersFromTheScopeOfTheLabel) {
  const Sandbox box;
  box.write("my.cu", R"(__constant__ short table[2][3];
struct Base { int inherited; };
struct Derived : Base {
  __device__ __forceinline__ int get(const char *const *words) {
    return inherited + **words;  // @inlined
  }
};
__device__ int unused(int elsewhere) { return elsewhere; }
__global__ void kernel(int *out, Derived derived, const char **words) {
  int depth = *out;
  {
    float depth = *out * 0.5f;
    long inner = *out;
    out[1] = depth + inner;  // @inside
  }
  out[2] = depth + derived.get(words) + table[depth][1] + unused(depth);  // @outside
#if 0
  out[3] = 0;  // @removed
#endif
}
int main() {}
)");
  box.write("my.xml", R"(<case>
    <stop at="inlined"><value of="inherited" is="1"/><type of="words" is="const char *const *"/></stop>
    <stop at="inside"><type of="depth" is="float"/><value of="inner" is="1"/><type of="out" is="long *"/></stop>
    <stop at="outside">
      <type of="depth" is="int"/><type of="table" is="@constant short [2][3]"/>
      <value of="inner" is="1"/><value of="elsewhere" is="1"/>
    </stop>
    <stop at="removed"><value of="depth" is="1"/></stop>
  </case>)");
  box.warpcheck({"run", "--no-gpu", "--isolate", "--flags", "debug", "--flags", "ptx", "my.cu"});
  std::map<std::string, Outcome> outcomes;
  for (const Result &result : box.results().results) {
    if (result.last.outcome != Outcome::skipped) outcomes[result.flags + " " + result.check] = result.last.outcome;
  }
  const std::map<std::string, Outcome> expected = {
      {"debug code:inlined", Outcome::pass},
      {"debug code:inside", Outcome::pass},
      {"debug code:outside", Outcome::pass},
      {"debug code:removed", Outcome::missing},
      {"debug described:inlined:inherited", Outcome::pass},
      {"debug described-type:inlined:words", Outcome::pass},
      {"debug described-type:inside:depth", Outcome::pass},
      {"debug described:inside:inner", Outcome::pass},
      {"debug described-type:inside:out", Outcome::wrong},
      {"debug described-type:outside:depth", Outcome::pass},
      {"debug described-type:outside:table", Outcome::pass},
      {"debug described:outside:inner", Outcome::missing},
      {"debug described:outside:elsewhere", Outcome::missing},
      {"debug described:removed:depth", Outcome::missing},
  };
  EXPECT_THAT(outcomes, ::testing::ContainerEq(expected));
}

}  // namespace
}  // namespace warpcheck
