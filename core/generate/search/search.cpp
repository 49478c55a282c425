#include "core/generate/search/search.hpp"

#include "core/analysis/checks/checks.hpp"
#include "core/analysis/findings/analyze.hpp"
#include "core/generate/generator.hpp"
#include "core/jobs/scheduler.hpp"
#include "core/pack/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

constexpr int mostProbes = 40;
constexpr int probeGames = 64;
constexpr int confirmingGames = 512;

/// The one dial that the search turns, from tiny and slow levels to large and fast ones. It counts hit points.
class EffortDial {
public:
    explicit EffortDial(const SearchRequest& request)
        : m_base(request.recipe), m_speed(request.placement.rules().ballSpeed) {
        const GeneratorRecipe plan = resolved(m_base);
        m_base.level.reset();
        m_base.columns = plan.columns;
        m_base.rows = plan.rows;
        m_base.density = std::clamp(plan.density, 0.5, 0.85);
        // For a difficulty, a faster ball is better than a wall that takes all day, and a slower one than three bricks.
        m_changesSpeed = request.measure == Measure::Difficulty;
        m_fewestHp = m_changesSpeed ? 12 : 1;
        m_mostHp = m_changesSpeed ? std::max(120.0, 1.2 * plan.columns * plan.rows) : 20'000;
    }

    double start() const { return clamped(std::min(60.0, m_base.density * m_base.columns * m_base.rows)); }
    double clamped(double effort) const {
        return m_changesSpeed ? std::clamp(effort, m_fewestHp / 64, m_mostHp * 256)
                              : std::clamp(effort, m_fewestHp, m_mostHp);
    }

    GeneratorRecipe recipeAt(double effort, std::uint64_t seed) const {
        const double hp = std::clamp(effort, m_fewestHp, m_mostHp);
        const auto rowsFor = [&](double hpPerCell) {
            return static_cast<int>(std::ceil(hp / (hpPerCell * m_base.columns)));
        };
        GeneratorRecipe recipe = m_base;
        recipe.seed = seed;
        recipe.rows =
            std::clamp(m_base.rows, std::min(rowsFor(1.2), std::max(10, m_base.rows)), std::max(1, rowsFor(0.45)));
        const double hpPerCell = hp / (recipe.columns * recipe.rows);
        // The grades of hit points have a mean of about (maxHp + 2) / 3.
        recipe.maxHp = std::clamp(static_cast<int>(3 * hpPerCell / m_base.density - 1.5), 1, limits::hp);
        recipe.density = std::clamp(std::floor(300 * hpPerCell / (recipe.maxHp + 2)) / 100, minRecipeDensity, 1.0);
        return recipe;
    }

    std::optional<double> speedAt(double effort) const {
        const double excess = effort / std::clamp(effort, m_fewestHp, m_mostHp);
        if (excess == 1)
            return std::nullopt;
        const RuleInfo& rule = ruleTable()[*findRule("ball.speed")];
        return std::clamp(std::floor(m_speed * std::sqrt(std::sqrt(excess))), rule.min, rule.max);
    }

private:
    GeneratorRecipe m_base;
    double m_speed;
    bool m_changesSpeed = false;
    double m_fewestHp = 0;
    double m_mostHp = 0;
};

/// How far the findings lie above the goal, where 1 is the edge of being on target.
double missOf(const SearchRequest& request, const Findings& findings) {
    if (request.measure == Measure::Difficulty)
        return (findings.difficulty.value - request.goal) / 5;
    // A time that rests on a few lucky games is no clear time.
    if (!findings.clearSeconds || findings.cleared * 10 < findings.games)
        return 100;
    return (findings.clearSeconds->p50 - request.goal) / (0.1 * request.goal);
}

} // namespace

std::string describe(const Findings& findings) {
    const std::optional<Percentiles>& seconds = findings.clearSeconds;
    return fmt::format("difficulty {:.0f}, {}", findings.difficulty.value,
                       seconds ? fmt::format("cleared in {:.0f} s", seconds->p50) : "never cleared");
}

std::string describe(const FoundLevel& found) {
    return describe(found.findings) + (found.onTarget ? "" : " (the nearest found; the goal is out of reach)");
}

