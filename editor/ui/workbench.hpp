#pragma once

#include "core/sim/stage.hpp"
#include "editor/document/editor.hpp"
#include "editor/document/files/preferences.hpp"
#include "editor/ui/widgets/style.hpp"
#include "runtime/scene/scene.hpp"

#include <imgui.h>

namespace brickyard {

class Scheduler;

/// How the canvas shows the level in this frame. Pixels are the framebuffer's, and ImGui's too.
struct CanvasView {
    Box viewport;
    Camera camera;
    Layout layout;
    SceneOptions scene; ///< The level's look, and the marks that the View menu has on.
    /// The shape and the pose of each grid that is shown, right now: at the scrubbed time, or as a game has them.
    const Arrangement* arrangement = nullptr;

    /// Of the level's own grid.
    Box cellPixels(Cell cell) const { return camera.toPixels(layout.cellBox(cell)); }
    /// How near to a handle is on it, in board units.
    double reach() const { return ui::px(8) / camera.scale; }
    /// The middle of a cell of any grid. `arrangement->has()` it.
    Vec2 pixelOf(BrickId cell) const { return camera.toPixels(arrangement->centerOf(cell)); }
};

/// One event of the pointer over the canvas, or of a drag that began there. None is skipped, however fast they come.
struct CanvasPointer {
    enum class Kind : std::uint8_t { Move, Press, Release };

    Kind kind = Kind::Move;
    Pointer at;
};

/// What a Mode does with the canvas. The defaults are those of editing.
class CanvasOwner {
public:
    virtual ~CanvasOwner() = default;

    /// True keeps the event from the tools. A gesture that a tool has begun stays the tool's.
    virtual bool takePointer(const CanvasPointer& /*event*/) { return false; }
    /// The part of the board that Fit shows, in place of the bricks. The canvas fits anew when this comes or goes.
    virtual std::optional<Box> fitArea() const { return std::nullopt; }
    /// A level to show in place of the current one. The tools rest meanwhile.
    virtual const Level* previewLevel() { return nullptr; }
    /// Where it shows that grid of a piece, if not where the scrubbed time has it. Tools and overlays follow this.
    virtual std::optional<Pose> poseOf(int /*grid*/) const { return std::nullopt; }
    /// True if it drew the board, in place of the level at rest.
    virtual bool drawScene(Canvas& /*canvas*/, const CanvasView& /*view*/) { return false; }
};

/// A padded window under the canvas.
struct Strip {
    std::function<float()> height; ///< 0 leaves it out.
    std::function<void()> draw;
    float roomNeeded = 0; ///< At 100%. The bottom panel folds away to leave the canvas and the strips this height.
};

/// What the parts of the editor add to one Mode.
struct ModeView {
    CanvasOwner* owner = nullptr;
    /// Over the board and under the selection. ImGui's current window is the canvas, so handles may go on it too.
    std::vector<std::function<void(Canvas&, const CanvasView&)>> overlays;
    std::vector<Strip> strips;
};

/// Draws on ImGui's draw list in a level's row of the list, leftwards from `rightCenter`.
using LevelBadge = std::function<void(int index, ImVec2 rightCenter)>;

struct Tab {
    std::string title;                  ///< Also names it for showTab() and in the remembered layout.
    std::function<void()> draw;         ///< Inside a padded window that scrolls.
    std::function<std::string()> badge; ///< Optional: shown after the title, such as a count.
};

enum class Dock : std::uint8_t { Right, Bottom };

/// A modal dialog. Escape and its close button end it, and no shortcut fires while it is open.
struct Dialog {
    std::string title;
    ImVec2 size = {440, 0};          ///< At 100%, and shrunk to fit the window. A height of 0 fits the content.
    std::function<bool()> draw;      ///< False closes it.
    std::function<void()> onDismiss; ///< Optional: for Escape and the close button.
};

/// What the window offers to the parts that live in it. Menus and the palette list every action of the editor.
class Workbench {
public:
    virtual ~Workbench() = default;

    virtual Editor& editor() = 0;
    virtual Preferences& preferences() = 0;

    /// Parts are destroyed, the last first, before the editor and the window are.
    virtual void keep(std::shared_ptr<void> part) = 0;
    template <typename Part, typename... Arguments>
    Part& make(Arguments&&... arguments) {
        const auto part = std::make_shared<Part>(std::forward<Arguments>(arguments)...);
        keep(part);
        return *part;
    }

    /// `work` gets the seconds since the last frame, after the input and before anything is drawn.
    virtual void eachFrame(std::function<void(double)> work) = 0;
    virtual ModeView& viewOf(Mode mode) = 0;
    virtual void addLevelBadge(LevelBadge badge) = 0;
    virtual void addTab(Dock dock, Tab tab) = 0;
    /// Brings it forward, and opens its panel if that is hidden.
    virtual void showTab(std::string_view title) = 0;
    virtual bool tabVisible(std::string_view title) const = 0;
    /// Above any that is open.
    virtual void openDialog(Dialog dialog) = 0;
    /// That of the present mode.
    CanvasOwner& canvasOwner() {
        static CanvasOwner editing;
        CanvasOwner* owner = viewOf(editor().mode()).owner;
        return owner != nullptr ? *owner : editing;
    }

    /// The idle window draws nothing. This asks for one more frame, at once or after that many seconds.
    virtual void requestFrame(double afterSeconds = 0) = 0;
    /// For background work. It asks for a frame when a job has news.
    virtual Scheduler& scheduler() = 0;

    /// Of a key named as in a shortcut: "Left", "A". False while a text field or a dialog has the keyboard.
    virtual bool keyHeld(std::string_view key) const = 0;
    virtual bool windowFocused() const = 0;
};

} // namespace brickyard
