#pragma once

#include "core/jobs/scheduler.hpp"
#include "editor/document/files/session.hpp"
#include "editor/ui/canvas/canvas_panel.hpp"
#include "editor/ui/panels/level_list.hpp"
#include "editor/ui/shell/dialog_stack.hpp"
#include "editor/ui/shell/docks.hpp"
#include "editor/ui/shell/toasts.hpp"

#include <atomic>
#include <chrono>
#include <set>

namespace brickyard {

/// All that is in the editor's window: it routes input, lays out the panels and hosts the features.
class Shell : public Workbench, public Prompts {
public:
    /// Without a file it opens an untitled copy of the starter pack.
    explicit Shell(const std::optional<std::filesystem::path>& file);
    ~Shell() override;

    /// Builds one ImGui frame. One that is not `shown` only takes input, and skips the costly drawing.
    void frame(const std::vector<InputEvent>& events, double seconds, bool shown);
    /// Recovery, the file on disk and the preferences. True if there is something new to show.
    bool upkeep(double now);
    void setFocused(bool focused) { m_focused = focused; }
    bool closed() const { return m_closed; }

    const CanvasView& canvasView() const { return m_canvas.view(); }
    const DialogStack& dialogs() const { return m_dialogs; }
    Session& session() { return m_session; }
    /// Hands the next key combination to `take` in place of any action. Escape gives an empty one.
    void captureShortcut(std::function<void(const std::string&)> take) { m_capture = std::move(take); }

    Editor& editor() override { return m_editor; }
    Preferences& preferences() override { return m_preferences; }
    void keep(std::shared_ptr<void> part) override { m_parts.push_back(std::move(part)); }
    void eachFrame(std::function<void(double)> work) override { m_frameWork.push_back(std::move(work)); }
    ModeView& viewOf(Mode mode) override { return m_modeViews[mode]; }
    void addLevelBadge(LevelBadge badge) override { m_levels.addBadge(std::move(badge)); }
    void addTab(Dock dock, Tab tab) override { m_docks.addTab(dock, std::move(tab)); }
    void showTab(std::string_view title) override { m_docks.showTab(title); }
    bool tabVisible(std::string_view title) const override { return m_docks.tabVisible(title); }
    void openDialog(Dialog dialog) override;
    void requestFrame(double afterSeconds) override;
    Scheduler& scheduler() override { return m_scheduler; }
    bool keyHeld(std::string_view key) const override { return !keyboardTaken() && m_heldKeys.contains(key); }
    bool windowFocused() const override { return m_focused; }
    /// Whether a job has had news since the last time.
    bool takeWake() { return m_woken.exchange(false); }

    void ask(Question question) override;
    void chooseFile(FileRequest request) override;

private:
    /// What decides which things a click can hit.
    struct View {
        int popups = 0;
        std::string dialog;
        double canvasBottom = 0;

        bool operator==(const View&) const = default;
    };

    Preferences loadOwnPreferences();
    void saveOwnPreferences();
    bool keyboardTaken() const;
    /// Runs `then` once a field that is being typed in has handed over its text, which it does as it is drawn.
    void leaveField(std::function<void()> then);
    const Action* actionFor(const KeyShortcuts& shortcuts, bool shift) const;
    void handle(const InputEvent& event);
    void handleKey(const InputEvent& event);
    bool handleEscape();
    void wake(bool urgent);
    void quit();
    void drawPanels(const std::vector<InputEvent>& events);
    void drawRecentFiles();

    Editor m_editor;
    Preferences m_savedPreferences;
    Preferences m_preferences;
    Session m_session;
    std::atomic<bool> m_woken = false;
    std::atomic<bool> m_wakeOwed = false; ///< Upkeep shows what came too soon after a frame.
    std::atomic<std::chrono::steady_clock::time_point> m_wokenAt;
    Scheduler m_scheduler{[this](bool urgent) { wake(urgent); }};
    std::vector<std::shared_ptr<void>> m_parts;
    std::vector<std::function<void(double)>> m_frameWork;
    std::map<Mode, ModeView> m_modeViews;
    Docks m_docks;
    CanvasPanel m_canvas;
    LevelList m_levels;
    DialogStack m_dialogs;
    Toasts m_toasts;
    std::set<std::string, std::less<>> m_heldKeys;
    std::function<void(const std::string&)> m_capture;
    std::function<void()> m_afterField;
    View m_view;
    ImGuiID m_activeItem = 0;
    bool m_toldOfPreferences = false;
    bool m_focused = true;
    bool m_closed = false;
};

} // namespace brickyard
