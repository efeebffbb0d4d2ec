"""Prints a cuda::std::complex as a mathematician writes it."""

import re
from typing import Optional

import gdb


class ComplexPrinter:
    def __init__(self, number: gdb.Value) -> None:
        self._number = number

    def to_string(self) -> str:
        real = float(self._number["__re_"])
        imaginary = float(self._number["__im_"])
        return f"{real:g}{imaginary:+g}i"


def find_printer(value: gdb.Value) -> Optional[ComplexPrinter]:
    name = value.type.strip_typedefs().tag or ""
    return ComplexPrinter(value) if re.match(r"(\w+::)*complex<", name) else None


gdb.pretty_printers.append(find_printer)
