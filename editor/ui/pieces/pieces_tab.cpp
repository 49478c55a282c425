#include "editor/ui/features.hpp"

#include "editor/document/pieces/groups.hpp"
#include "editor/document/pieces/shaping.hpp"
#include "editor/ui/pieces/piece_form.hpp"
#include "editor/ui/platform/imgui_version.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {
namespace {

constexpr const char* piecesTabTitle = "Pieces";

class PiecesTab {
public:
    explicit PiecesTab(Workbench& workbench) : m_workbench(workbench), m_editor(workbench.editor()) {
        workbench.addTab(Dock::Right, {piecesTabTitle, [this] { draw(); }});
        m_editor.actions().add({.id = "piece.details",
                                .label = "List of Pieces",
                                .menu = "Piece/last",
                                .help = "Their names, motions and numbers.",
                                .run = [&workbench](Editor&) { workbench.showTab(piecesTabTitle); }});
        workbench.eachFrame([this](double) { followTool(); });
    }

private:
    /// It takes turns with the Brush tab, as the tool needs one or the other. Any other tab stays.
    void followTool() {
        const ToolId tool = m_editor.tool();
        if (std::exchange(m_tool, tool) == tool)
            return;
        const bool arranges = tool == ToolId::Arrange || tool == ToolId::Path;
        if (m_workbench.tabVisible(arranges ? "Brush" : piecesTabTitle))
            m_workbench.showTab(arranges ? piecesTabTitle : "Brush");
    }

    void draw() {
        if (!m_editor.level().pieces.empty())
            drawList();
        if (m_editor.editedPiece() >= 0)
            drawPieceForm(m_editor);
        else
            drawWaysToStart();
    }

    void drawList() {
        constexpr int mostRowsShown = 4;
        const int count = static_cast<int>(m_editor.level().pieces.size());
        const int picked = m_editor.editedPiece();
        const float rowHeight = ui::px(26);
        // Half a row says that there are more.
        const float rows = count > mostRowsShown ? mostRowsShown + 0.5F : static_cast<float>(count);
        if (gui::beginChild("pieces", {0, rowHeight * rows})) {
            if (std::exchange(m_scrolledTo, picked) != picked && picked >= 0)
                ui::scrollToRow(picked, rowHeight);
            ui::visibleRows(count, rowHeight, [&](int index) {
                if (ui::listRow(index, isPicked(index), rowHeight - ui::px(2)))
                    clickRow(index);
                if (index == picked && m_editor.pickedPieces().size() > 1)
                    markRowInHand();
                ui::rowText(pieceName(m_editor.level(), index), describePiece(m_editor.level().pieces[index]));
            });
        }
        ImGui::EndChild();
    }

    /// Of several picked pieces, the one that the form is for.
    static void markRowInHand() {
        const Box row = ui::itemBox();
        ui::fill({row.left, row.top + ui::px(4), row.left + ui::px(3), row.bottom - ui::px(4)},
                 ui::packed(ui::colors::text), ui::px(1));
    }

    bool isPicked(int index) const {
        const std::vector<int> picked = m_editor.pickedPieces();
        return std::find(picked.begin(), picked.end(), index) != picked.end();
    }

    void clickRow(int index) {
        const ImGuiIO& io = ImGui::GetIO();
        if (!io.KeyShift || m_editor.editedPiece() < 0)
            m_anchor = index;
        else if (!isPicked(m_anchor))
            m_anchor = m_editor.editedPiece();
        std::vector<int> pieces = io.KeyCtrl ? m_editor.pickedPieces() : std::vector<int>();
        if (io.KeyShift) {
            for (const int piece : piecesFrom(m_anchor, index))
                pieces.push_back(piece);
        } else {
            pieces = toggled(std::move(pieces), index);
        }
        m_editor.pickPieces(pieces);
        m_editor.setTool(ToolId::Arrange);
        // The list stays where it is when a click takes a piece out.
        if (m_editor.editedPiece() != index)
            m_scrolledTo = m_editor.editedPiece();
    }

    void drawWaysToStart() {
        ui::heading("New piece");
        ui::wrapped("A piece is a grid of bricks of its own. It can lie at any angle, and move.", ui::colors::faint);
        const float half = std::floor((ImGui::GetContentRegionAvail().x - ui::px(4)) / 2);
        bool first = true;
        for (const ToolId id : {ToolId::Bar, ToolId::Block, ToolId::Ring, ToolId::Pegs}) {
            const ToolInfo& tool = infoOf(id);
            ui::actionButton(m_editor, tool.actionId(), fmt::format("{}  {}", tool.icon, tool.label), half);
            if (std::exchange(first, !first))
                ImGui::SameLine(0, ui::px(4));
        }
        ui::actionButton(m_editor, "piece.make", fmt::format("{}  From the selected bricks", icon::piece), -1);
    }

    Workbench& m_workbench;
    Editor& m_editor;
    ToolId m_tool = ToolId::Brush;
    int m_scrolledTo = -1;
    int m_anchor = -1; ///< Where a Shift+click's range starts.
};

} // namespace

void addPiecesTab(Workbench& workbench) {
    workbench.make<PiecesTab>(workbench);
}

} // namespace brickyard
