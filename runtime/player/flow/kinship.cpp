#include "runtime/player/flow/kinship.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace brickyard {
namespace {

// Shares of a sketch.
constexpr double touchedUpLikeness = 0.7;
constexpr double reworkedLikeness = 0.4;

/// A name alone says little: a sequel made from a copy may keep "Level 2".
constexpr double bareNameWeight = 0.25;
/// How many levels to either side are searched for one that has changed in both content and name.
constexpr int searchReach = 32;

bool contradict(std::uint32_t a, std::uint32_t b) {
    return a != 0 && b != 0 && a != b;
}

double likenessOfPrints(const LevelPrint& a, const LevelPrint& b) {
    // Other options for the generator give much the same bricks under the same name.
    if (contradict(a.recipe, b.recipe))
        return a.content == b.content ? 1 : 0;
    if (a.bricks == b.bricks && a.name == b.name)
        return 1;
    const int agreeing =
        std::inner_product(a.sketch.begin(), a.sketch.end(), b.sketch.begin(), 0, std::plus(), std::equal_to());
    return agreeing / static_cast<double>(a.sketch.size());
}

class LevelTracer {
public:
    LevelTracer(std::span<const LevelPrint> levels, std::span<const LevelPrint> earlier)
        : m_levels(levels), m_earlier(earlier), m_origins(levels.size()), m_taken(earlier.size()) {}

    /// Pairs, in their order, those that are left and have the same key. A key of 0 pairs nothing.
    void pairBy(std::uint64_t (*keyOf)(const LevelPrint&)) {
        std::multimap<std::uint64_t, int> waiting;
        for (const int origin : earlierLeft())
            waiting.emplace(keyOf(m_earlier[origin]), origin);
        for (const int place : levelsLeft()) {
            const std::uint64_t key = keyOf(m_levels[place]);
            const auto found = waiting.lower_bound(key);
            if (key != 0 && found != waiting.end() && found->first == key) {
                pair(place, found->second);
                waiting.erase(found);
            }
        }
    }

    void pairByLikeness() {
        const std::vector<int> places = levelsLeft();
        const std::vector<int> origins = earlierLeft();
        std::multimap<double, std::pair<int, int>, std::greater<>> candidates;
        for (int rank = 0; rank < std::ssize(places); ++rank)
            for (int other = std::max(0, rank - searchReach);
                 other < std::ssize(origins) && other <= rank + searchReach; ++other) {
                const double likeness = likenessOfPrints(m_levels[places[rank]], m_earlier[origins[other]]);
                if (likeness >= touchedUpLikeness)
                    candidates.insert({likeness, {places[rank], origins[other]}});
            }
        for (const auto& [likeness, candidate] : candidates)
            if (!m_origins[candidate.first] && !m_taken[candidate.second])
                pair(candidate.first, candidate.second);
    }

    const std::vector<std::optional<int>>& origins() const { return m_origins; }

private:
    template <typename Marks>
    static std::vector<int> unmarked(const Marks& marks) {
        std::vector<int> left;
        for (int index = 0; index < std::ssize(marks); ++index)
            if (!marks[index])
                left.push_back(index);
        return left;
    }
    std::vector<int> levelsLeft() const { return unmarked(m_origins); }
    std::vector<int> earlierLeft() const { return unmarked(m_taken); }

    void pair(int place, int origin) {
        m_origins[place] = origin;
        m_taken[origin] = true;
    }

    std::span<const LevelPrint> m_levels;
    std::span<const LevelPrint> m_earlier;
    std::vector<std::optional<int>> m_origins;
    std::vector<bool> m_taken;
};

/// How many of its levels `game` has from `earlier`. Names count only if the two go by the same title, and in full
/// only if they have the same id too.
double levelsInCommon(const GameIdentity& game, const GameIdentity& earlier, bool sameId, bool sameTitle) {
    const std::vector<std::optional<int>> origins = traceLevels(game.levels, earlier.levels);
    double common = 0;
    for (std::size_t place = 0; place < origins.size(); ++place) {
        const std::optional<int> origin = origins[place];
        // Other options for the generator may well leave some levels as they were.
        if (!origin || (!sameId && contradict(game.levels[place].recipe, earlier.levels[*origin].recipe)))
            continue;
        const double likeness = likenessOfPrints(game.levels[place], earlier.levels[*origin]);
        if (likeness >= (sameTitle ? reworkedLikeness : touchedUpLikeness))
            common += 1;
        else if (sameTitle)
            common += sameId ? 1 : bareNameWeight;
    }
    return common;
}

} // namespace

std::vector<std::optional<int>> traceLevels(std::span<const LevelPrint> levels, std::span<const LevelPrint> earlier) {
    LevelTracer tracer(levels, earlier);
    tracer.pairBy([](const LevelPrint& level) { return level.content + level.name; });
    tracer.pairBy([](const LevelPrint& level) { return level.content; });
    tracer.pairBy([](const LevelPrint& level) { return std::uint64_t{level.bricks} << 32 | level.name; });
    // Before names alone, which a designer who numbers levels moves from one to the next.
    tracer.pairByLikeness();
    tracer.pairBy([](const LevelPrint& level) { return std::uint64_t{level.name}; });
    return tracer.origins();
}

double kinshipOf(const GameIdentity& game, const GameIdentity& earlier) {
    const bool sameId = game.id != 0 && game.id == earlier.id;
    const bool sameTitle = game.title == earlier.title && (sameId || game.title != 0);
    const bool otherSetUp = game.preset != earlier.preset || contradict(game.endless, earlier.endless);
    if (contradict(game.id, earlier.id) || (otherSetUp && !(sameId && sameTitle)))
        return 0;
    if (!sameId && (contradict(game.author, earlier.author) || (!sameTitle && game.id != earlier.id)))
        return 0;

    const double common = levelsInCommon(game, earlier, sameId, sameTitle);
    const auto now = static_cast<double>(game.levels.size());
    const auto before = static_cast<double>(earlier.levels.size());
    // Under another title it takes more: one level in common is a tutorial that a sequel kept.
    const bool kin = sameTitle ? common > 0 && (sameId || common >= std::min(now, before) / 2)
                               : common > before / 2 && (common > 1 || now == 1);
    return kin ? common / std::max(now, before) + (sameTitle ? 1 : 0) : 0;
}

} // namespace brickyard
