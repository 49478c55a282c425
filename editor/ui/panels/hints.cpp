#include "editor/ui/features.hpp"

#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

/// Leads a newcomer from painting to playing to exporting, and then stays away.
class Hints {
public:
    explicit Hints(Workbench& workbench)
        : m_editor(workbench.editor()), m_step(workbench.preferences().hintStep),
          m_exports(workbench.preferences().exportCount), m_exportsSeen(m_exports) {
        m_editor.actions().add({.id = "help.hints",
                                .label = "Show First Steps",
                                .menu = "Help",
                                .icon = icon::hint,
                                .run = [this](Editor&) {
                                    m_step = 0;
                                    m_seenRevision = m_editor.document().revision();
                                    m_exportsSeen = m_exports;
                                }});
        workbench.eachFrame([this](double) { update(); });
        const auto height = [this] { return m_step < stepCount ? ImGui::GetFrameHeight() + ui::px(16) : 0; };
        workbench.viewOf(Mode::Editing).strips.push_back({height, [this] { drawStrip(); }});
    }

private:
    static constexpr int stepCount = 3;

    void update() {
        if (m_step == 0 && m_editor.document().canUndo() && m_editor.document().revision() != m_seenRevision)
            m_step = 1;
        if (m_step == 1 && m_editor.mode() == Mode::Playing)
            m_step = 2;
        if (m_exports != m_exportsSeen)
            m_step = stepCount;
    }

    void drawStrip() {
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

    std::string advice() const {
        if (m_step < 1)
            return "Drag on the grid to paint bricks. The right button erases, and digits set hit points.";
        if (m_step < 2)
            return fmt::format("Press Play ({}) to try the level right here. Escape brings you back.",
                               m_editor.actions().shortcutOf("play.toggle"));
        return fmt::format("Press Export ({}) to make one file that a friend can play.",
                           m_editor.actions().shortcutOf("file.export"));
    }

    Editor& m_editor;
    int& m_step;
    const int& m_exports;
    int m_exportsSeen;
    std::uint64_t m_seenRevision = 0;
};

} // namespace

void addHints(Workbench& workbench) {
    workbench.make<Hints>(workbench);
}

} // namespace brickyard
