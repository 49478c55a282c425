#include "core/sim/forecast.hpp"

#include <map>
#include <utility>

namespace brickyard {
namespace {

class PathRecorder : public Listener {
public:
    struct Path {
        std::vector<Vec2> corners;
        std::size_t passed = 0; ///< The corners of its earlier stretches.
        bool open = true;
    };
    std::map<int, Path> paths;
    std::vector<std::vector<Vec2>> beforePortals;
    Listener* next = nullptr;

    void onEvent(const Event& event) override {
        constexpr std::size_t maxCorners = 200;
        const auto found = isBallEvent(event.type) ? paths.find(event.ball) : paths.end();
        if (found == paths.end() || !found->second.open)
            return;
        if (next != nullptr)
            next->onEvent(event);
        Path& path = found->second;
        if (event.type == EventType::Portal) {
            path.corners.push_back(event.from);
            path.passed += path.corners.size();
            beforePortals.push_back(std::exchange(path.corners, {}));
        }
        const bool heldAgain = event.velocity == Vec2{};
        if (!heldAgain)
            path.corners.push_back(event.position);
        path.open = !heldAgain && event.type != EventType::Paddle && event.type != EventType::BallLost &&
                    path.passed + path.corners.size() < maxCorners;
    }
};

} // namespace

std::vector<std::vector<Vec2>> comingPaths(const Game& game, double seconds, Listener* onPaths) {
    PathRecorder recorder;
    recorder.next = onPaths;
    for (const Ball& ball : game.balls()) {
        if (!ball.held)
            recorder.paths[ball.id].corners = {game.ballPosition(ball, game.time())};
    }
    Game future = game;
    future.advanceTo(game.tick() + static_cast<Tick>(seconds * ticksPerSecond), &recorder);
    for (const Ball& ball : future.balls())
        recorder.onEvent({.type = EventType::Steer,
                          .ball = ball.id,
                          .position = future.ballPosition(ball, future.time()),
                          .velocity = ball.velocity});

    std::vector<std::vector<Vec2>> paths = std::move(recorder.beforePortals);
    for (auto& [id, path] : recorder.paths)
        paths.push_back(std::move(path.corners));
    return paths;
}

} // namespace brickyard
