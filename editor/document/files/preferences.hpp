#pragma once

#include "core/base/result.hpp"
#include "editor/document/actions.hpp"

#include <filesystem>

namespace brickyard {

/// What the editor remembers between runs.
struct Preferences {
    std::map<std::string, double> numbers;
    std::map<std::string, std::string> words;
    ActionRegistry::Bindings shortcuts;
    std::vector<std::string> recentFiles; ///< Newest first.

    double& number(const std::string& key, double initial) { return numbers.try_emplace(key, initial).first->second; }
    void addRecentFile(const std::filesystem::path& path);

    bool operator==(const Preferences&) const = default;
};

/// A missing file gives the defaults. A damaged one is set aside, and the error says where.
Result<Preferences> loadPreferences(const std::filesystem::path& file);
Result<> savePreferences(const std::filesystem::path& file, const Preferences& preferences);

} // namespace brickyard
