#pragma once

#include "core/sim/pieces/part.hpp"

namespace brickyard {

/// All the poses that a piece can take, and some more: its motions are taken to be in any phase to each other.
///
/// It is searched by halving. Each look gives a pose and a `slack`, and stands for poses that put no point of the piece
/// further than that from where this one does.
class Tour {
public:
    /// Of something that stands still.
    explicit Tour(Pose pose) : m_start(pose) {}
    Tour(const Piece& piece, const Part& part);

    bool moves() const { return !m_ways.empty(); }
    /// One of its poses.
    const Pose& start() const { return m_start; }

    /// False only if `near(pose, 0)` holds for none of its poses.
    template <typename Near>
    bool comes(Near near) const {
        constexpr int halvings = 16;
        return near(m_start, 0.0) || (moves() && search(halvings, near, [](const Pose&, double) { return true; }));
    }

    /// Calls `visit(pose, slack)` up to 2 ^ `halvings` times, for looks that stand for every pose between them.
    template <typename Visit>
    void cover(int halvings, Visit visit) const {
        const auto always = [](const Pose&, double) { return true; };
        search(halvings, always, [&](const Pose& pose, double slack) {
            visit(pose, slack);
            return false;
        });
    }

private:
    /// What one motion adds to the pose. It changes evenly from one station to the next.
    struct Station {
        Vec2 offset;
        double turns = 0;
        double along = 0; ///< The most that a point of the piece has moved since the first.
    };
    struct Stretch {
        double from = 0;
        double to = 0;
    };
    struct Look {
        Pose pose;
        double slack = 0;
        std::size_t longest = 0; ///< Of the stretches.
    };

    static std::vector<Station> stationsOf(const Motion& motion);
    Look lookAt(std::span<const Stretch> stretches) const;

    template <typename Near, typename Found>
    bool search(int halvings, const Near& near, const Found& found) const {
        std::vector<Stretch> stretches(m_ways.size());
        for (std::size_t way = 0; way < m_ways.size(); ++way)
            stretches[way].to = m_ways[way].back().along;
        return searchIn(stretches, halvings, near, found);
    }

    template <typename Near, typename Found>
    bool searchIn(std::span<Stretch> stretches, int halvings, const Near& near, const Found& found) const {
        constexpr double fine = 0.5;
        const Look look = lookAt(stretches);
        if (!near(look.pose, look.slack))
            return false;
        if (halvings == 0 || look.slack <= m_roughness + fine)
            return found(look.pose, look.slack);
        const Stretch whole = stretches[look.longest];
        const double middle = (whole.from + whole.to) / 2;
        for (const Stretch half : {Stretch{whole.from, middle}, Stretch{middle, whole.to}}) {
            stretches[look.longest] = half;
            if (searchIn(stretches, halvings - 1, near, found))
                return true;
        }
        stretches[look.longest] = whole;
        return false;
    }

    Pose m_start;
    Station m_rest;                           ///< The pose to which the motions add.
    std::vector<std::vector<Station>> m_ways; ///< One for each motion.
    double m_roughness = 0;                   ///< How far orbits stray from their stations' lines.
};

} // namespace brickyard
