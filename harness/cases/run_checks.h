#pragma once

#include "cases/check_list.h"

// The elements of <case> that hold or are checks. Trial 0 is the plain run, which stops only to read.
namespace warpcheck {

void add_stop(CheckList &list, const XmlElement &element);
void add_breakpoint(CheckList &list, const XmlElement &element);
void add_fault(CheckList &list, const XmlElement &element);
void add_output(CheckList &list, const XmlElement &element);
void add_builds(CheckList &list, const XmlElement &element);

}  // namespace warpcheck
