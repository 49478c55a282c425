#pragma once

#include "editor/document/edit.hpp"

#include <memory>

namespace brickyard {

enum class ToolId : std::uint8_t {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Gradient,
    Text,
    Picker,
    Select,
    Wand,
    Stamp
};
inline constexpr int toolCount = 12;

struct Pointer {
    Cell cell;              ///< May lie outside the grid.
    bool secondary = false; ///< The right button.
    bool shift = false;
    bool ctrl = false;
    bool alt = false;

    bool operator==(const Pointer&) const = default;
};

/// The editor opens the edit, commits it on release and restarts it on Escape. Edit applies symmetry and the
/// selection, so a new tool gets both for free.
class Tool {
public:
    virtual ~Tool() = default;
    virtual void press(Edit& edit, Pointer at) = 0;
    virtual void drag(Edit& edit, Pointer at) = 0;
    virtual void release(Edit& /*edit*/) {}
    /// Shows what a click would do.
    virtual void preview(Edit& edit, Pointer at) { press(edit, at); }
    /// Of the undo step that the gesture in progress will make, where that differs from the tool's usual one.
    virtual std::string_view undoLabel() const { return {}; }
};

struct ToolInfo {
    ToolId id;
    std::string_view name;
    std::string_view label;
    std::string_view shortcut;
    std::string_view undoLabel;
    std::string_view help;
    std::string_view modifiers; ///< For the status line.
    std::unique_ptr<Tool> (*make)();
    bool laysBrush = false; ///< Using it puts the brush's colour among the recent ones.
};

/// In the order of the enum.
extern const std::array<ToolInfo, toolCount> tools;

inline const ToolInfo& infoOf(ToolId tool) {
    return tools[static_cast<int>(tool)];
}

} // namespace brickyard
