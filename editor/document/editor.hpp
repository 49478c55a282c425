#pragma once

#include "editor/document/actions.hpp"
#include "editor/document/document.hpp"
#include "editor/document/tools/tool.hpp"

#include <utility>

namespace brickyard {

/// Something to tell the designer.
struct Notice {
    std::string text;
    bool error = false;
};

/// The system's clipboard, or a test's.
struct Clipboard {
    std::function<std::string()> read;
    std::function<bool(const std::string&)> write; ///< False if it is too much for other programs to paste.
};

/// What the canvas is given over to.
enum class Mode : std::uint8_t { Editing, Previewing, Playing };

/// A document with the tools that work on it: all of the editor that needs neither a window nor a file.
class Editor {
public:
    explicit Editor(Pack pack);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    const Pack& pack() const { return m_document.pack(); }
    const Level& level() const { return m_document.level(); }
    int levelIndex() const { return m_document.levelIndex(); }
    /// What the current level plays by.
    Rules rules() const { return rulesFor(pack(), level(), levelIndex()); }
    Layout layout() const { return layOut(rules(), level().grid.columns(), level().grid.rows()); }

    /// The piece in hand, which tools and commands work in. -1 for the level's own grid.
    int editedPiece() const { return m_document.piece(); }
    /// With the copy of it that was last pressed on.
    GridPlace editedPlace() const;
    const BrickGrid& editedGrid() const { return level().gridOf(editedPiece()); }
    void pickPiece(GridPlace place);
    /// The last of them is the piece in hand.
    std::vector<int> pickedPieces() const { return m_document.pickedPieces(); }
    void pickPieces(const std::vector<int>& pieces);
    /// Of the edited grid.
    const Selection& selection() const { return m_document.selection(); }
    /// Empty while a piece is in hand.
    Selection levelSelection() const { return editedPiece() < 0 ? selection() : Selection(); }
    bool hasSelection() const { return !selection().empty(); }

    /// The levels that Copy, Duplicate, Delete and dragging act on, in order. The current one is among them.
    std::vector<int> chosenLevels() const;
    void chooseLevels(const std::vector<int>& indices);

    Mode mode() const { return m_mode; }
    /// Ends the present mode first. `onEnd` runs when this one ends in turn, and is told which comes next.
    void enterMode(Mode mode, std::function<void(Mode)> onEnd = {});

    ActionRegistry& actions() { return m_actions; }
    const ActionRegistry& actions() const { return m_actions; }
    bool run(std::string_view actionId) { return m_actions.run(actionId, *this); }

    ToolSettings& settings() { return m_settings; }
    const ToolSettings& settings() const { return m_settings; }
    ToolId tool() const { return m_tool; }
    ToolRole toolRole() const { return infoOf(m_tool).role; }
    void setTool(ToolId tool);
    /// Of the bricks last painted, newest first.
    std::vector<Color>& recentColors() { return m_recentColors; }
    Clipboard& clipboard() { return m_clipboard; }

    /// Where the draft's grids lie. Its clock is the moment that the canvas shows.
    Arrangement& arrangement();
    /// Whether the window lets that clock run.
    bool& playsMotion() { return m_playsMotion; }
    /// Fills in the grid and the cell for a pointer at `at.board`. A gesture stays in the grid that it began on.
    Pointer locate(Pointer at);
    /// Previews the tool there, or nowhere. Cheap to repeat.
    void hover(std::optional<Pointer> at);
    void press(Pointer at);
    void drag(Pointer at);
    /// Makes the gesture, if there is one, an undo step.
    void finishGesture();
    void cancelGesture();
    bool gestureActive() const { return m_gesture.has_value(); }
    /// Where the pointer is, if it is over the canvas.
    const std::optional<Pointer>& hovered() const { return m_hovered; }
    /// The cell under it, of the grid that a press would go to.
    std::optional<Cell> hoveredCell() const;

    /// What the canvas shows: the level with the gesture or the preview in it.
    const Edit& draft();
    /// Changes whenever draft() does.
    std::uint64_t draftRevision();
    /// The level with the gesture in progress, but never a mere preview.
    const Level& liveLevel() { return gestureActive() ? draft().level() : level(); }

    /// Changes the edited grid's cells or selection as one step, as a tool would.
    void edit(std::string_view label, const std::function<void(Edit&)>& change, Merge merge = Merge::No);

    /// Undoes or redoes until that many steps are in force, and points out the cells that changed.
    void travelTo(int stepsDone);
    /// Asks the canvas to draw the eye to these cells of the current level.
    void pointOut(std::vector<BrickId> cells) { m_pointedOut = std::move(cells); }
    std::optional<std::vector<BrickId>> takePointedOut() { return std::exchange(m_pointedOut, std::nullopt); }

    void notify(std::string text) { m_notices.push_back({std::move(text)}); }
    /// Tells the designer of a failure. True if there was none.
    template <typename Value>
    bool report(const Result<Value>& result) {
        if (!result)
            m_notices.push_back({result.error().message, true});
        return result.has_value();
    }
    bool hasNotices() const { return !m_notices.empty(); }
    std::vector<Notice> takeNotices() { return std::exchange(m_notices, {}); }

private:
    struct Gesture {
        ToolId tool;
        Pointer at;
    };
    struct Preview {
        Pointer at;
        ToolId tool;
        ToolSettings settings;
    };

    Tool& toolOf(ToolId tool) { return *m_tools.at(tool); }
    ToolId toolFor(Pointer at) const;
    GridPlace placeFor(const Pointer& at);
    void followDocument();
    void clearDraft() { clearDraft(editedPiece()); }
    /// Leaves it open at that piece.
    void clearDraft(int piece);
    Result<> applyDraft();
    void commit(std::string_view label, Merge merge);
    void rememberBrushColor();

    Document m_document;
    Mode m_mode = Mode::Editing;
    std::function<void(Mode)> m_onModeEnd;
    ActionRegistry m_actions;
    ToolSettings m_settings;
    ToolId m_tool = ToolId::Brush;
    std::map<ToolId, std::unique_ptr<Tool>> m_tools;
    Edit m_edit;
    std::uint64_t m_editedLevelRevision = 0;
    std::uint64_t m_editedRevision = 0;
    int m_followedPiece = -1;
    int m_editedCopy = 0;
    bool m_playsMotion = false;
    std::uint64_t m_draftRevision = 0;
    std::optional<Gesture> m_gesture;
    std::optional<Preview> m_preview;
    std::optional<Pointer> m_hovered;
    std::vector<LevelId> m_chosenLevels;
    std::vector<Color> m_recentColors;
    Clipboard m_clipboard;
    std::optional<std::vector<BrickId>> m_pointedOut;
    std::vector<Notice> m_notices;
};

} // namespace brickyard
