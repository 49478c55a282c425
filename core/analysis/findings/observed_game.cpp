#include "core/analysis/findings/observed_game.hpp"

#include "core/analysis/proofs/slices.hpp"

#include <algorithm>

namespace brickyard {
namespace {

int standingHp(const Game& game) {
    int hp = 0;
    game.forEachBrickLeft([&](BrickId brick) { hp += game.state().brickAt(brick).hp; });
    return hp;
}

class GameObserver : public Listener {
public:
    GameObserver(const Game& game, const GameNotes& notes)
        : m_game(game), m_maps(notes.maps), m_visitsLeft(notes.mapFlights ? maxVisits : 0) {
        noteBricksLeft(0);
    }

    void onEvent(const Event& event) override {
        ++m_events;
        if (isBallEvent(event.type)) {
            m_returns += event.type == EventType::Paddle || event.type == EventType::Launch;
            m_damagedAt = event.type == EventType::Brick && event.hp != Event::unbreakable ? event.time : m_damagedAt;
            if (m_visitsLeft > 0)
                noteFlight(event);
        } else if (event.type == EventType::Break) {
            m_damagedAt = event.time;
            if (m_maps != nullptr)
                noteFall(event);
            noteBricksLeft(event.time);
        } else if (event.type == EventType::Grow) {
            noteBricksLeft(event.time);
        }
    }

    /// A measure of work, so an event counts several times among many pieces, or under a ball that covers many cells.
    std::int64_t events() const {
        const Layout& layout = m_game.layout();
        const double cellsUnderBall =
            4 * layout.ballRadius * layout.ballRadius * layout.columnsPerUnit * layout.rowsPerUnit;
        const auto cells = static_cast<int>(std::min(cellsUnderBall, 1.0 * layout.columns * layout.rows));
        return m_events * (1 + cells / 100 + (m_game.stage().gridCount() + 2) / 4);
    }

    GameSummary finish(std::uint64_t seed) {
        const GameState& state = m_game.state();
        GameSummary summary{seed, state.outcome, m_game.time(), state.livesLost, m_returns};
        summary.stalledSeconds = summary.seconds - m_damagedAt;
        summary.events = events();
        summary.progress = 1;
        if (state.outcome != Outcome::Cleared)
            summary.progress = std::max(0.0, 1 - 1.0 * standingHp(m_game) / m_game.stage().hpToBreak);
        if (m_lastBricksSince >= 0 && !hasFewGoals())
            summary.lastBricksSeconds = summary.seconds - m_lastBricksSince;
        if (m_maps != nullptr) {
            ++m_maps->games;
            if (state.outcome == Outcome::Playing)
                listStandingBricks();
            for (const int slot : m_lastBricks)
                ++m_maps->bricks[slot].leftLast;
        }
        return summary;
    }

private:
    // So that one very long game neither outweighs the others nor slows the study.
    static constexpr int maxVisits = 100'000;

    /// A fight with a few goals is the level itself, and no hunt for what is left.
    bool hasFewGoals() const {
        const std::vector<BrickId>& goals = m_game.stage().goals;
        return !goals.empty() && goals.size() <= lastBrickCount;
    }

    void noteBricksLeft(double time) {
        if (m_game.bricksLeft() > (hasFewGoals() ? 1 : lastBrickCount)) {
            m_lastBricksSince = -1;
            m_lastBricks.clear();
        } else if (m_lastBricksSince < 0) {
            m_lastBricksSince = time;
            if (m_maps != nullptr)
                listStandingBricks();
        }
    }

    void listStandingBricks() {
        m_lastBricks.clear();
        m_game.forEachBrickLeft([&](BrickId brick) {
            if (m_game.stage().designOf(brick) != nullptr)
                m_lastBricks.push_back(m_game.stage().slotOf(brick));
        });
    }

    void noteFall(const Event& event) {
        if (event.grownShade != 0)
            return;
        PlayMaps::BrickTally& tally = m_maps->bricks[m_game.stage().slotOf(event.cell)];
        tally.secondsSum += event.time;
        ++tally.falls;
    }

    void noteFlight(const Event& event) {
        auto flight = std::find_if(m_flights.begin(), m_flights.end(),
                                   [&](const Flight& other) { return other.ball == event.ball; });
        if (flight == m_flights.end()) {
            flight = m_flights.emplace(flight);
        } else {
            // Not up to the event's position, since a ball that returns to the paddle jumps there.
            const Vec2 to = flight->from + flight->velocity * (event.time - flight->start);
            m_visitsLeft -= m_maps->addFlight(flight->from, to);
        }
        *flight = {event.ball, event.position, event.velocity, event.time};
        if (event.type == EventType::BallLost)
            m_flights.erase(flight);
    }

    struct Flight {
        int ball = 0;
        Vec2 from;
        Vec2 velocity;
        double start = 0;
    };

    const Game& m_game;
    PlayMaps* m_maps;
    int m_visitsLeft;
    int m_returns = 0;
    std::int64_t m_events = 0;
    double m_damagedAt = 0;
    double m_lastBricksSince = -1;
    std::vector<int> m_lastBricks; ///< Their slots.
    std::vector<Flight> m_flights;
};

} // namespace

std::optional<GameSummary> observeBotGame(const StagePtr& stage, Skill skill, std::uint64_t seed, Tick limit,
                                          const StopSignal& stop, const GameNotes& notes) {
    Game game(stage, seed);
    Bot bot(skill, seed);
    GameObserver observer(game, notes);
    if (notes.replay != nullptr)
        *notes.replay = {.seed = seed};
    // Only extreme rules come near this: dozens of the fastest balls can have a billion events within the time limit.
    constexpr std::int64_t timeOutAfterEvents = 5'000'000;
    playInSlices(
        game, limit, [&](Tick tick) { bot.play(game, tick, &observer, notes.replay); },
        [&] { return stop.requested() || observer.events() > timeOutAfterEvents; });
    if (stop.requested())
        return std::nullopt;
    return observer.finish(seed);
}

} // namespace brickyard
