#include "core/analysis/checks/reach/tour.hpp"

#include "core/base/trig.hpp"

namespace brickyard {
namespace {

constexpr int orbitStations = 128;

} // namespace

Tour::Tour(const Piece& piece, const Part& part)
    : m_start(part.track.poseAt(0, 0)), m_rest{piece.at, piece.angle / 360} {
    for (const Motion& motion : piece.motion) {
        if (motion.kind == MotionKind::Path && motion.points.size() < 2)
            continue;
        std::vector<Station>& way = m_ways.emplace_back(stationsOf(motion));
        for (std::size_t index = 1; index < way.size(); ++index) {
            const Station& last = way[index - 1];
            way[index].along = last.along + length(way[index].offset - last.offset) +
                               2 * pi * part.reach * std::abs(way[index].turns - last.turns);
        }
        if (motion.kind == MotionKind::Orbit)
            m_roughness += length(motion.radius) * (pi * pi / 2) / (orbitStations * orbitStations);
    }
}

std::vector<Tour::Station> Tour::stationsOf(const Motion& motion) {
    std::vector<Station> stations;
    switch (motion.kind) {
    case MotionKind::Spin: return {{}, {.turns = 1}};
    case MotionKind::Swing: return {{.turns = -motion.degrees / 360}, {.turns = motion.degrees / 360}};
    case MotionKind::Orbit:
        for (int index = 0; index <= orbitStations; ++index) {
            const Vec2 round = directionAt(1.0 * index / orbitStations);
            stations.push_back({{motion.radius.x * round.x, motion.radius.y * round.y}});
        }
        break;
    case MotionKind::Path:
        for (const Waypoint& waypoint : waypointsOf(motion))
            stations.push_back({waypoint.offset, waypoint.turns});
        break;
    }
    return stations;
}

Tour::Look Tour::lookAt(std::span<const Stretch> stretches) const {
    if (!moves())
        return {m_start};
    Station sum = m_rest;
    Look look = {.slack = m_roughness};
    const auto lengthOf = [&](std::size_t way) { return stretches[way].to - stretches[way].from; };
    for (std::size_t way = 0; way < m_ways.size(); ++way) {
        const double along = stretches[way].from + lengthOf(way) / 2;
        const auto to = std::upper_bound(m_ways[way].begin() + 1, m_ways[way].end() - 1, along,
                                         [](double wanted, const Station& each) { return wanted < each.along; });
        const Station& from = *(to - 1);
        const double share = to->along > from.along ? (along - from.along) / (to->along - from.along) : 0;
        sum.offset = sum.offset + from.offset + (to->offset - from.offset) * share;
        sum.turns += from.turns + (to->turns - from.turns) * share;
        look.slack += lengthOf(way) / 2;
        look.longest = lengthOf(way) > lengthOf(look.longest) ? way : look.longest;
    }
    look.pose = {sum.offset, directionAt(sum.turns)};
    return look;
}

} // namespace brickyard
