#include "dwarf/cubin.h"

#include <elf.h>

#include <cstring>

#include "base/error.h"

namespace warpcheck {
namespace {

template <typename Part>
Part part_at(const std::string &image, size_t offset) {
  if (offset > image.size() || image.size() - offset < sizeof(Part)) fail("an ELF file is cut short");
  Part part;
  std::memcpy(&part, image.data() + offset, sizeof part);
  return part;
}

}  // namespace

void relocate_cubin(std::string &image) {
  constexpr unsigned r_cuda_64 = 2;
  const auto header = part_at<Elf64_Ehdr>(image, 0);
  if (header.e_machine != EM_CUDA) return;
  const auto section = [&](size_t index) {
    return part_at<Elf64_Shdr>(image, header.e_shoff + index * sizeof(Elf64_Shdr));
  };
  // Found by its type, since nvcc 12.1 gives relocations for sm_90 a wrong link to it.
  size_t symbols = 0;
  for (size_t index = 0; index < header.e_shnum; ++index) {
    if (section(index).sh_type == SHT_SYMTAB) symbols = section(index).sh_offset;
  }
  for (size_t index = 0; index < header.e_shnum; ++index) {
    const Elf64_Shdr table = section(index);
    if (table.sh_type != SHT_REL && table.sh_type != SHT_RELA) continue;
    const size_t step = table.sh_type == SHT_REL ? sizeof(Elf64_Rel) : sizeof(Elf64_Rela);
    for (size_t at = table.sh_offset; at < table.sh_offset + table.sh_size; at += step) {
      const auto entry = part_at<Elf64_Rel>(image, at);
      if (ELF64_R_TYPE(entry.r_info) != r_cuda_64) continue;
      const auto symbol = part_at<Elf64_Sym>(image, symbols + ELF64_R_SYM(entry.r_info) * sizeof(Elf64_Sym));
      if (symbol.st_shndx >= header.e_shnum || (section(symbol.st_shndx).sh_flags & SHF_EXECINSTR) == 0) continue;
      const size_t place = section(table.sh_info).sh_offset + entry.r_offset;
      const auto in_place = part_at<Elf64_Addr>(image, place);
      const Elf64_Addr addend = table.sh_type == SHT_REL ? in_place : part_at<Elf64_Rela>(image, at).r_addend;
      const Elf64_Addr address = (Elf64_Addr{symbol.st_shndx} << 32) + symbol.st_value + addend;
      std::memcpy(image.data() + place, &address, sizeof address);
    }
  }
}

}  // namespace warpcheck
