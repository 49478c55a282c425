#include "editor/ui/canvas/canvas_panel.hpp"

#include "editor/document/commands/commands.hpp"
#include "editor/document/pieces/motion_presets.hpp"
#include "editor/document/pieces/piece_commands.hpp"
#include "editor/document/pieces/track_lines.hpp"
#include "editor/ui/shell/docks.hpp"
#include "editor/ui/widgets/context.hpp"
#include "editor/ui/widgets/widgets.hpp"

#include <cmath>
#include <utility>

namespace brickyard {
namespace {

constexpr double zoomStep = 1.25;
constexpr double pointOutSeconds = 0.9;

Camera cameraOnBricks(const Layout& layout, const Box& room) {
    const Box bricks = {0, layout.gridTop, layout.width, layout.gridTop + layout.rows * layout.cellHeight};
    Camera camera = Camera::fit(bricks, room);
    // A few bricks as large as a hand would only be harder to take in.
    camera.scale =
        std::min(camera.scale, std::max(ui::px(78) / layout.cellWidth, Camera::fit(layout.board(), room).scale));
    camera.origin = room.center() - bricks.center() * camera.scale;
    camera.origin.y = std::min(camera.origin.y, room.top);
    return camera;
}

/// All the room that pieces usually have, so that the view holds still while they are arranged.
Camera cameraOnPieces(const Layout& layout, const Level& level, const Box& room) {
    Box area = roomForPieces(layout);
    area.bottom = std::max(area.bottom, layout.gridTop + layout.rows * layout.cellHeight);
    const auto isLower = [&](const Piece& piece) { return piece.at.y > area.bottom; };
    return Camera::fit(std::any_of(level.pieces.begin(), level.pieces.end(), isLower) ? layout.board() : area, room);
}

} // namespace

CanvasPanel::CanvasPanel(Workbench& workbench)
    : m_workbench(workbench), m_editor(workbench.editor()), m_preferences(workbench.preferences()) {
    addActions();
    m_editor.arrangement().setPoseSource([&workbench](int grid) { return workbench.canvasOwner().poseOf(grid); });
}

void CanvasPanel::addActions() {
    ActionRegistry& actions = m_editor.actions();
    actions.add({.id = "view.zoom-in",
                 .label = "Zoom In",
                 .menu = "View",
                 .shortcut = "Ctrl++",
                 .otherShortcut = "Ctrl+=",
                 .icon = icon::zoomIn,
                 .help = "The wheel zooms at the pointer.",
                 .repeats = true,
                 .run = [this](Editor&) { zoom(zoomStep, m_view.viewport.center()); }});
    actions.add({.id = "view.zoom-out",
                 .label = "Zoom Out",
                 .menu = "View",
                 .shortcut = "Ctrl+-",
                 .icon = icon::zoomOut,
                 .repeats = true,
                 .run = [this](Editor&) { zoom(1 / zoomStep, m_view.viewport.center()); }});
    actions.add({.id = "view.fit",
                 .label = "Fit the Bricks",
                 .menu = "View",
                 .shortcut = "Ctrl+0",
                 .icon = icon::fit,
                 .help = "To pan, drag with the middle button or with Space held.",
                 .run = [this](Editor&) { m_fit = Fit::Bricks; }});
    actions.add({.id = "view.fit-board",
                 .label = "Fit the Whole Board",
                 .menu = "View",
                 .shortcut = "Ctrl+9",
                 .run = [this](Editor&) { m_fit = Fit::Board; }});
    actions.addToggle({"view.grid", "Show Grid", "View/marks", "Ctrl+1", "", icon::grid}, m_preferences.showsGrid);
    actions.addToggle({"view.hit-points", "Show Hit Points", "View/marks", "Ctrl+2", "", icon::figures},
                      m_preferences.showsHitPoints);
    actions.addToggle({"view.power-ups", "Show Power-ups", "View/marks", "Ctrl+3", "", icon::powerUp},
                      m_preferences.showsPowerUps);
}

void CanvasPanel::draw(const Box& box, const std::vector<InputEvent>& events) {
    beginPanel(canvasWindowId, box, {0, 0}, ImGuiWindowFlags_NoBackground);
    const Level* candidate = m_workbench.canvasOwner().previewLevel();
    m_toolsRest = candidate != nullptr;
    const Level& level = m_toolsRest ? *candidate : m_editor.level();
    const Rules rules = rulesFor(m_editor.pack(), level, m_editor.levelIndex());
    aim(box, level, rules);

    const bool hovered = ImGui::IsWindowHovered() && !ImGui::IsAnyItemHovered();
    for (const InputEvent& event : events)
        handle(event, hovered);
    const bool toolHovers =
        hovered && m_grab == Grab::None && !m_ownerHasPointer && !m_toolsRest && !m_workbench.keyHeld("Space");
    m_editor.hover(toolHovers ? std::optional(pointer()) : std::nullopt);
    const std::optional<Pointer>& at = m_editor.hovered();
    if (m_grab == Grab::Pan || (toolHovers && at && editsSelection(m_editor) &&
                                at->place.piece == m_editor.editedPiece() && m_editor.selection().contains(at->cell)))
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);

