#include "core/generate/endless.hpp"
#include "editor/cli/commands.hpp"

namespace brickyard::cli {
namespace {

/// Prints a game's events as JSON Lines, with numbers that read back exactly.
class TracePrinter : public Listener {
public:
    explicit TracePrinter(const Stage& stage) : m_stage(stage) {
        const Layout& layout = stage.layout;
        line(0, "start",
             fmt::format(R"("board":{{"width":{},"height":{}}},"grid":{{"left":0,"top":{},"cellWidth":{},)"
                         R"("cellHeight":{}}},"ballRadius":{})",
                         layout.width, layout.height, layout.gridTop, layout.cellWidth, layout.cellHeight,
                         layout.ballRadius));
    }

    void onEvent(const Event& event) override {
        switch (event.type) {
        case EventType::Launch: return line(event.time, "launch", ball(event));
        case EventType::Wall: return line(event.time, "wall", ball(event));
        case EventType::Steer: return line(event.time, "steer", ball(event));
        case EventType::BallLost: return line(event.time, "ball-lost", ball(event));
        case EventType::Paddle:
            return line(event.time, "paddle", fmt::format(R"({},"offset":{})", ball(event), event.offset));
        case EventType::Brick: return line(event.time, "brick", ball(event) + ',' + brick(event));
        case EventType::Portal: return line(event.time, "portal", ball(event));
        case EventType::Slip: return line(event.time, "slip", ball(event) + piece(event));
        case EventType::Channel:
            return line(event.time, "channel", fmt::format(R"("channel":{},"on":{})", event.channel, event.on));
        case EventType::Strike: return line(event.time, "strike", brick(event));
        case EventType::Grow: return line(event.time, "grow", brick(event));
        case EventType::Drop: return line(event.time, "drop", powerUp(event));
        case EventType::Catch: return line(event.time, "catch", powerUp(event));
        case EventType::Expire: return line(event.time, "expire", powerUp(event));
        default: return;
        }
    }

    static void end(const Game& game) {
        const char* outcome = !game.over() ? "timed-out" : (game.outcome() == Outcome::Cleared ? "cleared" : "lost");
        line(game.time(), "end",
             fmt::format(R"("outcome":"{}","score":{},"hash":"{:016x}")", outcome, game.score(), game.hash()));
    }

private:
    static void line(double time, std::string_view event, std::string_view members) {
        print(fmt::format("{{\"t\":{},\"event\":\"{}\",{}}}\n", time, event, members));
    }

    static std::string ball(const Event& event) {
        return fmt::format(R"("ball":{},"x":{},"y":{},"vx":{},"vy":{})", event.ball, event.position.x, event.position.y,
                           event.velocity.x, event.velocity.y);
    }

    /// Nothing for the level's own grid.
    std::string piece(const Event& event) const {
        const GridPlace place = m_stage.placeOf(event.cell.grid);
        return place.piece < 0 ? "" : fmt::format(R"(,"piece":{},"copy":{})", place.piece, place.copy);
    }

    std::string brick(const Event& event) const {
        return fmt::format(R"("column":{},"row":{}{},"hp":{},"score":{})", event.cell.column, event.cell.row,
                           piece(event), event.hp == Event::unbreakable ? "null" : std::to_string(event.hp),
                           event.score);
    }

    static std::string powerUp(const Event& event) {
        return fmt::format(R"("powerUp":"{}")", infoOf(event.powerUp).name);
    }

    const Stage& m_stage;
};

} // namespace

Result<ExitStatus> run(const SimulateOptions& options) {
    const Result<BotJob> job = openBotJob(options.pack, options.level, options.skill, options.seconds);
    if (!job)
        return tl::unexpected(job.error());

    const Level level = levelAt(job->pack, job->index);
    const StagePtr stage = makeStage(level, rulesFor(job->pack, level, job->index));
    TracePrinter trace(*stage);
    TracePrinter::end(
        playBotGame(stage, job->skill, options.seed, job->timeLimit.value_or(botTimeLimit(*stage)), &trace));
    return ExitStatus::Done;
}

} // namespace brickyard::cli
