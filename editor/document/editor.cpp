#include "editor/document/editor.hpp"

#include <algorithm>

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
}

void Editor::hover(std::optional<Pointer> at) {
    followDocument();
    if (m_gesture)
        return;
    m_hovered = at ? std::optional(at->cell) : std::nullopt;
    if (!hoveredCell()) {
        if (m_preview)
            clearDraft();
        return;
    }
    const ToolId tool = toolFor(*at);
    if (m_preview && m_preview->tool == tool && toolOf(tool).alike(m_preview->at, *at) &&
        m_preview->settings == m_settings)
        return;
    clearDraft();
    toolOf(tool).preview(m_edit, *at);
    m_preview = {*at, tool, m_settings};
}

void Editor::press(Pointer at) {
    finishGesture();
    clearDraft();
    m_gesture = {toolFor(at), at};
    m_hovered = at.cell;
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
    m_hovered = at.cell;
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
    commit(label, Merge::No);
    const bool usedBrush = !erased && (role == ToolRole::Paints || role == ToolRole::Shades);
    if (usedBrush && m_document.revision() != before)
        rememberBrushColor();
}

void Editor::cancelGesture() {
    m_gesture.reset();
    clearDraft();
}

std::optional<Cell> Editor::hoveredCell() const {
    return m_hovered && level().grid.contains(*m_hovered) ? m_hovered : std::nullopt;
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
    if (revision == m_editedLevelRevision && selection() == m_edit.startSelection())
        return;
    m_editedLevelRevision = revision;
    m_edit.load(level().grid, selection());
    m_gesture.reset();
    m_preview.reset();
    ++m_draftRevision;
}

void Editor::clearDraft() {
    followDocument();
    m_edit.restart();
    m_preview.reset();
    ++m_draftRevision;
}

void Editor::commit(std::string_view label, Merge merge) {
    const auto edits = [&] {
        m_document.select(m_edit.selection());
        return m_document.setGrid(levelIndex(), label, m_edit.grid());
    };
    if (report(m_document.group(label, edits, merge))) {
        m_edit.keep();
        m_editedLevelRevision = m_document.levelRevision(levelIndex());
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