    ui::Pictures& pictures = ui::context().pictures;
    Canvas& canvas = pictures.begin(box);
    if (pictures.shows(box)) {
        const bool atRest = !m_workbench.canvasOwner().drawScene(canvas, m_view);
        if (atRest)
            drawLevel(canvas, m_view.camera, m_toolsRest ? *candidate : m_editor.draft().level(), rules, m_view.scene,
                      m_view.arrangement->clock());
        if (!m_toolsRest)
            drawMarks(atRest);
    }
    for (const auto& overlay : m_workbench.viewOf(m_editor.mode()).overlays)
        overlay(canvas, m_view);
    ImGui::End();
}

void CanvasPanel::aim(const Box& box, const Level& level, const Rules& rules) {
    const Layout layout = layOut(rules, level.grid.columns(), level.grid.rows());
    const std::optional<Box> area = m_workbench.canvasOwner().fitArea();
    const Layout& old = m_view.layout;
    const bool reshaped = layout.columns != old.columns || layout.width != old.width || layout.height != old.height;
    if ((std::exchange(m_ownerFits, area.has_value()) != area.has_value() || reshaped) && m_fit == Fit::None)
        m_fit = Fit::Bricks;

    m_view.viewport = box;
    m_view.layout = layout;
    if (m_toolsRest)
        runPreview(level, layout);
    m_view.arrangement = m_toolsRest ? &m_previewArrangement : &m_editor.arrangement();
    m_view.scene = {.look = lookFor(m_editor.pack(), level),
                    .marks = {m_preferences.showsHitPoints, m_preferences.showsPowerUps, true, true}};
    // The ground must not move under a stroke.
    if (m_fit == Fit::None || m_grab == Grab::Tool)
        return;
    const Box room = grown(box, -ui::px(22));
    if (area)
        m_view.camera = Camera::fit(*area, box);
    else if (m_fit == Fit::Board)
        m_view.camera = Camera::fit(layout.board(), room);
    else if (m_toolsRest ? !level.pieces.empty() : worksWithPieces(m_editor))
        m_view.camera = cameraOnPieces(layout, level, grown(box, -ui::px(8)));
    else
        m_view.camera = cameraOnBricks(layout, room);
}

/// A preview with new pieces runs through their motion once, and then rests, so that an idle window costs nothing.
void CanvasPanel::runPreview(const Level& level, const Layout& layout) {
    if (level.pieces != m_previewedPieces) {
        m_previewedPieces = level.pieces;
        m_previewedAt = ImGui::GetTime();
    }
    const double period = longestPeriod(level.pieces);
    m_previewArrangement.load(level, layout);
    m_previewArrangement.setClock(std::min(ImGui::GetTime() - m_previewedAt, period));
    if (m_previewArrangement.clock() < period)
        m_workbench.requestFrame(0);
}

void CanvasPanel::zoom(double factor, Vec2 around) {
    Camera& camera = m_view.camera;
    const double least = Camera::fit(m_view.layout.board(), m_view.viewport).scale / 2;
    const double most = std::max(4 * least, ui::px(160) / std::min(m_view.layout.cellWidth, m_view.layout.cellHeight));
    const Vec2 fixed = camera.toBoard(around);
    camera.scale = std::clamp(camera.scale * factor, least, most);
    pan(around - camera.toPixels(fixed));
}

void CanvasPanel::pan(Vec2 by) {
    // Some of the board always stays in sight.
    const Box sight = grown(m_view.viewport, -ui::px(40));
    const Box board = m_view.camera.toPixels(m_view.layout.board());
    by.x = std::min(std::max(by.x, sight.left - board.right), sight.right - board.left);
    by.y = std::min(std::max(by.y, sight.top - board.bottom), sight.bottom - board.top);
    m_view.camera.origin = m_view.camera.origin + by;
    m_fit = Fit::None;
}

