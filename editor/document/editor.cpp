#include "editor/document/editor.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {

Editor::Editor(Pack pack) : m_document(std::move(pack)), m_edit(m_settings) {
    for (const ToolInfo& tool : tools)
        m_tools[tool.id] = tool.make();
}

std::vector<int> Editor::chosenLevels() const {
    const auto isChosen = [this](int index) {
        return std::binary_search(m_chosenLevels.begin(), m_chosenLevels.end(), m_document.levelId(index));
    };
    if (m_chosenLevels.size() < 2 || !isChosen(levelIndex()))
        return {levelIndex()};
    std::vector<int> indices;
    for (int index = 0; index < m_document.levelCount(); ++index) {
        if (isChosen(index))
            indices.push_back(index);
    }
    return indices;
}

void Editor::chooseLevels(const std::vector<int>& indices) {
    m_chosenLevels.clear();
    for (const int index : indices)
        m_chosenLevels.push_back(m_document.levelId(index));
    std::sort(m_chosenLevels.begin(), m_chosenLevels.end());
}

void Editor::enterMode(Mode mode, std::function<void(Mode)> onEnd) {
    m_mode = Mode::Editing;
    if (m_onModeEnd)
        std::exchange(m_onModeEnd, nullptr)(mode);
    m_mode = mode;
    m_onModeEnd = std::move(onEnd);
}

void Editor::setTool(ToolId tool) {
    finishGesture();
    m_tool = tool;
    if (m_preview)
        clearDraft();
}

GridPlace Editor::editedPlace() const {
    const int piece = editedPiece();
    return {piece, piece < 0 ? 0 : std::min(m_editedCopy, level().pieces[piece].copies - 1)};
}

void Editor::pickPiece(GridPlace place) {
    finishGesture();
    m_document.pickPiece(place.piece);
    m_editedCopy = place.copy;
}

void Editor::pickPieces(const std::vector<int>& pieces) {
    finishGesture();
    m_document.pickPieces(pieces);
}

Arrangement& Editor::arrangement() {
    followDocument();
    return m_edit.arrangement();
}

ToolId Editor::toolFor(Pointer at) const {
    return at.alt && toolRole() != ToolRole::Selects && toolRole() != ToolRole::Arranges ? ToolId::Picker : m_tool;
}

GridPlace Editor::placeFor(const Pointer& at) {
    const GridPlace edited = editedPlace();
    if (const std::optional<GridPlace> aimed = toolOf(toolFor(at)).aim(m_edit, at, edited))
        return *aimed;
    const GridPlace under = gridUnder(level(), m_edit.arrangement(), at.board, edited.piece).value_or(edited);
    const bool selectsAnew = toolRole() == ToolRole::Selects && !at.shift && !at.alt && !at.secondary;
    const bool mayLeave = !hasSelection() || selectsAnew || toolFor(at) == ToolId::Picker;
    return mayLeave || under.piece == edited.piece ? under : edited;
}

Pointer Editor::locate(Pointer at) {
    followDocument();
    at.held = editedPlace();
    at.place = m_gesture ? m_gesture->at.place : placeFor(at);
    const Figure& figure = m_edit.arrangement().figureOf(at.place.piece);
    at.cell = m_edit.arrangement().cellAt(at.place, at.board);
    // A drag over a ring's seam goes on, rather than back the long way round.
    if (m_gesture && figure.closed()) {
        const double laps = std::round(1.0 * (m_gesture->at.cell.column - at.cell.column) / figure.columns());
        at.cell.column += static_cast<int>(laps) * figure.columns();
    } else {
        // However far outside a drag goes, a shape stays within a few times the grid's size.
        at.cell.column = std::clamp(at.cell.column, -figure.columns() - 16, 2 * figure.columns() + 16);
    }
    at.cell.row = std::clamp(at.cell.row, -figure.rows() - 16, 2 * figure.rows() + 16);
    return at;
}

void Editor::hover(std::optional<Pointer> at) {
    followDocument();
    if (m_gesture)
        return;
    m_hovered = at;
    // Leaving the selection's grid would land the bricks that float in it.
    const bool previews = at && (toolRole() == ToolRole::Arranges || hoveredCell()) &&
                          (!hasSelection() || at->place.piece == editedPiece());
    if (!previews) {
        if (m_preview)
            clearDraft();
        return;
    }
    const ToolId tool = toolFor(*at);
    if (m_preview && m_preview->tool == tool && toolOf(tool).alike(m_preview->at, *at) &&
        m_preview->settings == m_settings)
        return;
    clearDraft(at->place.piece);
    toolOf(tool).preview(m_edit, *at);
    m_preview = {*at, tool, m_settings};
}

void Editor::press(Pointer at) {
    finishGesture();
    if (toolFor(at) != ToolId::Picker) {
        pickPieces(toolOf(toolFor(at)).pick(pickedPieces(), at));
        m_editedCopy = at.place.copy;
    }
    clearDraft(at.place.piece);
    m_gesture = {toolFor(at), at};
    m_hovered = at;
    toolOf(m_gesture->tool).press(m_edit, at);
}

