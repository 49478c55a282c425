#include "editor/document/wiring/diagram.hpp"

#include <algorithm>
#include <utility>

namespace brickyard {
namespace {

/// Calls `take(index)` for all of `count`, or for an even sample.
template <typename Take>
void forSampleOf(std::size_t count, Take take) {
    const std::size_t taken = std::min<std::size_t>(count, WiringDiagram::mostTerminals);
    for (std::size_t number = 0; number < taken; ++number)
        take(number * count / taken);
}

Terminal terminalOf(const Stage& stage, int grid, std::vector<Cell> cells) {
    const Figure& figure = stage.partOf(grid).figure;
    Vec2 middle;
    for (const Cell cell : cells)
        middle = middle + figure.centerOf(cell) * (1.0 / static_cast<double>(cells.size()));
    const auto offCenter = [&](Cell cell) {
        return dot(figure.centerOf(cell) - middle, figure.centerOf(cell) - middle);
    };
    const Cell nearest =
        *std::min_element(cells.begin(), cells.end(), [&](Cell a, Cell b) { return offCenter(a) < offCenter(b); });
    return {infoOf(stage.designOf({nearest, grid})->kind).wiring, grid, figure.centerOf(nearest), std::move(cells)};
}

/// Joins the bricks that touch, at a side or a corner, and do the same.
class Grouper {
public:
    explicit Grouper(const Stage& stage) : m_stage(stage), m_taken(stage.slotCount()) {}

    void addGroupsOf(std::span<const BrickId> bricks, std::vector<Terminal>& terminals) {
        for (const BrickId brick : bricks) {
            if (!m_taken[m_stage.slotOf(brick)])
                terminals.push_back(terminalOf(m_stage, brick.grid, groupAt(brick)));
        }
    }

private:
    std::vector<Cell> groupAt(BrickId seed) {
        const Brick& like = *m_stage.designOf(seed);
        const Figure& figure = m_stage.partOf(seed.grid).figure;
        std::vector<Cell> group;
        const auto take = [&](Cell cell) {
            if (figure.closed())
                cell.column = (cell.column + figure.columns()) % figure.columns();
            const Brick* brick = m_stage.designOf({cell, seed.grid});
            if (brick != nullptr && brick->kind == like.kind && brick->channel == like.channel &&
                brick->open == like.open && std::exchange(m_taken[m_stage.slotOf({cell, seed.grid})], 1) == 0)
                group.push_back(cell);
        };
        take(seed);
        for (std::size_t next = 0; next != group.size();) {
            const Cell cell = group[next++];
            for (int around = 0; around < 9; ++around)
                take({cell.column + around % 3 - 1, cell.row + around / 3 - 1});
        }
        return group;
    }

    const Stage& m_stage;
    std::vector<char> m_taken;
};

/// Prim's tree over the terminals from `first` on. It goes by where they start, so that motion never rewires it.
void addShortestWires(WiringDiagram& diagram, const Stage& stage, int channel, int first) {
    struct Waiting {
        Vec2 at;
        Wire wire;
        double distance = never;
    };
    std::vector<Waiting> waiting;
    for (int index = first; index < std::ssize(diagram.terminals); ++index) {
        const Terminal& terminal = diagram.terminals[index];
        const Pose pose = stage.partOf(terminal.grid).track.poseAt(stage.placeOf(terminal.grid).copy, 0);
        waiting.push_back({pose.toBoard(terminal.place), {channel, first, index}});
    }
    for (auto nearest = waiting.begin(); nearest != waiting.end();) {
        const Waiting joined = *nearest;
        waiting.erase(nearest);
        if (joined.wire.to != first)
            diagram.wires.push_back(joined.wire);
        for (Waiting& other : waiting) {
            if (const double distance = length(other.at - joined.at); distance < other.distance) {
                other.distance = distance;
                other.wire.from = joined.wire.to;
            }
        }
        nearest = std::min_element(waiting.begin(), waiting.end(),
                                   [](const Waiting& a, const Waiting& b) { return a.distance < b.distance; });
    }
}

void addCircuit(WiringDiagram& diagram, const Stage& stage, int channel, Grouper& grouper) {
    const Circuit& circuit = stage.circuit(channel);
    std::vector<Terminal> drivers;
    grouper.addGroupsOf(circuit.switches, drivers);
    grouper.addGroupsOf(circuit.keys, drivers);
    std::vector<Terminal> driven;
    grouper.addGroupsOf(circuit.gates, driven);
    for (int grid = 1; grid < stage.gridCount(); ++grid) {
        if (stage.partOf(grid).whileChannel == channel && stage.gridOf(grid).brickCount() > 0)
            driven.push_back({.grid = grid});
    }
    if (!drivers.empty() || !driven.empty())
        diagram.switchable.push_back(channel);
    if (drivers.empty() || driven.empty())
        return;

    const auto addSample = [&](std::vector<Terminal>& terminals) {
        forSampleOf(terminals.size(),
                    [&](std::size_t index) { diagram.terminals.push_back(std::move(terminals[index])); });
        return static_cast<int>(diagram.terminals.size());
    };
    const int first = static_cast<int>(diagram.terminals.size());
    const int firstDriven = addSample(drivers);
    const int end = addSample(driven);
    if ((firstDriven - first) * (end - firstDriven) > WiringDiagram::mostDirectWires)
        return addShortestWires(diagram, stage, channel, first);
    for (int from = first; from < firstDriven; ++from) {
        for (int to = firstDriven; to < end; ++to)
            diagram.wires.push_back({channel, from, to});
    }
}

void addPortals(WiringDiagram& diagram, const Stage& stage, int channel) {
    const std::vector<BrickId>& portals = stage.circuit(channel).portals;
    if (portals.size() < 2)
        return;
    forSampleOf(portals.size(), [&](std::size_t index) {
        const int from = static_cast<int>(diagram.terminals.size());
        for (const BrickId portal : {portals[index], portals[(index + 1) % portals.size()]})
            diagram.terminals.push_back(terminalOf(stage, portal.grid, {portal}));
        diagram.wires.push_back({channel, from, from + 1});
    });
}

} // namespace

WiringDiagram::WiringDiagram(const Stage& stage) {
    Grouper grouper(stage);
    for (int channel = 1; channel <= limits::channels; ++channel) {
        addCircuit(*this, stage, channel, grouper);
        addPortals(*this, stage, channel);
    }
}

bool hasWiring(const Level& level) {
    const auto wired = [](const BrickGrid& grid) {
        return hasBrick(grid, [](const Brick& brick) { return hasChannel(brick.kind); });
    };
    return wired(level.grid) ||
           std::any_of(level.pieces.begin(), level.pieces.end(), [&](const Piece& piece) { return wired(piece.grid); });
}

} // namespace brickyard