Pointer CanvasPanel::pointer() const {
    return m_editor.locate({.secondary = m_grab != Grab::None && m_button == ImGuiMouseButton_Right,
                            .shift = m_modifiers.shift,
                            .ctrl = m_modifiers.ctrl,
                            .alt = m_modifiers.alt,
                            .board = m_view.camera.toBoard(m_pointer),
                            .reach = m_view.reach()});
}

void CanvasPanel::handle(const InputEvent& event, bool hovered) {
    m_modifiers = event.modifiers;
    if (event.kind == InputEvent::Kind::Button) {
        handleButton(event, hovered);
    } else if (event.kind == InputEvent::Kind::Wheel && hovered) {
        if (event.position.x != 0 || (event.modifiers.shift && event.position.y != 0))
            pan((event.modifiers.shift ? Vec2{0, event.position.y} : event.position) * ui::px(48));
        else if (event.position.y != 0)
            zoom(std::pow(zoomStep, event.position.y), m_pointer);
    } else if (event.kind == InputEvent::Kind::Move) {
        const Vec2 from = std::exchange(m_pointer, event.position);
        if (m_grab == Grab::Pan && m_pointer != nowhere && from != nowhere)
            pan(m_pointer - from);
        else if (m_grab == Grab::Owner || (m_grab == Grab::None && hovered))
            m_ownerHasPointer = offer(CanvasPointer::Kind::Move);
        else if (m_grab == Grab::None && std::exchange(m_ownerHasPointer, false) && m_pointer != nowhere)
            offer(CanvasPointer::Kind::Move); // A flick off the canvas takes the paddle all the way.
    }
    if (m_grab == Grab::Tool && m_pointer != nowhere)
        m_editor.drag(pointer());
}

void CanvasPanel::handleButton(const InputEvent& event, bool hovered) {
    if (!event.down && event.code == m_button) {
        if (m_grab == Grab::Tool)
            m_editor.finishGesture();
        else if (m_grab == Grab::Owner)
            offer(CanvasPointer::Kind::Release);
        m_grab = Grab::None;
    }
    if (!event.down || m_grab != Grab::None || !hovered)
        return;

    m_button = event.code;
    m_grab = Grab::Owner;
    if (event.code != ImGuiMouseButton_Middle && offer(CanvasPointer::Kind::Press))
        return;
    m_grab =
        event.code == ImGuiMouseButton_Middle || m_workbench.keyHeld("Space") || m_toolsRest ? Grab::Pan : Grab::Tool;
    if (m_grab == Grab::Tool)
        m_editor.press(pointer());
}

void CanvasPanel::pointOut(const std::vector<BrickId>& cells) {
    const BrickGrid& grid = m_editor.level().grid;
    Selection pointed(grid.columns(), grid.rows());
    m_pointedInPieces.clear();
    std::optional<Vec2> first;
    bool inSight = false;
    for (const BrickId cell : cells) {
        if (cell.grid == 0)
            pointed.set(cell, true);
        else if (m_view.arrangement->has(cell))
            m_pointedInPieces.push_back(cell);
        else
            continue;
        first = first ? first : m_view.pixelOf(cell);
        inSight = inSight || m_view.viewport.squaredDistanceTo(m_view.pixelOf(cell)) == 0;
    }
    m_pointedOut = {grid, [&](Cell cell) { return pointed.contains(cell); }};
    m_pointedLevel = m_editor.document().levelId();
    m_pointedUntil = first ? ImGui::GetTime() + pointOutSeconds : 0;
    if (first && !inSight)
        pan(m_view.viewport.center() - *first);
}

