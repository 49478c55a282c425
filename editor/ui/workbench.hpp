#pragma once

#include "core/sim/stage.hpp"
#include "editor/document/editor.hpp"
#include "runtime/scene/scene.hpp"

#include <imgui.h>

namespace brickyard {

/// How the canvas shows the level in this frame. Pixels are the framebuffer's, and ImGui's too.
struct CanvasView {
    Box viewport;
    Camera camera;
    Layout layout;
    SceneOptions scene;        ///< The level's look, and the marks that the View menu has on.
    bool showsPreview = false; ///< An extension's previewLevel() stands in for the current level.

    Box cellPixels(Cell cell) const { return camera.toPixels(layout.cellBox(cell)); }
};

/// One event of the pointer over the canvas, or of a drag that began there. None is skipped, however fast they come.
struct CanvasPointer {
    enum class Kind : std::uint8_t { Move, Press, Release };

    Kind kind = Kind::Move;
    Vec2 board; ///< In board units.
    Pointer at; ///< The cell, the button and the modifiers.
};

/// A part of the editor that lives as long as the window. It overrides the hooks that it needs.
class Extension {
public:
    virtual ~Extension() = default;

    /// Once a frame, after the input and before anything is drawn.
    virtual void update(double /*seconds*/) {}

    /// True keeps the event from the tools. A gesture that a tool has begun stays the tool's.
    virtual bool takePointer(const CanvasPointer& /*event*/, const CanvasView& /*view*/) { return false; }
    /// The part of the board that Fit shows, in place of the bricks. The canvas fits anew when this comes or goes.
    virtual std::optional<Box> fitArea() const { return std::nullopt; }
    /// A level to show in place of the current one. The tools rest meanwhile.
    virtual const Level* previewLevel() const { return nullptr; }
    /// True if it drew the board, in place of the level at rest.
    virtual bool drawScene(Canvas& /*canvas*/, const CanvasView& /*view*/) { return false; }
    /// Over the board and under the selection. ImGui's current window is the canvas, so widgets may go on it too.
    virtual void drawOverlay(Canvas& /*canvas*/, const CanvasView& /*view*/) {}

    /// In a window too low to give the canvas and the strips this many pixels, the bottom panel folds away.
    virtual float heightNeeded() const { return 0; }
    /// Above 0, drawStrip() gets a padded window of that many pixels under the canvas.
    virtual float stripHeight() const { return 0; }
    virtual void drawStrip() {}

    /// Draws on ImGui's draw list in a level's row of the list, leftwards from `rightCenter`.
    virtual void drawLevelBadge(int /*index*/, ImVec2 /*rightCenter*/) {}
};

using Extensions = std::vector<std::unique_ptr<Extension>>;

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

/// What the window offers to the parts that live in it. Menus and the palette list every action of the editor. The
/// toolbar has a button for "play.toggle", which reads Stop while that action is checked.
class Workbench {
public:
    virtual ~Workbench() = default;

    virtual Editor& editor() = 0;

    /// Extensions are destroyed before the editor and the window are.
    virtual void add(std::unique_ptr<Extension> extension) = 0;
    template <typename Kind, typename... Arguments>
    Kind& make(Arguments&&... arguments) {
        auto made = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
        Kind& extension = *made;
        add(std::move(made));
        return extension;
    }

    virtual void addTab(Dock dock, Tab tab) = 0;
    /// Brings it forward, and opens its panel if that is hidden.
    virtual void showTab(std::string_view title) = 0;
    virtual bool tabVisible(std::string_view title) const = 0;
    /// Above any that is open.
    virtual void openDialog(Dialog dialog) = 0;
    /// The level that an extension shows in place of the current one, if any.
    virtual const Level* previewLevel() const = 0;

    /// The idle window draws nothing. This asks for one more frame, at once or after that many seconds.
    virtual void requestFrame(double afterSeconds = 0) = 0;
    /// The same from any thread.
    virtual void wake() = 0;

    /// Of a key named as in a shortcut: "Left", "A". False while a text field or a dialog has the keyboard.
    virtual bool keyHeld(std::string_view key) const = 0;
    virtual bool windowFocused() const = 0;

    /// A choice that is remembered between runs, under a key such as "findings.overlay". The reference stays valid.
    virtual double& preference(const std::string& key, double initial) = 0;
};

} // namespace brickyard
