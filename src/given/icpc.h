#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "given/given_tests.h"
#include "judge/tokens.h"

namespace gabarito {

// What an ICPC package asks for, in the legacy format or a later one. Paths start at its root.
// All of it throws UsageError.
class IcpcPackage {
 public:
  // Refuses one that cannot be judged by comparing tokens.
  IcpcPackage(const std::vector<Entry>& entries, const YamlToJson& yaml_to_json);

  Allowance allowance(Allowance usual) const;
  Leeway leeway(const std::string& test) const;
  // Of a group, given as its folder; none if the package does not say.
  std::optional<double> points(const std::string& group, std::size_t tests) const;
  // The folders of the groups that must be passed too.
  std::vector<std::string> required_by(const std::string& group) const;

 private:
  struct Setting {
    std::string file;
    std::string key;
    std::vector<std::string> words;  // none if it is not set

    double number(std::size_t place, double least, double most) const;
  };

  void read(const Entry& entry, const YamlToJson& yaml_to_json);
  void refuse_what_needs_more() const;
  Setting setting(const std::string& file, const std::string& key) const;
  // From the first of these files that sets one of the keys.
  Setting first_of(const std::vector<std::string>& files,
                   const std::vector<std::string>& keys) const;

  std::map<std::string, nlohmann::json> files_;
};

}  // namespace gabarito
