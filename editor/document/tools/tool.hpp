#pragma once

#include "editor/document/edit.hpp"

#include <memory>
#include <tuple>

namespace brickyard {

class Editor;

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
    Stamp,
    Arrange,
    Bar,
    Block,
    Ring,
    Pegs,
    Path
};

struct Pointer {
    Cell cell;              ///< Of the grid at `place`. May lie outside it.
    bool secondary = false; ///< The right button.
    bool shift = false;
    bool ctrl = false;
    bool alt = false;
    Vec2 board; ///< In board units.
    GridPlace place;
    GridPlace held;   ///< The piece that was in hand before the press.
    double reach = 4; ///< How near to a handle is on it, in board units.
};

/// The editor opens the edit, commits it on release and restarts it on Escape. Edit applies symmetry and the
/// selection, so a new tool gets both for free.
class Tool {
public:
    virtual ~Tool() = default;
    /// The grid that a press there is for, where that is not the one whose cell is under the pointer.
    virtual std::optional<GridPlace> aim(const Edit& /*edit*/, const Pointer& /*at*/, GridPlace /*held*/) const {
        return std::nullopt;
    }
    /// Comes just before a press, and gives the pieces that are picked while it lasts. `picked` are those until now.
    virtual std::vector<int> pick(const std::vector<int>& /*picked*/, const Pointer& at) { return {at.place.piece}; }
    virtual void press(Edit& edit, Pointer at) = 0;
    virtual void drag(Edit& edit, Pointer at) = 0;
    virtual void release(Edit& /*edit*/) {}
    /// Shows what a click would do.
    virtual void preview(Edit& edit, Pointer at) { press(edit, at); }
    /// Of the undo step that the gesture in progress will make, where that differs from the tool's usual one.
    virtual std::string_view undoLabel() const { return {}; }
    /// The tool hears of no move that makes no difference to it. One that reads `board` overrides this.
    virtual bool alike(const Pointer& a, const Pointer& b) const {
        return std::tie(a.cell, a.place, a.secondary, a.shift, a.ctrl, a.alt) ==
               std::tie(b.cell, b.place, b.secondary, b.shift, b.ctrl, b.alt);
    }
};

/// How the rest of the editor behaves while a tool is in hand.
enum class ToolRole : std::uint8_t {
    Paints,   ///< Lays the brush, whose colour joins the recent ones.
    Shades,   ///< The same, but the right button does not erase.
    Selects,  ///< Alt does not pick, and the brush's controls edit the selected bricks.
    Stamps,   ///< Flips and turns act on the stamp.
    Arranges, ///< Works on whole pieces. Alt does not pick.
    Other
};

/// The controls that a tool may put above the canvas, from left to right.
class OptionsForm {
public:
    virtual ~OptionsForm() = default;
    /// From 1 to `most`.
    virtual void number(std::string_view label, int& value, int most) = 0;
    virtual void color(std::string_view label, Color& value) = 0;
    virtual void words(const char* hint, std::string& value, std::string_view warning) = 0;
    /// Whether the second is chosen now.
    virtual bool either(std::string_view first, std::string_view second, bool wasSecond) = 0;
};

/// All that the editor knows of a tool.
struct ToolInfo {
    ToolId id;
    std::unique_ptr<Tool> (*make)();
    ToolRole role;
    std::string_view name; ///< In its action's id.
    std::string_view label;
    std::string_view shortcut;
    std::string_view icon;
    std::string_view undoLabel;
    std::string_view help;
    std::string_view modifiers; ///< For the status line.
    void (*options)(OptionsForm&, ToolSettings&) = nullptr;
    /// Runs when the designer chooses the tool, `again` if it is in hand already. False leaves the old one in hand.
    bool (*takeUp)(Editor&, bool again) = nullptr;

    std::string actionId() const { return "tool." + std::string(name); }
};

/// In the order of the toolbar.
extern const std::span<const ToolInfo> tools;

const ToolInfo& infoOf(ToolId tool);

} // namespace brickyard
