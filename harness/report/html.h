#pragma once

#include "judge/gate.h"
#include "report/trend.h"

// Each page is one file that works offline.
namespace warpcheck {

// `folder` holds the results' transcripts.
std::string html_report(const Results &results, const fs::path &folder, std::vector<Night> trend = {});

// A gate's page starts with `gate_mark`, like its Markdown.
std::string gate_html(const Gate &gate);
std::string gate_html_without_verdict(const std::string &why);

}  // namespace warpcheck
