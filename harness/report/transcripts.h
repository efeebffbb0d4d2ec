#pragma once

#include "results/results.h"

namespace warpcheck {

// Such as 1-0007.txt.
bool is_transcript(const fs::path &file);
// Such as transcripts/run-1857a184/1-0007.txt.
bool is_transcript_name(const fs::path &name);
// The PATH of an attempt's "PATH:FIRST-LAST".
std::string_view transcript_name(std::string_view reference);
// Results may come from anywhere, so neither a name nor a link may lead out of their folder.
bool holds_transcript(const fs::path &folder, const fs::path &name);

// For each "PATH:FIRST-LAST" that is there, those lines without the debugger's routine notices. The earlier ones are
// served first, until they come to about `budget` bytes.
std::map<std::string, std::string> transcript_parts(const fs::path &folder,
                                                    const std::vector<std::string_view> &references, size_t budget);

}  // namespace warpcheck
