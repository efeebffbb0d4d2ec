// Runs many cases in one process, so that they can share a debugger session. It talks through files in its folder:
//   programs  a shared object to a line, each exporting only main
//   allowed   how many of them may start; the carrier calls warpcheck_gate until that covers the next one
//   N.out     program N's standard output
//   N.exit    appears once program N's main has returned
#include <dlfcn.h>

#include <cstdio>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

extern "C" __attribute__((noinline)) void warpcheck_gate() { asm volatile(""); }

static size_t allowed() {
  size_t count = 0;
  std::ifstream("allowed") >> count;
  return count;
}

int main() {
  // All are opened before CUDA starts, while that is still cheap for the debugger.
  std::vector<void *> mains;
  std::ifstream list("programs");
  for (std::string path; std::getline(list, path);) {
    void *library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    mains.push_back(library == nullptr ? nullptr : dlsym(library, "main"));
  }
  for (size_t index = 0;; ++index) {
    while (index >= allowed()) warpcheck_gate();
    const std::string name = std::to_string(index);
    if (mains.at(index) != nullptr && std::freopen((name + ".out").c_str(), "w", stdout) != nullptr) {
      reinterpret_cast<int (*)()>(mains[index])();
    }
    std::cout.flush();
    std::fflush(stdout);
    std::ofstream(name + ".exit").put('\n');
  }
}
