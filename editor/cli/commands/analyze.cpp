#include "core/analysis/findings/analyze.hpp"
#include "core/base/text.hpp"
#include "core/generate/endless.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/pack/json/json_writer.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/progress_bar.hpp"

#include <cmath>

namespace brickyard::cli {
namespace {

struct AnalyzedLevel {
    int index = 0;
    std::string name;
    Findings findings;
};

std::vector<AnalyzedLevel> analyzeLevels(const Pack& pack, int first, int count, AnalysisOptions options) {
    ProgressBar bar("Playing", static_cast<double>(count) * options.games);
    options.onGames = [&](int games) { bar.advance(games); };
    // With levels enough to go round, each thread takes whole ones and none waits for another's last game.
    const bool byLevel = count >= 16 * Scheduler::threadsFor(options.threads);

    const int lives = livesOfRun(pack);
    std::vector<AnalyzedLevel> levels(count);
    parallelFor(count, byLevel ? options.threads : 1, [&](int offset) {
        const int index = first + offset;
        Level level = levelAt(pack, index);
        const Rules rules = rulesInRun(pack, level, index, lives);
        levels[offset] = {index, level.name, *analyze(makeStage(level, rules), options)};
    });
    return levels;
}

void writeRounded(JsonWriter& json, double number) {
    json.number(std::round(number * 1000) / 1000);
}

void writePercentiles(JsonWriter& json, const std::optional<Percentiles>& percentiles) {
    json.object(JsonWriter::Layout::OneLine, [&] {
        for (const auto& [key, member] :
             {std::pair{"p10", &Percentiles::p10}, {"p50", &Percentiles::p50}, {"p90", &Percentiles::p90}}) {
            if (percentiles)
                writeRounded(json.key(key), *percentiles.*member);
            else
                json.key(key).verbatim("null");
        }
    });
}

void writeRange(JsonWriter& json, const Estimate& estimate) {
    json.object(JsonWriter::Layout::OneLine, [&] {
        writeRounded(json.key("low"), estimate.low);
        writeRounded(json.key("high"), estimate.high);
    });
}

void writeAnalyzedLevel(JsonWriter& json, const AnalyzedLevel& level) {
    const Findings& findings = level.findings;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("level").number(level.index + 1);
        json.key("name").text(level.name);
        json.key("games").number(findings.games);
        json.key("cleared").number(findings.cleared);
        json.key("lost").number(findings.lost);
        json.key("timedOut").number(findings.timedOut);
        writeRange(json.key("clearedShareRange"), findings.clearedShare);
        writePercentiles(json.key("clearSeconds"), findings.clearSeconds);
        writePercentiles(json.key("lastBricksSeconds"), findings.lastBricksSeconds);
        writeRounded(json.key("meanLivesLost"), findings.meanLivesLost);
        writeRounded(json.key("simulatedSeconds"), findings.simulatedSeconds);
        writeRounded(json.key("difficulty"), findings.difficulty.value);
        writeRange(json.key("difficultyRange"), findings.difficulty);
    });
}

std::string findingsAsJson(std::span<const AnalyzedLevel> levels, const AnalysisOptions& options) {
    JsonWriter json;
    json.object(JsonWriter::Layout::Lines, [&] {
        json.key("skill").text(nameOf(options.skill, skillNames));
        json.key("seed").verbatim(std::to_string(options.seed));
        json.key("levels").list(JsonWriter::Layout::Lines, [&] {
            for (const AnalyzedLevel& level : levels)
                writeAnalyzedLevel(json.element(), level);
        });
    });
    return json.finish();
}

std::string findingsAsTable(std::span<const AnalyzedLevel> levels, const AnalysisOptions& options) {
    constexpr std::string_view row = "{:>5}  {:>10}  {:>10}  {:>5}  {:>9}  {:>7} {:>7} {:>7}  {:>10}  {:>6}{}\n";
    std::string text = fmt::format("{} a level by the {} bot, seed {}\n\n", counted(options.games, "game"),
                                   nameOf(options.skill, skillNames), options.seed);
    text += fmt::format(row, "Level", "Difficulty", "Cleared", "Lost", "Timed out", "Quick", "Typical", "Slow",
                        "Lives lost", "Last 3", "  Name");
    const auto time = [](const std::optional<Percentiles>& percentiles, double Percentiles::*member) {
        return percentiles ? clockTime(*percentiles.*member) : "-";
    };
    for (const AnalyzedLevel& level : levels) {
        const Findings& found = level.findings;
        const auto percent = [&](int games) { return percentOf(games, found.games); };
        text += fmt::format(
            row, level.index + 1, fmt::format("{:.0f} ±{:<2.0f}", found.difficulty.value, found.difficulty.margin()),
            fmt::format("{} ±{:<2.0f}", percent(found.cleared), 100 * found.clearedShare.margin()), percent(found.lost),
            percent(found.timedOut), time(found.clearSeconds, &Percentiles::p10),
            time(found.clearSeconds, &Percentiles::p50), time(found.clearSeconds, &Percentiles::p90),
            fmt::format("{:.1f}", found.meanLivesLost), time(found.lastBricksSeconds, &Percentiles::p50),
            (level.name.empty() ? "" : "  " + printable(level.name)) +
                (found.games < options.games ? fmt::format("  (only {})", counted(found.games, "long game")) : ""));
    }
    return text;
}

} // namespace

Result<ExitStatus> run(const AnalyzeOptions& options) {
    const Result<BotJob> job = openBotJob(options.pack, options.level.value_or(1), options.skill, options.seconds);
    if (!job)
        return tl::unexpected(job.error());

    AnalysisOptions analysis{.skill = job->skill,
                             .seed = options.seed,
                             .threads = options.threads.value_or(0),
                             .timeLimit = job->timeLimit.value_or(0)};
    if (options.games)
        analysis.games = *options.games;
    else
        analysis.eventBudget = 20'000'000; // Some seconds of work, and 40 times what an ordinary level takes.
    const int count = options.level ? 1 : static_cast<int>(job->pack.levels.size());
    const auto levels = analyzeLevels(job->pack, job->index, count, analysis);
    print(options.json ? findingsAsJson(levels, analysis) : findingsAsTable(levels, analysis));
    return ExitStatus::Done;
}

} // namespace brickyard::cli
