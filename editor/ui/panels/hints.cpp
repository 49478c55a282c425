#include "editor/ui/panels/panels.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

/// Leads a newcomer from painting to playing to exporting, and then stays away.
class Hints : public Extension {
public:
    explicit Hints(Workbench& workbench)
        : m_editor(workbench.editor()), m_step(workbench.preference("hints.step", 0)),
          m_exports(workbench.preference("export.count", 0)), m_exportsSeen(m_exports) {
        m_editor.actions().add({.id = "help.hints",
                                .label = "Show First Steps",
                                .menu = "Help",
                                .icon = icon::hint,
                                .run = [this](Editor&) {
                                    m_step = 0;
                                    m_seenRevision = m_editor.document().revision();
                                    m_exportsSeen = m_exports;
                                }});
    }

    void update(double /*seconds*/) override {
        if (m_step == 0 && m_editor.document().canUndo() && m_editor.document().revision() != m_seenRevision)
            m_step = 1;
        if (m_step == 1 && isPlaying(m_editor))
            m_step = 2;
        if (m_exports != m_exportsSeen)
            m_step = stepCount;
    }

    void drawOverlay(Canvas& /*canvas*/, const CanvasView& view) override { m_previewing = view.showsPreview; }

    float stripHeight() const override {
        return m_step < stepCount && !m_previewing && !isPlaying(m_editor) ? ImGui::GetFrameHeight() + ui::px(16) : 0;
    }

    void drawStrip() override {
        const ImVec2 corner = ImGui::GetWindowPos();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRectFullScreen();
        list.AddRectFilled(corner, {corner.x + ImGui::GetWindowWidth(), corner.y + ImGui::GetWindowHeight()},
                           ui::packed(ui::colors::accentSoft, 0.6F));
        list.PopClipRect();

        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight();
        ImGui::AlignTextToFramePadding();
        {
            const ui::FaceScope face(ui::Face::Strong);
            ui::text(fmt::format("{}  {} of {}", icon::hint, m_step + 1, stepCount));
        }
        ImGui::SameLine(0, ui::px(14));
        const ImVec2 at = ImGui::GetCursorScreenPos();
        ui::drawText({at.x, at.y + ImGui::GetStyle().FramePadding.y}, advice(), ui::colors::text,
                     right - ImGui::GetCursorPosX());
        ImGui::SetCursorPosX(right);
        if (ui::iconButton(icon::close, "Hide the hints"))
            m_step = stepCount;
    }

private:
    static constexpr int stepCount = 3;

    std::string keysOf(std::string_view id) const {
        const Action* action = m_editor.actions().find(id);
        return action != nullptr ? m_editor.actions().shortcutOf(*action) : "";
    }

    std::string advice() const {
        if (m_step < 1)
            return "Drag on the grid to paint bricks. The right button erases, and digits set hit points.";
        if (m_step < 2)
            return fmt::format("Press Play ({}) to try the level right here. Escape brings you back.",
                               keysOf("play.toggle"));
        return fmt::format("Press Export ({}) to make one file that a friend can play.", keysOf("file.export"));
    }

    Editor& m_editor;
    double& m_step;
    const double& m_exports;
    double m_exportsSeen;
    std::uint64_t m_seenRevision = 0;
    bool m_previewing = false;
};

} // namespace

void addHints(Workbench& workbench) {
    workbench.make<Hints>(workbench);
}

} // namespace brickyard
