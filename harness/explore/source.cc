#include "explore/source.h"

#include <fmt/format.h>

namespace warpcheck::explore {
namespace {

class SourceWriter {
 public:
  explicit SourceWriter(const Index &index) : index_(index) {}

  SourceFiles write(const Sketch &sketch) {
    std::string types;
    for (const auto &[id, variable] : index_.variables) {
      if (variable->binding != Binding::fresh) continue;
      for (const std::string &line : definitions(variable->type)) types += line + "\n";
    }
    if (!types.empty()) types += "\n";
    depth_ = 1;
    for (const Statement &kernel : sketch.kernels) call(kernel);
    const std::string main = fmt::format(R"(int main() {{
  unsigned *out, result = 0;
  cudaMalloc(&out, {0} * sizeof *out);
  cudaMemset(out, 0, {0} * sizeof *out);
{1}  cudaMemcpy(&result, out + {2}, sizeof result, cudaMemcpyDeviceToHost);
  std::printf("result=%u\n", result);
}}
)",
                                         warp_size, text_, printed_thread);
    return {"#include <cstdio>\n\n" + types + files_[0] + main, files_[1].empty() ? "" : types + files_[1]};
  }

 private:
  using Kind = Statement::Kind;

  template <typename... Args>
  void line(fmt::format_string<Args...> format, Args &&...args) {
    text_ += std::string(2 * depth_, ' ') + fmt::format(format, std::forward<Args>(args)...) + "\n";
  }

  // What `write` writes goes to file scope, ahead of the function in hand.
  void at_file_scope(const std::function<void()> &write) {
    const std::string outer = std::exchange(text_, "");
    const size_t depth = std::exchange(depth_, 0);
    write();
    files_.at(file_) += std::exchange(text_, outer) + "\n";
    depth_ = depth;
  }

  static std::string key_in(const Variable &variable, size_t index) {
    const Leaf leaf = leaves_of(variable.type).at(index);
    return code_to_key(*leaf.type->scalar, variable.object() + leaf.path);
  }

  std::string key(const Formula &formula) const {
    if (formula.factor == 0) return fmt::format("{}u", formula.offset);
    const std::string source =
        formula.source == 0 ? "threadIdx.x" : key_in(*index_.variables.at(formula.source), formula.leaf);
    return fmt::format("{}{} + {}u", source, formula.factor == 1 ? "" : fmt::format(" * {}", formula.factor),
                       formula.offset);
  }

  std::string first_value(const Variable &variable) const {
    if (variable.binding == Binding::fresh)
      return initialiser(variable.type, [&](size_t leaf) { return key(variable.formula.for_leaf(leaf)); });
    return (variable.binding == Binding::pointer ? "&" : "") + index_.variables.at(variable.origin)->object();
  }

  // The same where braces alone would not do.
  std::string expression(const Variable &variable) const {
    const bool braces = variable.binding == Binding::fresh && variable.type.is_aggregate();
    return (braces ? declaration(variable.type) : "") + first_value(variable);
  }

  void declare(const Variable &variable) {
    const std::string declared = declared_as(variable, variable.name);
    switch (variable.home) {
      case Home::automatic: return line("{} = {};", declared, first_value(variable));
      case Home::constant:
        return at_file_scope([&] { line("__constant__ {} = {};", declared, first_value(variable)); });
      case Home::shared: line("__shared__ {};", declared); break;
      case Home::function_static: line("static {};", declared); break;
      case Home::global: at_file_scope([&] { line("__device__ {};", declared); }); break;
      case Home::managed: at_file_scope([&] { line("__managed__ {};", declared); }); break;
    }
    line("{} = {};", variable.object(), expression(variable));
  }

  void use(const Variable &variable, Use when) {
    Strings keys;
    for (const size_t leaf : leaves_used(variable, when)) keys.push_back(key_in(variable, leaf));
    if (!keys.empty()) line("sum += {};", join(keys, " + "));
  }

  void block(const std::vector<Statement> &body) {
    ++depth_;
    for (const Statement &one : body) statement(one);
    for (const Variable *variable : declared_in(body)) use(*variable, Use::at_end);
    --depth_;
  }

  void function(const Statement &callee, const std::string &head, std::string_view end) {
    const bool kernel = callee.callee == Callee::kernel;
    line("{} {{", head);
    // No compiler can work a sum out beforehand, so every line that adds to it has code.
    line("  unsigned sum = threadIdx.x{}",
         kernel ? fmt::format(" + out[threadIdx.x];  // @entered{}", callee.id) : ";");
    const auto use_inputs = [&](Use when) {
      ++depth_;
      for (const Variable &held : callee.held) use(held, when);
      for (const Variable &parameter : callee.variables) use(parameter, when);
      --depth_;
    };
    use_inputs(Use::at_once);
    block(callee.body);
    use_inputs(Use::at_end);
    line("  {}", kernel ? fmt::format("out[threadIdx.x] = sum;  // @left{}", callee.id) : "return sum;");
    line("{}", end);
  }

  static std::string parameters(const Statement &callee) {
    Strings all;
    if (callee.callee == Callee::kernel) all.emplace_back("unsigned *out");
    for (const Variable &one : callee.variables) {
      const bool in_place = one.role == Role::kernel_parameter && one.read_only && one.type.is_aggregate();
      all.push_back(one.deduced ? fmt::format("{}{} {}", one.read_only ? "const " : "",
                                              is_lambda(callee.callee) ? "auto" : "T", one.name)
                                : (in_place ? "__grid_constant__ " : "") + declared_as(one, one.name));
    }
    return "(" + join(all, ", ") + ")";
  }

  // This and the next two write all that a call needs, and return the code that names the callee.
  std::string lambda(const Statement &callee) {
    Strings captures;
    for (const Variable &held : callee.held) {
      const bool simple = held.origin != 0 && index_.variables.at(held.origin)->name == held.name;
      captures.push_back((held.is_indirect() ? "&" : "") + held.name + (simple ? "" : " = " + expression(held)));
    }
    function(callee,
             fmt::format("auto {} = [{}]{}{}", callee.function(), join(captures, ", "), parameters(callee),
                         callee.callee == Callee::mutable_lambda ? " mutable" : ""),
             "};");
    return callee.function();
  }

  std::string method(const Statement &callee) {
    const bool is_virtual = callee.callee == Callee::virtual_method;
    const std::string head = "__device__ unsigned " + callee.function() + parameters(callee);
    at_file_scope([&] {
      if (is_virtual) line("struct B{} {{ virtual {} = 0; }};", callee.id, head);
      line("struct C{}{} {{", callee.id, is_virtual ? fmt::format(" : B{}", callee.id) : "");
      ++depth_;
      for (const Variable &member : callee.held) line("{};", declaration(member.type, member.name));
      function(callee, head, "}");
      --depth_;
      line("}};");
    });
    line("C{0} o{0};", callee.id);
    for (const Variable &member : callee.held) line("o{}.{} = {};", callee.id, member.name, expression(member));
    if (is_virtual) line("B{0} *p{0} = &o{0};", callee.id);
    return fmt::format("{}{}{}{}", is_virtual ? 'p' : 'o', callee.id, is_virtual ? "->" : ".", callee.function());
  }

  std::string free_function(const Statement &callee) {
    static const std::map<Callee, std::string> openings = {
        {Callee::plain, "__device__ unsigned "},
        {Callee::noinline, "__device__ __noinline__ unsigned "},
        {Callee::inlined, "__device__ __forceinline__ unsigned "},
        {Callee::internal, "static __device__ unsigned "},
        {Callee::templated, "template <typename T> __device__ unsigned "},
        {Callee::by_pointer, "__device__ unsigned "},
        {Callee::kernel, "__global__ void "}};
    const std::string head = openings.at(callee.callee) + callee.function() + parameters(callee);
    if (callee.elsewhere) at_file_scope([&] { line("{};", head); });
    const size_t file = std::exchange(file_, callee.elsewhere ? 1 : file_);
    at_file_scope([&] { function(callee, head, "}"); });
    file_ = file;
    if (callee.callee == Callee::templated) {
      const bool deduced = !callee.variables.empty() && callee.variables.front().deduced;
      return callee.function() + (deduced ? "" : "<int>");
    }
    if (callee.callee != Callee::by_pointer) return callee.function();
    line("auto *volatile p{} = {};", callee.id, callee.function());
    return fmt::format("p{}", callee.id);
  }

  void call(const Statement &callee) {
    const std::string name =
        is_lambda(callee.callee) ? lambda(callee) : (is_method(callee.callee) ? method(callee) : free_function(callee));
    Strings arguments;
    for (const Variable &parameter : callee.variables) arguments.push_back(expression(parameter));
    if (callee.callee != Callee::kernel)
      return line("sum += {}({});  // @{}", name, join(arguments, ", "), callee.label());
    arguments.insert(arguments.begin(), "out");
    line("{}<<<1, {}>>>({});", name, warp_size, join(arguments, ", "));
  }

  void assign(const Statement &one) {
    const Variable &target = *index_.variables.at(one.target);
    const Leaf leaf = leaves_of(target.type).at(one.leaf);
    line("{}{} = {};", target.object(), leaf.path, leaf.code_from(key_in(target, one.leaf) + " + " + key(one.formula)));
  }

  void statement(const Statement &one) {
    switch (one.kind) {
      case Kind::declare: declare(one.variables.front()); return use(one.variables.front(), Use::at_once);
      case Kind::assign: return one.target == 0 ? void() : assign(one);
      case Kind::stop: return line("sum = sum * 3 + {};  // @{}", key(one.formula), one.label());
      case Kind::call: return call(one);
      case Kind::block: line("{{"); break;
      case Kind::branch:
        line("if ({}) {{", one.modulus == 0 ? fmt::format("threadIdx.x >= {}", warp_size)
                                            : fmt::format("({}) % {} == 0", key(one.formula), one.modulus));
        break;
      case Kind::loop:
        line("for (unsigned {0} = 0; {0} {1}; ++{0}) {{", one.variables.front().name,
             one.modulus > 1 ? fmt::format("<= threadIdx.x % {}", one.modulus) : "< 2");
        break;
    }
    block(one.body);
    if (!one.otherwise.empty()) line("}} else {{");
    block(one.otherwise);
    line("}}");
  }

  const Index &index_;
  std::array<std::string, 2> files_;
  size_t file_ = 0;
  std::string text_;
  size_t depth_ = 0;
};

}  // namespace

std::string declared_as(const Variable &variable, const std::string &name) {
  if (variable.has_slots()) return declaration(variable.type, fmt::format("{}[{}]", name, warp_size));
  const bool is_const = variable.qualifier == Qualifier::is_const || (variable.is_indirect() && variable.read_only);
  const char *qualifier = is_const ? "const " : (variable.qualifier == Qualifier::is_volatile ? "volatile " : "");
  const char *mark = variable.binding == Binding::pointer ? "*" : (variable.binding == Binding::reference ? "&" : "");
  return qualifier + declaration(variable.type, mark + name);
}

SourceFiles write_source(const Sketch &sketch, const Index &index) { return SourceWriter(index).write(sketch); }

}  // namespace warpcheck::explore
