#include "core/analysis/checks/fixes.hpp"
#include "core/analysis/checks/piece_checks.hpp"
#include "core/analysis/checks/wording.hpp"

#include <fmt/core.h>

namespace brickyard {
namespace {

class WiringCheck {
public:
    WiringCheck(const Stage& stage, const Reach& reach, int channel, std::vector<Problem>& problems)
        : m_stage(stage), m_reach(reach), m_channel(channel), m_circuit(stage.circuit(channel)), m_problems(problems) {}

    void run() {
        if (m_circuit.portals.size() == 1)
            reportLonePortal();
        const bool staysOff = !m_reach.on[m_channel - 1];
        if (staysOff && !m_circuit.gates.empty())
            reportGates();
        bool works = !m_circuit.gates.empty();
        for (int piece = 0; piece < std::ssize(m_stage.pieces); ++piece) {
            const Part& part = m_stage.parts[piece + 1];
            if (part.whileChannel != m_channel || !part.track.moves())
                continue;
            works = true;
            if (staysOff)
                reportPiece(piece);
        }
        if (!works) {
            reportIdle(m_circuit.switches, "switch", BrickKind::Steel, "Turn into Steel");
            reportIdle(m_circuit.keys, "key", BrickKind::Normal, "Turn into Normal Bricks");
        }
    }

private:
    void report(ProblemCode code, std::string message, std::vector<BrickId> cells, std::optional<QuickFix> gentle,
                std::optional<QuickFix> other) {
        Problem& problem = m_problems.emplace_back(Problem{0, code, std::move(message), std::move(cells)});
        for (std::optional<QuickFix>* fix : {&gentle, &other})
            if (*fix)
                problem.fixes.push_back(std::move(**fix));
    }

    std::optional<QuickFix> add(BrickKind kind, Vec2 place, std::string label) const {
        return addBrick(m_stage, m_reach.plainBall, {.kind = kind, .channel = static_cast<std::uint8_t>(m_channel)},
                        place, std::move(label));
    }

    /// One more key is no help where another cannot be broken.
    const std::optional<QuickFix>& turnOn() {
        const Vec2 low = {m_stage.layout.width / 2, m_stage.layout.height};
        if (!m_turnOn)
            m_turnOn = m_circuit.keys.empty() ? add(BrickKind::Key, low, "Add a Key")
                                              : add(BrickKind::Switch, low, "Add a Switch");
        return m_turnOn;
    }

    std::string whyOff() const {
        const std::string channel = channelInWords(m_channel);
        for (const BrickId key : m_circuit.keys)
            if (m_reach.breaks[m_stage.slotOf(key)] == 0)
                return fmt::format("the key of {} {} cannot be reached", channel, placeInWords(m_stage, key));
        return m_circuit.switches.empty() ? channel + " has no key or switch"
                                          : fmt::format("no switch of {} can be hit", channel);
    }

    void reportLonePortal() {
        const BrickId portal = m_circuit.portals.front();
        const Vec2 at =
            PlacedCell{m_stage.partOf(portal.grid).figure, portal, startingPose(m_stage, portal.grid)}.center();
        const double width = m_stage.layout.width;
        // Its mirror image, unless that is too near to lead anywhere.
        const double across = std::abs(width - 2 * at.x) > width / 4 ? width - at.x : width / 8;
        report(ProblemCode::LonePortal,
               fmt::format("The portal {} leads nowhere: it is the only one of {}.", placeInWords(m_stage, portal),
                           channelInWords(m_channel)),
               {portal}, add(BrickKind::Portal, {across, at.y}, "Add a Partner"),
               emptyCells(m_circuit.portals, "Remove Portal"));
    }

    void reportGates() {
        const std::vector<BrickId>& gates = m_circuit.gates;
        const auto open =
            std::count_if(gates.begin(), gates.end(), [&](BrickId gate) { return m_stage.designOf(gate)->open; });
        const std::string_view verb = open == 0 ? "open" : (open == std::ssize(gates) ? "close" : "open or close");
        report(ProblemCode::DeadGate,
               fmt::format("{} can never {}: {}.", bricksInWords(m_stage, gates, "gate"), verb, whyOff()), gates,
               turnOn(), emptyCells(gates, gates.size() == 1 ? "Remove Gate" : "Remove Gates"));
    }

    void reportPiece(int index) {
        Piece freed = m_stage.pieces[index];
        freed.whileChannel = 0;
        report(ProblemCode::StalledPiece,
               fmt::format("{} can never move: {}.", capitalised(pieceInWords(m_stage, index)), whyOff()),
               bricksOfPiece(m_stage, index), turnOn(),
               QuickFix{.label = "Let It Always Move", .pieces = {{index, std::move(freed)}}});
    }

    void reportIdle(const std::vector<BrickId>& cells, std::string_view noun, BrickKind plain, std::string label) {
        if (cells.empty())
            return;
        report(ProblemCode::WorksNothing,
               fmt::format("{} work{} nothing: {} has no gate, and moves no piece.",
                           bricksInWords(m_stage, cells, noun), cells.size() == 1 ? "s" : "",
                           channelInWords(m_channel)),
               cells, changeKind(m_stage, cells, plain, std::move(label)), std::nullopt);
    }

    const Stage& m_stage;
    const Reach& m_reach;
    int m_channel;
    const Circuit& m_circuit;
    std::vector<Problem>& m_problems;
    std::optional<QuickFix> m_turnOn;
};

} // namespace

void findLooseWiring(const Stage& stage, const Reach& reach, std::vector<Problem>& problems) {
    for (int channel = 1; channel <= limits::channels; ++channel)
        WiringCheck(stage, reach, channel, problems).run();
}

} // namespace brickyard
