#pragma once

#include "bundle/manifest.h"
#include "cases/case_file.h"
#include "compile/program.h"
#include "compile/suite.h"

namespace warpcheck {

struct BuiltProgram {
  const Case *subject = nullptr;
  const FlagSet *flags = nullptr;
  Form form = Form::executable;
  Program program;
};

// Packs the suite's sources and XML with its programs. A build that failed is kept as that.
void write_bundle(const fs::path &path, const Suite &suite, const ToolchainIdentity &toolchain,
                  const std::vector<BuiltProgram> &programs);

// A bundle, unpacked for as long as this lives.
class Bundle : public Programs {
 public:
  explicit Bundle(const fs::path &path);

  const Manifest &manifest() const { return manifest_; }
  const fs::path &folder() const { return folder_.path(); }
  // Sources lie below this by their whole path, so that they stay where they are to one another.
  static constexpr const char *sources = "sources";
  CaseFiles files_of(const BundledCase &bundled) const {
    return {bundled.name, folder_ / bundled.source, folder_ / bundled.xml};
  }

  Program get(const Case &subject, const FlagSet &flags, Form form) override;

 private:
  TempDir folder_;
  Manifest manifest_;
};

}  // namespace warpcheck
