#pragma once

#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/context.hpp"
#include "runtime/platform/gl_window.hpp"

namespace brickyard {

/// Runs the shell in a window: it owns ImGui, feeds it input, and sleeps whenever there is nothing to do.
class EditorWindow {
public:
    static Result<std::unique_ptr<EditorWindow>> open(const std::optional<std::filesystem::path>& file);

    EditorWindow(std::unique_ptr<GlWindow> window, const std::optional<std::filesystem::path>& file);
    ~EditorWindow();

    /// Until the designer quits, or a signal asks for the end. Unsaved work is then left as a recovery copy.
    void run();

    /// Takes in all queued input and builds the next picture. This is all of our own work in a frame.
    void build();
    void present();
    InputQueue& input() { return m_input; }
    Shell& shell() { return *m_shell; }

private:
    void followDisplay();
    void step(const std::vector<InputEvent>& events, bool shown);
    std::optional<double> turn();
    void keepWorkSafe();

    std::unique_ptr<GlWindow> m_window;
    InputQueue m_input;
    std::unique_ptr<ui::Context> m_context;
    std::unique_ptr<Shell> m_shell;
    std::string m_title;
    double m_steppedAt = 0;
    double m_upkeepAt = 0;
    std::optional<double> m_frameAt = 0;
    bool m_animating = false;
};

} // namespace brickyard
