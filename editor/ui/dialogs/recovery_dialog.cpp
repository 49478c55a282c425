#include "editor/ui/dialogs/dialogs.hpp"

#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/shell/shell.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

class RecoveryList {
public:
    RecoveryList(Shell& shell, std::vector<AbandonedWork> copies) : m_shell(shell), m_copies(std::move(copies)) {}

    bool draw() {
        if (m_copies.empty())
            return false;
        ui::wrapped(count() == 1 ? "An editor did not close properly. It kept this copy of its unsaved work."
                                 : fmt::format("{} editors did not close properly. Each kept a copy of its unsaved "
                                               "work, and those that you leave now stay in the File menu.",
                                               count()));
        drawList();
        const int pressed = ui::dialogButtons({"Recover", "Later", "Discard…"}, m_copies[m_chosen].readable);
        if (pressed == 0)
            recover();
        else if (pressed == 2)
            askToDiscard();
        return pressed != 0 && pressed != 1;
    }

private:
    int count() const { return static_cast<int>(m_copies.size()); }

    void drawList() {
        const float rowHeight = ui::px(80);
        const int step = (ui::pressedHere(ImGuiKey_DownArrow) ? 1 : 0) - (ui::pressedHere(ImGuiKey_UpArrow) ? 1 : 0);
        m_chosen = std::clamp(m_chosen + step, 0, count() - 1);
        // Half a row shows that there are more.
        gui::beginChild("copies", {0, rowHeight * std::min(static_cast<float>(count()), 3.5F)});
        if (step != 0)
            ui::scrollToRow(m_chosen, rowHeight);
        ui::visibleRows(count(), rowHeight, [&](int row) {
            if (ui::listRow(row, row == m_chosen, rowHeight - ui::px(4)))
                m_chosen = row;
            drawCopy(m_copies[row]);
        });
        ImGui::EndChild();
    }

    static void drawCopy(const AbandonedWork& work) {
        const ImVec2 at = ImGui::GetItemRectMin();
        const float left = at.x + ui::px(130);
        const float room = ImGui::GetItemRectMax().x - left - ui::px(8);
        if (work.readable)
            ui::drawThumbnail({at.x + ui::px(6), at.y + ui::px(6)}, {ui::px(112), ui::px(64)}, work.picture,
                              work.picture.levels[0]);
        else
            ui::tooltip(work.content);
        ui::drawText({left, at.y + ui::px(29)}, work.content, work.readable ? ui::colors::faint : ui::colors::error,
                     room);
        ui::drawText({left, at.y + ui::px(49)}, work.written, ui::colors::faint, room);
        ui::drawText(ui::Face::Strong, {left, at.y + ui::px(9)}, work.name, ui::colors::text, room);
    }

    void recover() {
        if (count() > 1)
            m_shell.editor().notify(
                fmt::format("File → Recover Unsaved Work still has the other {}.", count() == 2 ? "copy" : "copies"));
        m_shell.session().recover(std::move(m_copies[m_chosen]));
    }

    /// This dialog outlives the question, which lies above it.
    void askToDiscard() {
        const auto discard = [this] {
            m_copies[m_chosen].copy.discard();
            m_copies.erase(m_copies.begin() + m_chosen);
        };
        m_shell.ask({"Discard this copy?",
                     fmt::format("The unsaved work in {} will be gone for good.", m_copies[m_chosen].name),
                     {{"Keep It"}, {"Discard", discard}}});
    }

    Shell& m_shell;
    std::vector<AbandonedWork> m_copies;
    int m_chosen = 0;
};

} // namespace

bool offerRecovery(Shell& shell) {
    std::vector<AbandonedWork> copies = shell.session().abandonedWork();
    if (copies.empty())
        return false;
    shell.openDialog(
        {.title = "Recover unsaved work?", .size = {540, 0}, .draw = drawnBy<RecoveryList>(shell, std::move(copies))});
    return true;
}

} // namespace brickyard
