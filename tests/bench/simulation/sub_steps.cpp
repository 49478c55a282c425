#include "core/analysis/bots/bot.hpp"
#include "core/base/trig.hpp"
#include "tests/bench/simulation/baselines.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard::bench {
namespace {

struct LooseBrick {
    Box box;
    int hp;
};

std::vector<LooseBrick> looseBricks(const Stage& stage, int grid) {
    std::vector<LooseBrick> bricks;
    stage.gridOf(grid).forEachBrick([&](Cell cell, const Brick& brick) {
        bricks.push_back({grid == 0 ? stage.layout.cellBox(cell) : stage.partOf(grid).figure.boxOf(cell), brick.hp});
    });
    return bricks;
}

/// Damages the first brick that the ball runs into, and gives the way from it to the ball.
std::optional<Vec2> hitAny(std::vector<LooseBrick>& bricks, Vec2 ball, Vec2 velocity, double radius) {
    for (LooseBrick& brick : bricks) {
        const Vec2 gap = {ball.x - std::min(std::max(ball.x, brick.box.left), brick.box.right),
                          ball.y - std::min(std::max(ball.y, brick.box.top), brick.box.bottom)};
        if (dot(gap, gap) >= radius * radius || dot(gap, velocity) >= 0)
            continue;
        if (--brick.hp == 0) {
            brick = bricks.back();
            bricks.pop_back();
        }
        return gap;
    }
    return std::nullopt;
}

} // namespace

// 60 frames a second, each split so that the ball moves at most 0.9 × the smaller of its radius and a brick's height.
// Each sub-step tests the ball against every remaining brick, in the frame of the piece that it is in.
double playWithSubSteps(const Stage& stage, std::uint64_t seed) {
    const Layout& layout = stage.layout;
    std::vector<LooseBrick> bricks = looseBricks(stage, 0);
    std::vector<std::vector<LooseBrick>> pieces;
    for (int grid = 1; grid < stage.gridCount(); ++grid)
        pieces.push_back(looseBricks(stage, grid));
    const auto cleared = [&] {
        return bricks.empty() &&
               std::all_of(pieces.begin(), pieces.end(), [](const auto& left) { return left.empty(); });
    };

    Random random(seed);
    const double radius = layout.ballRadius;
    const double speed = stage.rules.ballSpeed;
    const auto served = [&] { return paddleRebound(stage.rules, random.between(-1, 1), 0) * speed; };
    Vec2 ball = {layout.width / 2, layout.paddleLine()};
    Vec2 velocity = served();

    const int maxFrames = botTimeLimit(stage) / 2;
    int frame = 0;
    for (; frame < maxFrames && !cleared(); ++frame) {
        const auto steps = static_cast<int>(std::ceil(speed / 60 / (0.9 * std::min(radius, layout.cellHeight))));
        for (int step = 0; step < steps; ++step) {
            ball = ball + velocity * (1.0 / 60 / steps);
            if (ball.x < radius || ball.x > layout.width - radius)
                velocity.x = std::copysign(velocity.x, layout.width / 2 - ball.x);
            if (ball.y < radius)
                velocity.y = std::abs(velocity.y);
            if (ball.y > layout.paddleLine() && velocity.y > 0)
                velocity = served();

            if (const std::optional<Vec2> gap = hitAny(bricks, ball, velocity, radius))
                velocity = rebound(velocity, *gap);
            for (int grid = 1; grid <= std::ssize(pieces); ++grid) {
                if (pieces[grid - 1].empty())
                    continue;
                const double time = (frame + (step + 1.0) / steps) / 60;
                const Pose pose = stage.partOf(grid).track.poseAt(stage.placeOf(grid).copy, time);
                if (const auto gap = hitAny(pieces[grid - 1], pose.toOwn(ball), pose.unturned(velocity), radius)) {
                    const Vec2 normal = pose.turned(unit(*gap));
                    velocity = withinAngles(stage, unit(velocity - normal * (2 * dot(velocity, normal)))) * speed;
                }
            }
        }
    }
    return frame / 60.0;
}

} // namespace brickyard::bench
