#include "runtime/scene/effects.hpp"

#include "core/base/text.hpp"
#include "core/pack/channels.hpp"
#include "runtime/scene/brick_face.hpp"

#include <cmath>

namespace brickyard {
namespace {

// A field of explosives must not slow the frame. Figures and particles give way first.
constexpr std::size_t mostSparks = 900;
constexpr std::size_t mostExtras = 600;
constexpr std::size_t mostPending = 4'000;
constexpr std::size_t mostTurns = 4;
constexpr double flashSeconds = 0.3;
constexpr Color blastColor = Color::hex(0xffa040);
constexpr Color lossColor = Color::hex(0xff5060);

/// Board units in 1/480 of the board's longer side.
double detailUnit(const Layout& layout) {
    return std::max(layout.width, layout.height) / 480;
}

/// Of the cells of that brick's grid. A long arc of a ring counts as two bands long.
Vec2 cellSizeAt(const Game& game, BrickId brick) {
    const Figure& figure = game.stage().partOf(brick.grid).figure;
    const Vec2 size = figure.cellSize();
    return {figure.shape() == PieceShape::Ring ? std::min(size.x, 2 * size.y) : size.x, size.y};
}

} // namespace

bool hasCell(const Game& game, BrickId cell) {
    return cell.grid == 0 || (cell.grid < game.stage().gridCount() && game.stage().gridOf(cell.grid).contains(cell));
}

void Effects::onEvent(const Event& event) {
    if (m_pending.size() < mostPending)
        m_pending.push_back(event);
}

void Effects::reset() {
    const bool reduced = m_reducedMotion;
    *this = {};
    m_reducedMotion = reduced;
}

void Effects::update(const Game& game, const Look& look, double seconds) {
    m_clock += seconds;
    for (Spark& spark : m_sparks)
        spark.age += seconds;
    std::erase_if(m_sparks, [](const Spark& spark) { return spark.age >= spark.life; });
    for (BallTrace& trace : m_balls)
        trace.flash = std::max(0.0, trace.flash - seconds / flashSeconds);
    m_paddleFlash = std::max(0.0, m_paddleFlash - seconds / flashSeconds);
    m_shake *= std::exp(-12 * seconds);

    for (const Event& event : m_pending)
        if (hasCell(game, event.cell))
            show(event, game, look);
    m_pending.clear();

    const std::vector<Ball>& balls = game.balls();
    std::erase_if(m_balls, [&](const BallTrace& trace) {
        return std::none_of(balls.begin(), balls.end(), [&](const Ball& ball) { return ball.id == trace.ball; });
    });
}

const Effects::BallTrace* Effects::traceOf(int ball) const {
    const auto found =
        std::find_if(m_balls.begin(), m_balls.end(), [&](const BallTrace& trace) { return trace.ball == ball; });
    return found == m_balls.end() ? nullptr : &*found;
}

Vec2 Effects::shake() const {
    return m_reducedMotion || m_shake < 0.05 ? Vec2{} : Vec2{std::sin(m_clock * 71), std::cos(m_clock * 59)} * m_shake;
}

void Effects::show(const Event& event, const Game& game, const Look& look) {
    const Layout& layout = game.layout();
    const LookColors& colors = look.colors;
    const double unit = detailUnit(layout);

    switch (event.type) {
    case EventType::Launch:
    case EventType::Steer: turn(event, 0); break;
    case EventType::Wall: turn(event, 0.5); break;
    case EventType::Paddle:
        turn(event, 0.7);
        m_paddleFlash = 1;
        ring(event.position, colors.paddle, 13 * unit, 0.22);
        break;
    case EventType::Brick: turn(event, 1); [[fallthrough]];
    case EventType::Strike:
        if (event.hp != 0) {
            flash(event.cell, white, 0.2);
            burst(boxAround(event.position, 0, 0), colors.ball, 3, 1.6 * unit, 70 * unit);
        }
        break;
    case EventType::Break: breakBrick(event, game, look); break;
    case EventType::Blast: {
        const Vec2 size = cellSizeAt(game, event.cell);
        ring(event.position, blastColor, 1.5 * std::max(size.x, size.y), 0.35);
        m_shake = std::max(m_shake, 1.6 * unit);
        break;
    }
    case EventType::Portal: passPortal(event, game); break;
    case EventType::Slip:
        turn(event, 0);
        ring(event.position, colors.faintText, 3 * layout.ballRadius, 0.3);
        break;
    case EventType::Channel:
        ring(event.position, channelInfo(event.channel).color, 52 * unit, 0.45,
             event.on ? Spark::Kind::Ring : Spark::Kind::ClosingRing);
        break;
    case EventType::Gate:
        if (event.on)
            add({.kind = Spark::Kind::BrickGone,
                 .color = channelInfo(event.channel).color,
                 .life = 0.5,
                 .cell = event.cell});
        else
            flash(event.cell, mix(channelInfo(event.channel).color, white, 0.5), 0.35);
        break;
    case EventType::Grow: flash(event.cell, white, 0.4); break;
    case EventType::Catch: {
        const PowerUpInfo& info = infoOf(event.powerUp);
        m_paddleFlash = 1;
        ring(event.position, info.color, 30 * unit, 0.4);
        if (info.points == 0)
            addFigure({event.position.x, layout.paddleTop - 16 * unit}, std::string(info.label), info.color, 12 * unit);
        break;
    }
    case EventType::Score:
        if (event.points > 0)
            addFigure(event.position, "", colors.text, 10 * unit, event.points);
        if (event.multiplier > m_multiplier)
            addFigure(event.position + Vec2{0, 17 * unit}, "×" + std::to_string(event.multiplier), colors.accent,
                      18 * unit);
        m_multiplier = event.multiplier;
        break;
    case EventType::BallLost:
        burst(boxAround({event.position.x, layout.height}, 0, 0), colors.ball, 10, 2.4 * unit, 150 * unit);
        break;
    case EventType::LifeLost:
        ring({game.paddle().at(game.time()), layout.paddleTop}, lossColor, 40 * unit, 0.5);
        m_shake = 4 * unit;
        break;
    case EventType::End:
        if (game.outcome() == Outcome::Cleared)
            for (const Color color : colors.bricks)
                burst({layout.width * 0.15, layout.height * 0.15, layout.width * 0.85, layout.height * 0.35}, color, 14,
                      3.5 * unit, 130 * unit);
        break;
    case EventType::Drop:
    case EventType::Expire:
    case EventType::Shoot:
    case EventType::Countdown: break;
    }
}

void Effects::turn(const Event& event, double brightness) {
    if (!traceOf(event.ball))
        m_balls.push_back({event.ball});
    BallTrace& trace = m_balls[traceOf(event.ball) - m_balls.data()];
    trace.flash = std::max(trace.flash, brightness);
    if (event.type == EventType::Launch || event.type == EventType::Portal)
        trace.turns.clear();
    if (trace.turns.size() == mostTurns)
        trace.turns.erase(trace.turns.begin());
    trace.turns.push_back(event.position);
}

void Effects::breakBrick(const Event& event, const Game& game, const Look& look) {
    const Color color = liveBrickColor(game.stage(), event.cell, event.grownShade, look);
    add({.kind = Spark::Kind::BrickGone,
         .color = color,
         .life = look.material == Material::Dithered ? 0.55 : 0.25,
         .cell = event.cell});

    const Vec2 cell = cellSizeAt(game, event.cell);
    const Figure& figure = game.stage().partOf(event.cell.grid).figure;
    const Pose pose = game.poseOf(event.cell.grid, event.time);
    const Vec2 outward = figure.shape() == PieceShape::Ring ? unit(figure.centerOf(event.cell)) : Vec2{0, -1};
    const Box box = boxAround({event.position, pose.turned({-outward.y, outward.x})}, boxAround({}, cell.x, cell.y));
    const double detail = detailUnit(game.layout());
    burst(box, color, look.shards, std::clamp(std::min(cell.x, cell.y) * 0.22, detail, 4 * detail), 80 * detail);

    if (const Brick* design = game.stage().designOf(event.cell); design && hasChannel(event.kind)) {
        ring(event.position, channelInfo(design->channel).color, 28 * detail, 0.35);
        burst(box, channelInfo(design->channel).color, 8, 2.4 * detail, 140 * detail);
    }
    if (event.goal) {
        ring(event.position, white, 44 * detail, 0.4);
        ring(event.position, look.colors.accent, 76 * detail, 0.65);
        burst(box, look.colors.accent, 18, 3.2 * detail, 190 * detail);
        m_shake = std::max(m_shake, 2.2 * detail);
    }
}

void Effects::passPortal(const Event& event, const Game& game) {
    const Color color = channelInfo(event.channel).color;
    const double radius = game.layout().ballRadius + 20 * detailUnit(game.layout());
    turn(event, 1);
    flash(event.cell, color, 0.3);
    ring(event.from, color, radius, 0.3, Spark::Kind::ClosingRing);
    ring(event.position, color, 1.4 * radius, 0.45);
}

void Effects::flash(BrickId cell, Color color, double life) {
    add({.kind = Spark::Kind::BrickHit, .color = color, .life = life, .cell = cell});
}

void Effects::ring(Vec2 center, Color color, double radius, double life, Spark::Kind kind) {
    if (!m_reducedMotion)
        add({.kind = kind, .color = color, .position = center, .size = radius, .life = life});
}

void Effects::burst(const Box& area, Color color, int count, double size, double speed) {
    for (int i = 0; i < count && !m_reducedMotion && m_sparks.size() < mostExtras; ++i) {
        Spark spark = {.color = color};
        const double across = m_random.between(-1, 1);
        spark.position = {area.center().x + across * area.width() / 2, m_random.between(area.top, area.bottom)};
        spark.velocity.x = speed * (across * 0.6 + m_random.between(-0.6, 0.6));
        spark.velocity.y = speed * m_random.between(-1.3, 0.4);
        spark.size = size * m_random.between(0.6, 1.3);
        spark.life = m_random.between(0.45, 0.9);
        add(std::move(spark));
    }
}

void Effects::addFigure(Vec2 position, std::string text, Color color, double size, std::int64_t points) {
    if (m_sparks.size() >= mostExtras)
        return;
    // It takes the place of a fresh one that it would cover, and takes over its points.
    std::erase_if(m_sparks, [&](const Spark& other) {
        const Vec2 apart = other.position - position;
        const bool covered = other.kind == Spark::Kind::Figure && other.size == size && other.age < 0.25 &&
                             std::abs(apart.x) < 2.5 * size && std::abs(apart.y) < 1.5 * size;
        points += covered ? other.points : 0;
        return covered;
    });
    add({.kind = Spark::Kind::Figure,
         .color = color,
         .position = position,
         .velocity = {0, m_reducedMotion ? 0 : -2 * size},
         .size = size,
         .life = 0.85,
         .points = points,
         .text = points > 0 ? "+" + withCommas(points) : std::move(text)});
}

void Effects::add(Spark spark) {
    if (m_sparks.size() < mostSparks)
        m_sparks.push_back(std::move(spark));
}

} // namespace brickyard
