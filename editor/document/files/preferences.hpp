#pragma once

#include "core/analysis/bots/bot.hpp"
#include "core/base/result.hpp"
#include "editor/document/actions.hpp"

#include <filesystem>

namespace brickyard {

enum class FindingsOverlay : std::uint8_t { None, Ball, FallTime, LeftLast };

struct PanelLayout {
    double size = 0; ///< At 100%.
    bool shown = true;
    std::string tab; ///< The title of the one in front.

    bool operator==(const PanelLayout&) const = default;
};

/// What the editor remembers between runs. A new member also goes into the list in preferences.cpp.
struct Preferences {
    bool showsGrid = true;
    bool showsHitPoints = true;
    bool showsPowerUps = true;
    bool showsWiring = true;
    FindingsOverlay overlay = FindingsOverlay::None;
    bool muted = false;
    Skill bot = Skill::Casual;
    int swatchSet = 0;
    int hintStep = 0;
    int exportCount = 0;
    double interfaceSize = 1;
    int windowWidth = 0;
    int windowHeight = 0;
    PanelLayout left = {212};
    PanelLayout right = {320};
    PanelLayout bottom = {208};
    std::string lastFolder;
    ActionRegistry::Bindings shortcuts;
    std::vector<std::string> recentFiles; ///< Newest first.

    void addRecentFile(const std::filesystem::path& path);

    bool operator==(const Preferences&) const = default;
};

/// A missing file gives the defaults. A damaged one is set aside, and the error says where.
Result<Preferences> loadPreferences(const std::filesystem::path& file);
Result<> savePreferences(const std::filesystem::path& file, const Preferences& preferences);

} // namespace brickyard
