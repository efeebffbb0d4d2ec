#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace warpcheck {

// The job cannot be done. The message is for the user, and the exit code is 2.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args &&...args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace warpcheck
