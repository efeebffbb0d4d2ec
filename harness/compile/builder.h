#pragma once

#include <atomic>

#include "compile/cache.h"
#include "compile/inputs.h"
#include "compile/program.h"
#include "process/child.h"
#include "toolchain/toolchain.h"

namespace warpcheck {

// Builds cases with one toolchain's compiler. Its programs last for as long as it and the cache do.
class Builder : public Programs {
 public:
  Builder(const Toolchain &toolchain, int capability, const BuildCache &cache, Seconds timeout = Seconds(600));

  Program get(const Case &subject, const FlagSet &flags, Form form) override;

  size_t compiled() const { return compiled_; }
  size_t reused() const { return reused_; }

 private:
  Program compile(const Case &subject, const FlagSet &flags, Form form, const std::string &key,
                  const Strings &own_folders);

  const Toolchain &toolchain_;
  int capability_;
  const BuildCache &cache_;
  Seconds timeout_;
  InputSigner signer_;
  TempDir uncached_;
  std::atomic<size_t> compiled_ = 0;
  std::atomic<size_t> reused_ = 0;
};

}  // namespace warpcheck
