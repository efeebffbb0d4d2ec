"""Prints a cuda::std::span of integers as its length and elements."""

import re
from typing import Optional

import gdb


def member(span: gdb.Value, name: str) -> gdb.Value:
    """Reads a private member, whose name ends in an underscore only in newer toolkits."""
    try:
        return span[name + "_"]
    except gdb.error:
        return span[name]


class SpanPrinter:
    def __init__(self, span: gdb.Value) -> None:
        self._span = span

    def to_string(self) -> str:
        size = int(member(self._span, "__size"))
        if size == 0:
            return "empty span"
        data = member(self._span, "__data")
        # A misread size must give a wrong answer, not a read that never ends.
        elements = ", ".join(str(int(data[index])) for index in range(min(size, 16)))
        return f"span of {size}: {elements}"


def find_printer(value: gdb.Value) -> Optional[SpanPrinter]:
    name = value.type.strip_typedefs().tag or ""
    return SpanPrinter(value) if re.match(r"(\w+::)*span<", name) else None


gdb.pretty_printers.append(find_printer)
