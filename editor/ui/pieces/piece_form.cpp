#include "editor/ui/pieces/piece_form.hpp"

#include "core/pack/channels.hpp"
#include "editor/document/pieces/motion_presets.hpp"
#include "editor/document/pieces/piece_commands.hpp"
#include "editor/ui/widgets/widgets.hpp"

namespace brickyard {
namespace {

/// The width of each of that many items side by side.
float shareOf(float width, int count) {
    return std::floor((width - ui::px(4) * static_cast<float>(count - 1)) / static_cast<float>(count));
}

/// Its controls change a copy of the piece, which the document takes at the end.
class PieceForm {
public:
    explicit PieceForm(Editor& editor)
        : m_editor(editor), m_layout(editor.layout()), m_piece(editor.liveLevel().pieces[editor.editedPiece()]) {}

    void draw() {
        const int index = m_editor.editedPiece();
        const std::uint64_t revision = m_editor.document().revision();
        // What is being typed must never land in another piece.
        ImGui::PushID(static_cast<int>(m_editor.document().levelId()));
        ImGui::PushID(index);
        drawName();
        drawMotions();
        drawPlace();
        ImGui::PopID();
        ImGui::PopID();
        if (!m_label.empty() && m_editor.editedPiece() == index && m_editor.document().revision() == revision)
            changePiece(
                m_editor, m_label, [this](Piece& piece) { piece = m_piece; }, Merge::Yes);
    }

private:
    bool note(bool changed, std::string_view label) {
        m_label = changed ? label : m_label;
        return changed;
    }

    static bool numberRow(const char* label, std::string_view help, double& value, double step, const char* unit = "") {
        ui::formRow(label, help);
        return ui::numberField(label, value, step, unit);
    }

    static bool pairRow(const char* label, std::string_view help, Vec2& value, double step) {
        ui::formRow(label, help);
        const float width = shareOf(ImGui::CalcItemWidth(), 2);
        ImGui::PushID(label);
        ImGui::SetNextItemWidth(width);
        bool changed = ui::numberField("x", value.x, step);
        ImGui::SameLine(0, ui::px(4));
        ImGui::SetNextItemWidth(width);
        changed = ui::numberField("y", value.y, step) || changed;
        ImGui::PopID();
        return changed;
    }

    void drawName() {
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 4 * (ImGui::GetFrameHeight() + ui::px(2)) -
                                ui::px(2));
        note(ui::textField("name", m_piece.name, "Name"), "Rename Piece");
        ImGui::SameLine(0, ui::px(4));
        ui::actionButtons(m_editor, {"piece.duplicate", "piece.mirror", "piece.put-back"});
        ui::actionButton(m_editor, "piece.delete");
    }

    void drawMotions() {
        ui::heading("Motion");
        const float third = shareOf(ImGui::GetContentRegionAvail().x, 3);
        {
            const ui::FaceScope face(ui::Face::Small);
            int count = 0;
            for (const MotionPreset& preset : motionPresets) {
                ui::actionButton(m_editor, preset.actionId(), "", third);
                if (++count % 3 != 0)
                    ImGui::SameLine(0, ui::px(4));
            }
            ui::actionButton(m_editor, "tool.path", fmt::format("{}  Draw path", icon::path), third);
        }
        if (!m_piece.motion.empty() || m_piece.copies > 1 || m_piece.whileChannel > 0)
            drawSharedMotion();
        for (int index = 0; index < std::ssize(m_piece.motion); ++index) {
            ImGui::PushID(index);
            if (!drawMotion(m_piece.motion[index])) {
                m_piece.motion.erase(m_piece.motion.begin() + index);
                note(true, "Remove Motion");
            }
            ImGui::PopID();
        }
        if (!m_piece.motion.empty())
            ImGui::Separator();
        ui::formRow("Add", "Motions add up: a piece can spin as it follows a path.");
        {
            const ui::FaceScope face(ui::Face::Small);
            if (int kind = -1; ui::segmented("add", kind, motionKindNames))
                m_editor.run(fmt::format("motion.add-{}", motionKindNames[kind]));
        }
    }

