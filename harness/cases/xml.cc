#include "cases/xml.h"

#include <set>

#include "base/error.h"

namespace warpcheck {
namespace {

// pugixml gives offsets into its own UTF-8 copy of the file.
std::vector<std::ptrdiff_t> find_line_ends(std::string_view bytes, pugi::xml_encoding encoding) {
  const bool little = encoding == pugi::encoding_utf16_le;
  const bool wide = little || encoding == pugi::encoding_utf16_be;
  std::vector<std::ptrdiff_t> ends;
  std::ptrdiff_t offset = 0;
  int previous = 0;
  for (size_t i = 0; i + (wide ? 1 : 0) < bytes.size(); i += wide ? 2 : 1) {
    const int unit =
        wide ? (bytes[little ? i + 1 : i] & 0xff) << 8 | (bytes[little ? i : i + 1] & 0xff) : bytes[i] & 0xff;
    if (unit == '\r' || (unit == '\n' && previous != '\r')) ends.push_back(offset);
    previous = unit;
    offset += unit < 0x80 || encoding == pugi::encoding_utf8 ? 1 : (unit < 0x800 || (unit >> 11) == 0x1b ? 2 : 3);
  }
  return ends;
}

}  // namespace

XmlFile::XmlFile(fs::path path, std::string_view root_name) : path_(std::move(path)) {
  const std::string bytes = read_file(path_, size_limit);
  // As a fragment, so that text outside the root is kept, and can be refused.
  const pugi::xml_parse_result parsed =
      document_.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_fragment);
  line_ends_ = find_line_ends(bytes, parsed.encoding);
  if (!parsed)
    fail("{}:{}: not well-formed XML: {}", display_path(path_), line_at(parsed.offset), parsed.description());
  if (!document_.document_element()) fail("{}:1: there is no <{}> element", display_path(path_), root_name);
  if (root().name() != root_name) root().fail(fmt::format("expected <{}>, not <{}>", root_name, root().name()));
  for (const pugi::xml_node node : document_.children()) {
    if (node != document_.document_element()) {
      XmlElement(*this, node).fail(fmt::format("something stands outside <{}>", root_name));
    }
  }
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
  return static_cast<int>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1;
}

int XmlElement::line() const {
  // Text begins with the line breaks that come before its first word.
  const std::string_view text = node_.value();
  const std::string_view blank = text.substr(0, text.find_first_not_of(" \t\n"));
  return file_->line_at(node_.offset_debug()) + static_cast<int>(std::ranges::count(blank, '\n'));
}

void XmlElement::fail(std::string_view cause) const {
  warpcheck::fail("{}:{}: {}", display_path(file_->path()), line(), replace_all(printable(cause, 1000), "\n", " "));
}

void XmlElement::allow(const Strings &attributes, const Strings &children) const {
  std::set<std::string> seen;
  for (const pugi::xml_attribute attribute : node_.attributes()) {
    const std::string key = lower(attribute.name());
    if (key.starts_with("xmlns") || key.starts_with("xsi:")) continue;  // editors add these to find the schema
    if (!has(attributes, key))
      fail(fmt::format("<{}> has no attribute '{}'{}", name(), key, suggestion(key, attributes)));
    if (!seen.insert(key).second) fail(fmt::format("<{}> has '{}' twice", name(), key));
  }
  for (const XmlElement &child : this->children()) {
    if (child.node_.type() != pugi::node_element) child.fail(fmt::format("<{}> holds stray text", name()));
    if (!has(children, child.name())) {
      child.fail(fmt::format("<{}> cannot hold <{}>{}", name(), child.name(), suggestion(child.name(), children)));
    }
  }
}

std::vector<XmlElement> XmlElement::children() const {
  std::vector<XmlElement> all;
  for (const pugi::xml_node child : node_.children()) all.emplace_back(*file_, child);
  return all;
}

std::string XmlElement::content() const {
  const std::string_view text = trim(node_.child_value());
  if (text.empty() || !node_.first_attribute().empty() || node_.first_child() != node_.last_child()) {
    fail(fmt::format("<{}> takes text and nothing else", name()));
  }
  return std::string(text);
}

pugi::xml_attribute XmlElement::find(std::string_view attribute) const {
  return node_.find_attribute([&](pugi::xml_attribute candidate) { return lower(candidate.name()) == attribute; });
}

bool XmlElement::given(std::string_view attribute) const { return !find(attribute).empty(); }

std::string XmlElement::text(std::string_view attribute, std::string_view otherwise) const {
  return std::string(given(attribute) ? trim(find(attribute).value()) : otherwise);
}

std::string XmlElement::required(std::string_view attribute) const {
  std::string value = text(attribute);
  if (value.empty()) fail(fmt::format("<{}> needs '{}'", name(), attribute));
  return value;
}

Strings XmlElement::names(std::string_view attribute) const {
  Strings all = words(replace_all(required(attribute), ",", " "));
  if (all.empty()) fail(fmt::format("'{}' names nothing", attribute));
  return all;
}

size_t XmlElement::keyword(std::string_view attribute, const Strings &keywords) const {
  const std::string value = lower(text(attribute, keywords.front()));
  const auto found = std::ranges::find(keywords, value);
  if (found == keywords.end()) {
    fail(fmt::format("'{}' is one of {}, not '{}'{}", attribute, join(keywords, ", "), value,
                     suggestion(value, keywords)));
  }
  return found - keywords.begin();
}

bool XmlElement::yes(std::string_view attribute, bool otherwise) const {
  return given(attribute) ? keyword(attribute, {"no", "yes"}) == 1 : otherwise;
}

int XmlElement::number(std::string_view attribute, int otherwise, int least, int most) const {
  if (!given(attribute)) return otherwise;
  const std::optional<int> value = to_number(text(attribute));
  if (!value || *value < least || *value > most) {
    fail(fmt::format("'{}' is a whole number from {} to {}, not '{}'", attribute, least, most, text(attribute)));
  }
  return *value;
}

}  // namespace warpcheck
