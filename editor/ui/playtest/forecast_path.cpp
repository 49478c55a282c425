#include "editor/ui/playtest/forecast_path.hpp"

#include "core/pack/channels.hpp"
#include "core/sim/forecast.hpp"
#include "editor/ui/widgets/style.hpp"
#include "runtime/scene/outline.hpp"

namespace brickyard {
namespace {

constexpr double comingPathSeconds = 4;

/// Draws what explains a corner in empty space, and a gap in a path.
class CornerExplainer : public Listener {
public:
    CornerExplainer(Canvas& canvas, const Camera& camera, const Game& game)
        : m_canvas(canvas), m_camera(camera), m_game(game) {}

    void onEvent(const Event& event) override {
        if (event.type == EventType::Portal)
            drawJump(event);
        else if (event.type == EventType::Brick)
            drawBrickThen(event);
    }

private:
    void drawJump(const Event& event) {
        const Color color = channelInfo(event.channel).color;
        const Vec2 from = m_camera.toPixels(event.from);
        const Vec2 to = m_camera.toPixels(event.position);
        const int dots = std::min(200, static_cast<int>(length(to - from) / ui::px(9)));
        for (int dot = 1; dot < dots; ++dot)
            m_canvas.disc(from + (to - from) * (1.0 * dot / dots), ui::px(3) / 2, {.fill = color});
        m_canvas.disc(to, m_game.layout().ballRadius * m_camera.scale, {.edge = color, .edgeWidth = ui::px(2)});
    }

    void drawBrickThen(const Event& event) {
        constexpr int mostBricks = 12;
        const Part& part = m_game.stage().partOf(event.cell.grid);
        // Once a channel may have changed, the game as it is now no longer says where that channel's pieces will be.
        if (part.track.moves() && (part.whileChannel == 0 || !m_wiringHit) && ++m_bricks <= mostBricks)
            drawCellShape(m_canvas, m_camera, part.figure, m_game.poseOf(event.cell.grid, event.time), event.cell,
                          {.fill = Paint(ui::colors::warning, 0.15),
                           .edge = Paint(ui::colors::warning, 0.8),
                           .edgeWidth = ui::px(1)});
        m_wiringHit = m_wiringHit || hasChannel(event.kind);
    }

    Canvas& m_canvas;
    const Camera& m_camera;
    const Game& m_game;
    int m_bricks = 0;
    bool m_wiringHit = false;
};

void drawComingPath(Canvas& canvas, const Camera& camera, const std::vector<Vec2>& path, double ballRadius) {
    for (std::size_t corner = 1; corner < path.size(); ++corner) {
        const double strength = 0.95 - 0.6 * static_cast<double>(corner - 1) / static_cast<double>(path.size());
        const Paint paint(ui::colors::warning, strength);
        const Vec2 to = camera.toPixels(path[corner]);
        canvas.line(camera.toPixels(path[corner - 1]), to, ui::px(3) / 2, {.fill = paint});
        canvas.disc(to, ballRadius * camera.scale, {.edge = paint, .edgeWidth = ui::px(1)});
    }
}

} // namespace

void drawForecast(Canvas& canvas, const Camera& camera, const Game& game) {
    CornerExplainer explainer(canvas, camera, game);
    for (const std::vector<Vec2>& path : comingPaths(game, comingPathSeconds, &explainer))
        drawComingPath(canvas, camera, path, game.layout().ballRadius);
}

} // namespace brickyard
