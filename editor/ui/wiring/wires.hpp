#pragma once

#include "editor/document/wiring/diagram.hpp"
#include "editor/ui/workbench.hpp"

namespace brickyard {

/// How much a wire stands out.
enum class WireWeight : std::uint8_t { Unseen, Faint, Plain, Strong };

struct WireScene {
    const Stage& stage; ///< That the diagram was made of.
    const WiringDiagram& diagram;
    std::function<Pose(int grid)> poseOf;
    std::function<WireWeight(const Wire&)> weightOf;
};

/// Over the canvas, the strongest on top. A portal's wire is dashed.
void drawWires(const Camera& camera, const WireScene& scene);

/// A lamp for each of those channels that says whether it is on.
void drawChannelLamps(Canvas& canvas, const CanvasView& view, const Game& game, std::span<const int> channels);

} // namespace brickyard
