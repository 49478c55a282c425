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

} // namespace

// 60 frames a second, each split so that the ball moves at most 0.9 × the smaller of its radius and a brick's height.
// Each sub-step tests the ball against every remaining brick.
double playWithSubSteps(const Stage& stage, std::uint64_t seed) {
    const Layout& layout = stage.layout;
    std::vector<LooseBrick> bricks;
    for (int row = 0; row < layout.rows; ++row) {
        for (int column = 0; column < layout.columns; ++column) {
            if (const Brick* brick = stage.grid.at({column, row}))
                bricks.push_back({layout.cellBox({column, row}), brick->hp});
        }
    }

    Random random(seed);
    const double radius = layout.ballRadius;
    const double speed = stage.rules.ballSpeed;
    const auto served = [&] { return paddleRebound(stage.rules, random.between(-1, 1), 0) * speed; };
    Vec2 ball = {layout.width / 2, layout.paddleLine()};
    Vec2 velocity = served();

    const int maxFrames = botTimeLimit(stage) / 2;
    int frame = 0;
    for (; frame < maxFrames && !bricks.empty(); ++frame) {
        const auto steps = static_cast<int>(std::ceil(speed / 60 / (0.9 * std::min(radius, layout.cellHeight))));
        for (int step = 0; step < steps; ++step) {
            ball = ball + velocity * (1.0 / 60 / steps);
            if (ball.x < radius || ball.x > layout.width - radius)
                velocity.x = std::copysign(velocity.x, layout.width / 2 - ball.x);
            if (ball.y < radius)
                velocity.y = std::abs(velocity.y);
            if (ball.y > layout.paddleLine() && velocity.y > 0)
                velocity = served();

            for (LooseBrick& brick : bricks) {
                const Vec2 gap = {ball.x - std::min(std::max(ball.x, brick.box.left), brick.box.right),
                                  ball.y - std::min(std::max(ball.y, brick.box.top), brick.box.bottom)};
                if (dot(gap, gap) >= radius * radius || dot(gap, velocity) >= 0)
                    continue;
                velocity = rebound(velocity, gap);
                if (--brick.hp == 0) {
                    brick = bricks.back();
                    bricks.pop_back();
                }
                break;
            }
        }
    }
    return frame / 60.0;
}

} // namespace brickyard::bench
