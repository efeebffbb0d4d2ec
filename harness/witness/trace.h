#pragma once

#include "witness/instrument.h"

namespace warpcheck {

// What the program said to one question.
struct Testimony {
  enum class Kind { given, never_arrived, none };
  Kind kind = Kind::none;
  std::string text;  // a value in GDB's syntax, or a type; otherwise the reason
};

// The records in a witness's output (see resources/witness.h).
class Trace {
 public:
  explicit Trace(std::string_view printed);

  // What the program itself printed.
  const std::string &output() const { return output_; }
  Testimony answer(const Instrumented &program, const std::vector<Question> &questions, size_t index) const;

 private:
  struct Arrival {
    int label = 0;
    int thread = 0;
    unsigned count = 0;
    bool left = false;
    std::map<int, std::string> answers;
  };
  void add(std::string_view record);

  std::string output_;
  std::vector<Arrival> arrivals_;
  std::map<std::tuple<int, int, unsigned>, size_t> latest_;
  bool damaged_ = false;
};

}  // namespace warpcheck
