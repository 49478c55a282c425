#pragma once

#include "editor/document/pieces/piece_tools.hpp"

namespace brickyard {

/// Arranges several pieces at once. Shift+click adds or removes one, a drag from empty space picks those that its box
/// touches, and a drag on one of them carries all.
class GroupTool : public ArrangeTool {
public:
    std::vector<int> pick(const std::vector<int>& picked, const Pointer& at) override;
    void press(Edit& edit, Pointer at) override;
    void drag(Edit& edit, Pointer at) override;
    void release(Edit& edit) override;
    std::string_view undoLabel() const override;

protected:
    void lay(Edit& edit, const Grip& grip, Piece dragged, bool copies) override;

private:
    std::vector<int> m_picked;
    /// What is picked if the press turns out to be a click.
    std::vector<int> m_afterClick;
    std::optional<Vec2> m_marqueeFrom;
    std::string_view m_groupLabel;
};

} // namespace brickyard