    /// False if it is to be removed.
    bool drawMotion(Motion& motion) {
        ImGui::Separator();
        const float side = ImGui::GetFrameHeight();
        const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
        ImGui::AlignTextToFramePadding();
        ui::text(ui::capitalized(motionKindNames[static_cast<int>(motion.kind)]));
        ImGui::SameLine(right - 2 * side - ui::px(2));
        if (note(ui::iconButton(icon::flipColumns, "Run backwards", motion.seconds < 0), "Reverse Motion"))
            motion.seconds = -motion.seconds;
        ImGui::SameLine(0, ui::px(2));
        const bool kept = !ui::iconButton(icon::close, "Remove this motion");

        if (double period = std::abs(motion.seconds);
            note(numberRow("Period", "The time until it repeats.", period, 0.05, " s"), "Change Period"))
            motion.seconds = std::copysign(std::max(period, 0.05), motion.seconds);
        note(numberRow("Phase", "How far into its period it starts: 0.5 is half way.", motion.phase, 0.005),
             "Change Phase");
        if (motion.kind == MotionKind::Swing)
            note(numberRow("Each way", "How far it turns.", motion.degrees, 1, "°"), "Change Swing");
        if (motion.kind == MotionKind::Orbit)
            note(pairRow("Radius", "Across and down. With either 0, it goes smoothly to and fro.", motion.radius, 0.5),
                 "Size Orbit");
        if (motion.kind == MotionKind::Path)
            drawPath(motion);
        return kept;
    }

    void drawPath(Motion& path) {
        static constexpr std::array<std::string_view, 4> ends = {"goes back", "loops round", "jumps to the start",
                                                                 "stops"};
        ui::formRow("At the end");
        note(ui::enumChoice("end", path.end, ends), "Change Path");
        note(numberRow("Pause", "At each point, within the period.", path.pause, 0.02, " s"), "Change Pause");
        ui::formRow("Style");
        const float width = shareOf(ImGui::CalcItemWidth(), 3);
        const auto toggle = [&](const char* label, const char* help, bool& on) {
            const ui::FaceScope face(ui::Face::Small);
            on = note(ui::choiceButton(label, on, width), "Change Path") != on;
            ui::tooltip(label, help);
        };
        toggle("Smooth", "A curve through the points.", path.smooth);
        ImGui::SameLine(0, ui::px(4));
        toggle("Ease", "It slows into each point, and speeds up out of it.", path.ease);
        ImGui::SameLine(0, ui::px(4));
        toggle("Turn", "It faces along the path.", path.turn);
    }

    void drawSharedMotion() {
        ui::formRow("Speed", "Of all its motions together.");
        ui::actionButtons(m_editor, {"motion.slower", "motion.faster", "motion.reverse"});
        ui::actionButton(m_editor, "motion.none");
        ui::formRow("Copies", "Spread evenly over each motion's period.");
        note(ui::intField("copies", m_piece.copies, 1, limits::pieces), "Change Copies");

        std::vector<std::string> words = {"always"};
        for (const ChannelInfo& channel : channelTable)
            words.push_back(fmt::format("while {} is on: {}", words.size(), channel.label));
        ui::formRow("Moves", "A switch or the last key of a channel turns it on.");
        note(ui::combo("while", m_piece.whileChannel, std::vector<std::string_view>(words.begin(), words.end())),
             "Wire Piece");
    }

    void drawPlace() {
        ui::heading("Place and shape");
        note(pairRow("Centre", "In board units, from the top left.", m_piece.at, 0.5), "Move Piece");
        note(numberRow("Angle", "Clockwise.", m_piece.angle, 1, "°"), "Turn Piece");
        ui::formRow("Shape");
        if (PieceShape shape = m_piece.shape;
            note(ui::enumChoice("shape", shape, pieceShapeNames, ui::segmented), "Change Shape"))
            m_piece = withShape(m_piece, shape, m_layout);

        const bool ring = m_piece.shape == PieceShape::Ring;
        Vec2 cell = m_piece.cell.value_or(m_layout.cellSize());
        if (ring) {
            note(numberRow("Radius", "To its outer edge.", m_piece.radius, 0.5), "Size Piece");
            note(numberRow("Arc", "What its columns share, clockwise from the top.", m_piece.arc, 1, "°"),
                 "Size Piece");
        }
        if (note(ring ? numberRow("Thickness", "Of each band.", cell.y, 0.1)
                      : pairRow("Cell", "Its width and height.", cell, 0.1),
                 "Size Piece"))
            m_piece.cell = cell;

        Cell size = {m_piece.grid.columns(), m_piece.grid.rows()};
        ui::formRow("Columns");
        bool resized = ui::intField("columns", size.column, 1, limits::gridSide);
        ui::formRow(ring ? "Bands" : "Rows");
        resized = ui::intField("rows", size.row, 1, limits::gridSide) || resized;
        if (note(resized, "Size Piece"))
            m_piece.grid = stretched(m_piece.grid, size.column, size.row);
    }

    Editor& m_editor;
    Layout m_layout;
    Piece m_piece;
    std::string_view m_label; ///< Of the undo step. Empty while nothing has changed.
};

} // namespace

void drawPieceForm(Editor& editor) {
    PieceForm(editor).draw();
}

} // namespace brickyard
