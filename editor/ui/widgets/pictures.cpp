#include "editor/ui/widgets/widgets.hpp"

#include "runtime/look/look.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard::ui {
namespace {

void drawCentered(ImVec2 topLeft, ImVec2 size, std::string_view text, Color color) {
    drawText({topLeft.x + (size.x - textWidth(text)) / 2, topLeft.y + (size.y - ImGui::GetTextLineHeight()) / 2}, text,
             color);
}

} // namespace

void drawThumbnail(ImVec2 topLeft, ImVec2 size, const BrickGrid& grid, const Look& look, bool squareCells) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(topLeft, {topLeft.x + size.x, topLeft.y + size.y}, packed(look.colors.board), px(4));

    const float margin = std::max(2.0F, std::round(size.x * 0.05F));
    const ImVec2 room = {size.x - 2 * margin, size.y - 2 * margin};
    // Cells of under two pixels cannot be told apart, so a large grid is sampled.
    const int columns = std::clamp(static_cast<int>(room.x / 2), 1, std::min(grid.columns(), 96));
    const int rows = std::clamp(static_cast<int>(room.y / 2), 1, std::min(grid.rows(), 96));
    const auto whole = [](float length) { return length >= 4 ? std::floor(length) : length; };
    // Few columns mean wide bricks, and many mean a picture.
    const float flatness = squareCells || grid.columns() > 20 ? 1 : 0.55F;
    const float heightPerWidth = flatness * static_cast<float>(grid.rows()) / static_cast<float>(grid.columns());
    const float width = std::min(room.x, std::max(room.y / heightPerWidth, 2 * static_cast<float>(columns)));
    const float cellWidth = whole(width / static_cast<float>(columns));
    const float cellHeight = whole(std::min(room.y, std::max(width * heightPerWidth, 2 * static_cast<float>(rows))) /
                                   static_cast<float>(rows));
    const float gap = std::min(cellWidth, cellHeight) >= 3 ? 1 : 0;
    const ImVec2 origin = {topLeft.x + (size.x - cellWidth * static_cast<float>(columns) + gap) / 2,
                           topLeft.y + (size.y - cellHeight * static_cast<float>(rows) + gap) / 2};
    const auto corner = [&](int column, int row, float inset) {
        return ImVec2(std::round(origin.x + cellWidth * static_cast<float>(column)) - inset,
                      std::round(origin.y + cellHeight * static_cast<float>(row)) - inset);
    };

    for (int row = 0; row < rows; ++row) {
        const int gridRow = row * grid.rows() / rows;
        for (int column = 0; column < columns; ++column) {
            const Brick* brick = grid.at({column * grid.columns() / columns, gridRow});
            if (brick != nullptr && isSolid(brick->kind)) {
                list.AddRectFilled(corner(column, row, 0), corner(column + 1, row + 1, gap),
                                   packed(brickColor(*brick, gridRow, look), infoOf(brick->kind).unseen ? 0.3F : 1));
            }
        }
    }
}

void thumbnail(const BrickGrid& grid, const Look& look, float height, bool squareCells) {
    const ImVec2 size = {ImGui::GetContentRegionAvail().x, height};
    drawThumbnail(ImGui::GetCursorScreenPos(), size, grid, look, squareCells);
    ImGui::Dummy(size);
}

void drawSwatch(ImVec2 topLeft, ImVec2 size, const Brick& brick, const Look& look) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Color color = brickColor(brick, 0, look);
    const ImVec2 end = {topLeft.x + size.x, topLeft.y + size.y};
    const bool unseen = infoOf(brick.kind).unseen;
    if (unseen)
        list.AddRect(topLeft, end, packed(color), px(4));
    else
        list.AddRectFilled(topLeft, end, packed(color), px(4));

    const FaceScope face(Face::Small);
    const bool hasBadge = brick.drop.mode == BrickDrop::Mode::Always;
    const float figureWidth = hasBadge ? std::round(size.x * 0.4F) : size.x;
    if (brick.hp > 1)
        drawCentered(topLeft, {figureWidth, size.y}, std::to_string(brick.hp), unseen ? colors::text : inkOn(color));
    if (hasBadge) {
        const ImVec2 badge = {size.x - figureWidth - px(4), std::min(size.y - px(6), px(18))};
        const ImVec2 at = {topLeft.x + (brick.hp > 1 ? figureWidth : (size.x - badge.x) / 2),
                           topLeft.y + (size.y - badge.y) / 2};
        list.AddRectFilled({at.x - 1, at.y - 1}, {at.x + badge.x + 1, at.y + badge.y + 1}, packed(colors::window),
                           px(5));
        drawBadge(at, badge, brick.drop.powerUp);
    }
}

void drawBadge(ImVec2 topLeft, ImVec2 size, PowerUp powerUp) {
    const PowerUpInfo& info = infoOf(powerUp);
    const FaceScope face(Face::Small);
    ImGui::GetWindowDrawList()->AddRectFilled(topLeft, {topLeft.x + size.x, topLeft.y + size.y},
                                              ImGui::GetColorU32(packed(mix(colors::panel, info.color, 0.2))),
                                              info.favor == Favor::Good ? size.y / 2
                                                                        : px(info.favor == Favor::Bad ? 1 : 5));
    drawCentered(topLeft, size, info.badge, info.color);
}

} // namespace brickyard::ui
