#include "triage/privacy.h"

#include <pwd.h>
#include <unistd.h>

namespace warpcheck {

Redactor::Redactor(const Failure &failure) {
  const auto add = [&](const std::string &secret, const char *stand_in) {
    if (secret.size() > 1) secrets_.emplace_back(secret, stand_in);
  };
  const Environment environment = current_environment();
  add(failure.subject.folder(), "source");
  add(failure.toolchain.home, "CUDA_HOME");
  add(variable(environment, "HOME"), "~");
  Strings users = {variable(environment, "USER"), variable(environment, "LOGNAME")};
  passwd entry{};
  passwd *account = nullptr;
  std::array<char, 16384> room{};
  if (getpwuid_r(getuid(), &entry, room.data(), room.size(), &account) == 0 && account != nullptr) {
    add(account->pw_dir, "~");
    users.emplace_back(account->pw_name);
  }
  // "root" names nobody, and is a common name for a variable.
  for (const std::string &user : users) add(user == "root" ? "" : user, "USER");
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  add(host.data(), "HOST");
  add(split(host.data(), '.').front(), "HOST");
  std::ranges::stable_sort(secrets_, std::greater(), [](const auto &secret) { return secret.first.size(); });
}

std::string Redactor::operator()(std::string text) const {
  for (const auto &[secret, stand_in] : secrets_) {
    for (size_t at = text.find(secret); at != std::string::npos; at = text.find(secret, at + 1)) {
      const size_t end = at + secret.size();
      const bool starts_word = at == 0 || secret.starts_with('/') || !is_name_char(text[at - 1]);
      if (!starts_word || (end < text.size() && is_name_char(text[end]))) continue;
      text.replace(at, secret.size(), stand_in);
      at += stand_in.size() - 1;
    }
  }
  return text;
}

}  // namespace warpcheck
