#pragma once

#include <pugixml.hpp>

#include "base/files.h"
#include "base/text.h"

namespace warpcheck {

class XmlFile;

// An element, read strictly: every mistake fails with the file, the line and the cause.
// Names and keywords match in any letter case.
class XmlElement {
 public:
  XmlElement(const XmlFile &file, pugi::xml_node node) : file_(&file), node_(node) {}

  std::string name() const { return lower(node_.name()); }
  int line() const;
  [[noreturn]] void fail(std::string_view cause) const;

  // Fails on any other attribute or child, and on loose text.
  void allow(const Strings &attributes, const Strings &children = {}) const;
  std::vector<XmlElement> children() const;
  // The text of an element that holds nothing else.
  std::string content() const;

  bool given(std::string_view attribute) const;
  // Without spaces at either end.
  std::string text(std::string_view attribute, std::string_view otherwise = "") const;
  std::string required(std::string_view attribute) const;
  // The words of a list, which has spaces or commas between them and may not be empty.
  Strings names(std::string_view attribute) const;
  // The place of the attribute's value in `keywords`; the first if it is left out.
  size_t keyword(std::string_view attribute, const Strings &keywords) const;
  bool yes(std::string_view attribute, bool otherwise) const;
  int number(std::string_view attribute, int otherwise, int least, int most) const;

 private:
  pugi::xml_attribute find(std::string_view attribute) const;

  const XmlFile *file_;
  pugi::xml_node node_;
};

class XmlFile {
 public:
  static constexpr size_t size_limit = 8 * mebibyte;

  XmlFile(fs::path path, std::string_view root_name);

  XmlElement root() const { return {*this, document_.document_element()}; }
  const fs::path &path() const { return path_; }
  int line_at(std::ptrdiff_t offset) const;

 private:
  fs::path path_;
  pugi::xml_document document_;
  std::vector<std::ptrdiff_t> line_ends_;
};

}  // namespace warpcheck
