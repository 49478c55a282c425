#pragma once

#include "editor/document/pieces/piece_commands.hpp"
#include "tests/editor/document/desk.hpp"

namespace brickyard::test {

/// A desk whose pointer moves over the board, as the canvas has it.
struct PieceDesk : Desk {
    using Desk::Desk;
    PieceDesk() : Desk(Pack{.levels = {{.grid = BrickGrid(10, 10)}}}) {}

    const Piece& piece(int index = 0) const { return level().pieces.at(index); }
    Vec2 centerOf(Cell cell, GridPlace place = {}) {
        return arrangement().centerOf({cell, arrangement().gridOf(place)});
    }

    /// Leaves the button down.
    void pull(const std::vector<Vec2>& path, Pointer with = {}) {
        with.board = path[0];
        hover(locate(with));
        press(locate(with));
        for (const Vec2 point : path) {
            with.board = point;
            drag(locate(with));
        }
    }
    void sweep(const std::vector<Vec2>& path, Pointer with = {}) {
        pull(path, with);
        finishGesture();
        hover(std::nullopt);
    }
    void draw(ToolId tool, Vec2 from, Vec2 to) {
        setTool(tool);
        sweep({from, to});
    }

    Vec2 handle(HandleKind kind, Vec2 side = {}, int point = 0) {
        for (const Handle& each : shownHandles(*this, Pointer().reach)) {
            if (each.kind == kind && each.side == side && each.point == point)
                return each.at;
        }
        FAIL("there is no such handle");
        return {};
    }
    void dragHandle(HandleKind kind, Vec2 side, Vec2 by) { sweep({handle(kind, side), handle(kind, side) + by}); }

    void key(std::string_view shortcut) {
        const Action* action = actions().boundTo(shortcut, *this);
        REQUIRE(action != nullptr);
        run(action->id);
    }
    std::string notice() {
        const std::vector<Notice> notices = takeNotices();
        return notices.empty() ? "" : notices.back().text;
    }
};

} // namespace brickyard::test