void CanvasPanel::followDraft() {
    const Edit& draft = m_editor.draft();
    if (const std::optional<std::vector<BrickId>> cells = m_editor.takePointedOut())
        pointOut(*cells);
    if (std::exchange(m_markedRevision, m_editor.draftRevision()) == m_editor.draftRevision())
        return;
    const bool previews = m_editor.hoveredCell() && !m_editor.gestureActive();
    m_previewed.clear();
    if (previews) {
        m_previewed.emplace_back(
            draft.grid(), [&](Cell cell) { return draft.changed(cell); }, draft.piece());
        for (const Edit::PaintedTwin& twin : draft.paintedTwins()) {
            const BrickGrid& grid = draft.level().gridOf(twin.piece);
            const auto changed = [&](Cell cell) { return grid.sortAt(cell) != twin.startCells[grid.indexOf(cell)]; };
            m_previewed.emplace_back(grid, changed, twin.piece);
        }
    }
    if (std::exchange(m_markedPiece, draft.piece()) != draft.piece() || draft.selection() != m_markedSelection) {
        m_markedSelection = draft.selection();
        m_selected = {draft.grid(), [this](Cell cell) { return m_markedSelection.contains(cell); }, draft.piece()};
    }
}

/// The grid that a stroke would go to stands out.
void CanvasPanel::drawGrids(bool atRest) {
    const bool arranges = m_editor.toolRole() == ToolRole::Arranges;
    const std::optional<Pointer>& at = m_editor.hovered();
    const bool aims = at && at->place.piece < std::ssize(m_editor.level().pieces);
    const GridPlace place = aims && !arranges ? at->place : m_editor.editedPlace();
    if (!atRest && !aims)
        return;
    if (atRest && m_preferences.showsGrid)
        drawGridLines(GridPen(m_view, 0), ui::colors::faint, place.piece < 0 || arranges ? 1 : 0.4F);

    const GridPen pen(m_view, arranges ? 0 : m_view.arrangement->gridOf(place));
    // Where cells are selected, their outline says which grid it is, and a frame would hide it.
    const bool selects = !m_markedSelection.empty() && m_markedPiece == place.piece;
    if (place.piece >= 0 && !arranges && !selects) {
        drawGridLines(pen, mix(ui::colors::accent, white, 0.3), 2.4F);
        pen.frame(ui::packed(ui::colors::window), ui::px(5));
        pen.frame(ui::packed(mix(ui::colors::accent, white, 0.3)), ui::px(2));
    }
    const Symmetry symmetry = m_editor.settings().symmetry;
    if (place.piece < 0 || arranges) {
        drawMirrorAxes(pen, symmetry);
    } else {
        const Vec2 center = m_editor.level().pieces[place.piece].at;
        drawMirrorAxes(pen, axesThrough(center, *m_view.arrangement, symmetry));
        drawMirrorAxes(GridPen(m_view, 0), axesBeside(center, *m_view.arrangement, symmetry));
    }
    if (const std::optional<Cell> cell = m_editor.hoveredCell(); cell && !arranges) {
        const Vec2 corner = {1.0 * cell->column, 1.0 * cell->row};
        pen.outline(corner, corner + Vec2{1, 1}, ui::packed(white, 0.9F), ui::px(place.piece < 0 ? 1 : 2));
    }
}

void CanvasPanel::drawMarks(bool atRest) {
    followDraft();
    for (const CellMarks& marks : m_previewed) {
        if (atRest)
            marks.fill(m_view, ui::packed(m_view.scene.look.colors.board, 0.35F));
    }
    drawGrids(atRest);
    for (const CellMarks& marks : m_previewed)
        marks.outline(m_view, ui::packed(white, 0.55F), ui::px(1));
    m_selected.fill(m_view, ui::packed(ui::colors::accent, 0.18F));
    m_selected.outline(m_view, ui::packed(ui::colors::window), ui::px(4));
    m_selected.outline(m_view, ui::packed(mix(ui::colors::accent, white, 0.55)), ui::px(2));

    const auto left = static_cast<float>((m_pointedUntil - ImGui::GetTime()) / pointOutSeconds);
    if (left <= 0 || m_pointedLevel != m_editor.document().levelId())
        return;
    const ImU32 wash = ui::packed(white, 0.3F * left);
    const ImU32 edge = ui::packed(white, std::min(1.0F, 2 * left));
    m_pointedOut.fill(m_view, wash);
    m_pointedOut.outline(m_view, edge, ui::px(2));
    for (const BrickId cell : m_pointedInPieces) {
        if (!m_view.arrangement->has(cell))
            continue;
        const GridPen pen(m_view, cell.grid);
        const Vec2 corner = {1.0 * cell.column, 1.0 * cell.row};
        pen.fill(corner, corner + Vec2{1, 1}, wash);
        pen.outline(corner, corner + Vec2{1, 1}, edge, ui::px(2));
    }
    m_workbench.requestFrame(0);
}

} // namespace brickyard