std::optional<FoundLevel> searchLevel(const SearchRequest& request) {
    const EffortDial dial(request);
    double effort = dial.start();
    double stride = 2;
    double lastMiss = 0;
    std::optional<FoundLevel> best;
    double bestMiss = 0;
    const auto rate = [&](const StagePtr& stage, int games, std::uint64_t seed) {
        return analyze(
            stage,
            {.skill = request.skill, .games = games, .seed = seed, .threads = request.threads, .stop = request.stop});
    };

    for (int probe = 0; probe < mostProbes; ++probe) {
        // Short seeds are easier to read out and type again.
        const std::uint64_t seed = Random::derive(request.recipe.seed, probe) % 1'000'000'000;
        GeneratorRecipe recipe = dial.recipeAt(effort, seed);
        Placement placement = request.placement;
        if (const std::optional<double> speed = dial.speedAt(effort))
            placement.levelRules.set("ball.speed", *speed);
        Level level = generateLevel(recipe, placement.rules());
        if (recipe.steel > 0 && hasErrors(checkLayout(*placement.stage(level)))) { // The rules have a larger ball.
            recipe.steel = 0;
            level = generateLevel(recipe, placement.rules());
        }
        level.rules = placement.levelRules;
        const StagePtr stage = placement.stage(level);

        std::optional<Findings> findings = rate(stage, probeGames, seed);
        // The promising are judged again on other games, since a few games flatter whichever level they pick.
        if (findings && std::abs(missOf(request, *findings)) < 0.7)
            findings = rate(stage, confirmingGames, seed + 1);
        if (!findings)
            return std::nullopt;
        const double miss = missOf(request, *findings);
        if (!best || std::abs(miss) < bestMiss) {
            bestMiss = std::abs(miss);
            best = {std::move(level), *findings, bestMiss <= 1};
        }
        if (bestMiss < 0.35)
            break;

        if (miss * lastMiss < 0)
            stride = std::max(1.06, std::sqrt(stride));
        else if (std::abs(miss) > 2)
            stride = std::min(2.0, stride * std::sqrt(stride));
        effort = dial.clamped(miss > 0 ? effort / stride : effort * stride);
        lastMiss = miss;
    }
    return best;
}

std::optional<std::vector<FoundLevel>> searchLevels(const SearchRequest& request, double lastGoal, int count) {
    SearchJob job(request, lastGoal, count);
    return Scheduler::run(job, 1, request.stop) ? std::optional(job.takeLevels()) : std::nullopt;
}

std::optional<FoundLevel> SearchJob::Slice::operator()(const StopSignal& stop) {
    request.stop = stop;
    return searchLevel(request);
}

std::optional<SearchJob::Slice> SearchJob::nextSlice() {
    if (m_started > foundCount())
        return std::nullopt;
    const int index = m_started++;
    SearchRequest step = m_request;
    if (m_lastGoal) {
        step.goal += (*m_lastGoal - m_request.goal) * index / std::max(1, m_count - 1);
        step.placement.levelRules.set("ball.speed", m_request.placement.rules().ballSpeed);
        step.recipe.seed = Random::derive(m_request.recipe.seed, index);
        // Families and palettes take turns as they do along the endless curve.
        GeneratorRecipe turn = m_request.recipe;
        turn.level = index + 1;
        step.recipe.family = resolved(turn).family;
        step.recipe.palette = resolved(turn).palette;
    }
    return Slice{std::move(step)};
}

bool SearchJob::merge(const Slice& /*slice*/, std::optional<FoundLevel> found) {
    m_found.push_back(std::move(*found));
    return true;
}

std::vector<FoundLevel> SearchJob::takeLevels() {
    // Neighbouring goals can be closer together than the search is exact.
    const auto measured = [&](const FoundLevel& found) {
        return missOf(m_request, found.findings) * (m_lastGoal.value_or(m_request.goal) - m_request.goal);
    };
    std::stable_sort(m_found.begin(), m_found.end(),
                     [&](const FoundLevel& a, const FoundLevel& b) { return measured(a) < measured(b); });
    return std::move(m_found);
}

} // namespace brickyard