void Editor::drag(Pointer at) {
    followDocument();
    if (!m_gesture)
        return;
    at.secondary = m_gesture->at.secondary;
    if (toolOf(m_gesture->tool).alike(m_gesture->at, at))
        return;
    m_gesture->at = at;
    m_hovered = at;
    toolOf(m_gesture->tool).drag(m_edit, at);
    ++m_draftRevision;
}

void Editor::finishGesture() {
    followDocument();
    if (!m_gesture)
        return;
    const Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    Tool& tool = toolOf(gesture.tool);
    tool.release(m_edit);

    const ToolRole role = infoOf(gesture.tool).role;
    const bool erased = gesture.at.secondary && role != ToolRole::Shades;
    std::string_view label = tool.undoLabel();
    if (label.empty())
        label = infoOf(erased ? ToolId::Eraser : gesture.tool).undoLabel;
    const std::uint64_t before = m_document.revision();
    const bool addsPieces = !m_edit.addedPieces().empty();
    commit(label, Merge::No);
    if (addsPieces && m_document.revision() != before)
        m_tool = ToolId::Arrange;
    const bool usedBrush = !erased && (role == ToolRole::Paints || role == ToolRole::Shades);
    if (usedBrush && m_document.revision() != before)
        rememberBrushColor();
}

void Editor::cancelGesture() {
    m_gesture.reset();
    clearDraft();
}

std::optional<Cell> Editor::hoveredCell() const {
    const bool onGrid = m_hovered && m_hovered->place.piece < std::ssize(level().pieces) &&
                        level().gridOf(m_hovered->place.piece).contains(m_hovered->cell);
    return onGrid ? std::optional(m_hovered->cell) : std::nullopt;
}

const Edit& Editor::draft() {
    followDocument();
    return m_edit;
}

std::uint64_t Editor::draftRevision() {
    followDocument();
    return m_draftRevision;
}

void Editor::edit(std::string_view label, const std::function<void(Edit&)>& change, Merge merge) {
    finishGesture();
    clearDraft();
    change(m_edit);
    commit(label, merge);
}

void Editor::travelTo(int stepsDone) {
    finishGesture();
    pointOut(m_document.travelTo(stepsDone));
}

void Editor::followDocument() {
    const std::uint64_t revision = m_document.levelRevision(levelIndex());
    const bool sameLevel = std::exchange(m_editedLevelRevision, revision) == revision;
    const bool samePack = std::exchange(m_editedRevision, m_document.revision()) == m_document.revision();
    if (!sameLevel)
        m_edit.load(level(), layout());
    else if (!samePack)
        m_edit.arrangement().load(m_edit.level(), layout()); // The pack's rules may have changed the cells' size.

    const bool samePiece = std::exchange(m_followedPiece, editedPiece()) == editedPiece();
    // A preview or the picker may have the draft open at another grid.
    const bool sameSelection = m_edit.piece() != editedPiece() || selection() == m_edit.startSelection();
    if (sameLevel && samePiece && sameSelection)
        return;
    m_edit.open(editedPiece(), selection());
    m_gesture.reset();
    m_preview.reset();
    ++m_draftRevision;
}

void Editor::clearDraft(int piece) {
    followDocument();
    if (piece == m_edit.piece())
        m_edit.restart();
    else
        m_edit.open(piece, piece == editedPiece() ? selection() : Selection());
    m_preview.reset();
    ++m_draftRevision;
}

Result<> Editor::applyDraft() {
    if (const std::span<const Piece> added = m_edit.addedPieces(); !added.empty())
        return m_document.addPieces({}, {added.begin(), added.end()});
    if (m_edit.pieceChanged()) {
        for (const auto& [index, start] : m_edit.startPieces()) {
            if (Result<> result = m_document.setPiece(index, {}, m_edit.level().pieces[index]); !result)
                return result;
        }
        return {};
    }
    if (m_edit.piece() == editedPiece())
        m_document.select(m_edit.selection());
    for (const Twin& twin : m_edit.paintedTwins()) {
        if (Result<> set = m_document.setGrid(levelIndex(), {}, m_edit.level().gridOf(twin.piece), twin.piece); !set)
            return set;
    }
    return m_document.setGrid(levelIndex(), {}, m_edit.grid(), m_edit.piece());
}

void Editor::commit(std::string_view label, Merge merge) {
    const auto edits = [this] {
        Result<> result = applyDraft();
        if (m_edit.picking())
            m_document.pickPieces(m_edit.picking()->pieces);
        return result;
    };
    // After a stroke the draft is the level already, and a large one is slow to copy.
    if (report(m_document.group(label, edits, merge)) && m_edit.addedPieces().empty() && !m_edit.pieceChanged()) {
        m_edit.keep();
        m_editedLevelRevision = m_document.levelRevision(levelIndex());
        m_editedRevision = m_document.revision();
    }
    clearDraft();
}

void Editor::rememberBrushColor() {
    constexpr std::size_t kept = 10;
    const Brush& brush = m_settings.brush;
    if (!brush.parts.color || !brush.brick.color)
        return;
    std::erase(m_recentColors, *brush.brick.color);
    m_recentColors.insert(m_recentColors.begin(), *brush.brick.color);
    m_recentColors.resize(std::min(m_recentColors.size(), kept));
}

} // namespace brickyard
