#pragma once

#include "core/sim/game.hpp"

#include <map>
#include <set>

namespace brickyard::test {

/// Where the format's formulas put a copy of a piece, by the standard library's trigonometry. Nothing for a path that
/// is smooth, eased or turning, which has no formula.
std::optional<std::pair<Vec2, double>> centerAndDegrees(const Piece& piece, int copy, double clock);

/// Follows a game with pieces by its events alone, with geometry of its own, and notes the first law that is broken.
class PieceReferee : public Listener {
public:
    std::string fault;
    int contacts = 0;
    int slips = 0;

    explicit PieceReferee(const Stage& stage);
    void onEvent(const Event& event) override;

private:
    struct Flight {
        Vec2 position;
        Vec2 velocity;
        double time = 0;
        double usefulAt = 0;
        std::set<int> slipping;
    };
    struct Timer {
        double banked = 0;
        double since = -1; ///< Below 0 while it is stopped.
    };

    void require(bool holds, const char* law, double time);
    void judgeBall(const Event& event);
    void flyTo(Flight& flight, double time);
    Vec2 inFrameOf(int grid, Vec2 point, double time) const;
    double distanceTo(BrickId brick, Vec2 own) const;
    double distanceToGrid(int grid, Vec2 point, double time) const;

    const Stage& m_stage;
    std::vector<std::vector<bool>> m_solid; ///< By grid and cell.
    std::array<Timer, limits::channels> m_timers;
    std::map<int, Flight> m_flights;
};

} // namespace brickyard::test
