#include "editor/document/generator/generator_desk.hpp"

#include "core/base/text.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/likeness.hpp"
#include "core/generate/search/reroll.hpp"
#include "core/pack/limits.hpp"

#include <algorithm>

namespace brickyard {
namespace {

GeneratorRecipe nthGalleryRecipe(GeneratorRecipe first, bool similar, int index) {
    first.seed = (first.seed + index) & limits::seed;
    return similar ? variationOf(first, first.seed) : first;
}

/// So that a generated level is rated as the findings rate it.
RuleOverrides withLivesOfRun(RuleOverrides rules, const Document& document) {
    rules.set("lives", document.runLives());
    return rules;
}

/// A name that the designer chose outlasts the bricks.
bool hasOwnName(const Level& level) {
    return !level.name.empty() && !(level.generator && level.name == nameFor(*level.generator));
}

} // namespace

GeneratorDesk::GeneratorDesk(Editor& editor, std::uint64_t seed, Scheduler& scheduler)
    : m_editor(editor), m_scheduler(scheduler), m_dice(seed) {
    m_recipe.seed = 1;
    followDocument();
    addActions();
}

void GeneratorDesk::update() {
    followDocument();
    if (m_search && m_search->job.finished() != nullptr && !m_editor.gestureActive())
        takeSearchResults();
}

void GeneratorDesk::followDocument() {
    const Document& document = m_editor.document();
    const LevelId level = document.levelId();
    if (previewing() && (level != m_followedLevel || document.revision() != m_followedRevision))
        m_editor.enterMode(Mode::Editing);
    m_followedLevel = level;
    m_followedRevision = document.revision();
    // Another rule set has another board, and so another natural width.
    if (const int columns = m_editor.rules().gridColumns; columns != m_followedColumns)
        m_recipe.columns = m_followedColumns = columns;
}

void GeneratorDesk::setRecipe(const GeneratorRecipe& recipe) {
    setPreviewing(true);
    m_recipe = recipe;
    m_speed.reset();
}

void GeneratorDesk::setPreviewing(bool wanted) {
    followDocument();
    // Play means the level that is shown, and only a level of the pack can be played.
    const auto addToPlay = [this](Mode next) {
        if (next == Mode::Playing && addLevel())
            m_editor.notify("The preview is now a level of the pack. Undo takes it out again.");
    };
    if (wanted && !previewing())
        m_editor.enterMode(Mode::Previewing, addToPlay);
    else if (!wanted && previewing())
        m_editor.enterMode(Mode::Editing);
}

void GeneratorDesk::roll() {
    followDocument();
    GeneratorRecipe rolled = m_recipe;
    rolled.seed = m_dice.inRange(1, 999'999);
    setRecipe(rolled);
}

Placement GeneratorDesk::placement() const {
    return {m_editor.pack().rules, withLivesOfRun(m_editor.level().rules, m_editor.document()), m_editor.levelIndex()};
}

std::function<Level(const GeneratorRecipe&)> GeneratorDesk::levelMaker() const {
    return [theme = m_editor.level().theme, rules = m_editor.level().rules, place = placement(),
            locked = m_editor.levelSelection().cells(),
            original = locksSelection() ? m_editor.level() : Level()](const GeneratorRecipe& recipe) {
        // No recipe makes a level with locked cells again, so it has no record.
        Level level =
            locked.empty() ? generateLevel(recipe, place.rules()) : rollAround(original, locked, recipe, place);
        level.theme = theme;
        level.rules = rules;
        return level;
    };
}

const Level& GeneratorDesk::candidate() {
    Inputs inputs = {m_recipe, m_speed, m_editor.levelSelection(), m_editor.document().revision(),
                     m_editor.levelIndex()};
    if (inputs != m_candidateInputs) {
        m_candidateInputs = std::move(inputs);
        m_candidate = levelMaker()(m_recipe);
        if (m_speed)
            m_candidate.rules.set("ball.speed", *m_speed);
    }
    return m_candidate;
}

void GeneratorDesk::replaceLevel() {
    const Level adopted = candidate();
    const auto adopt = [&](Level& level) {
        if (!hasOwnName(level) && !locksSelection())
            level.name = adopted.name;
        level.grid = adopted.grid;
        level.pieces = adopted.pieces;
        level.generator = adopted.generator;
        level.rules = adopted.rules;
        level.proof.reset();
    };
    if (m_editor.report(m_editor.document().editLevel(m_editor.levelIndex(), "Generate Level", adopt)))
        setPreviewing(false);
}

bool GeneratorDesk::addLevel() {
    Level added = candidate();
    // With cells locked it is a variation of the current level, and they were laid out for that level's rules.
    if (!locksSelection()) {
        added = generateLevel(m_recipe, combineRules(m_editor.pack().rules));
        if (m_speed)
            added.rules.set("ball.speed", *m_speed);
    }
    const bool differs = added.rules != candidate().rules;
    if (!m_editor.report(m_editor.document().insertLevels(m_editor.levelIndex() + 1, "Add Generated Level", {added})))
        return false;
    setPreviewing(false);
    if (differs)
        m_editor.notify("The new level has the pack's rules, not those of the level that it was previewed on.");
    return true;
}

void GeneratorDesk::fillGallery(const GeneratorRecipe& first, bool similar) {
    m_gallery.reset();
    m_galleryFirst = first;
    m_gallerySimilar = similar;
    const auto make = [first, similar, maker = levelMaker()](int index) {
        return maker(nthGalleryRecipe(first, similar, index));
    };
    m_gallery = std::make_unique<Gallery>(gallerySize, make, placement(), m_scheduler);
}

void GeneratorDesk::openGallery() {
    followDocument();
    fillGallery(m_recipe, false);
}

void GeneratorDesk::openSimilar() {
    followDocument();
    GeneratorRecipe model = previewing() ? resolved(m_recipe) : recipeLike(m_editor.level());
    ++model.seed;
    fillGallery(model, true);
}

void GeneratorDesk::openSimilar(int index) {
    GeneratorRecipe model = resolved(galleryRecipe(index));
    ++model.seed;
    fillGallery(model, true);
}

void GeneratorDesk::turnGalleryPage(int by) {
    GeneratorRecipe first = m_galleryFirst;
    first.seed = by < 0 ? first.seed - std::min<std::uint64_t>(first.seed, gallerySize) : first.seed + gallerySize;
    fillGallery(first, m_gallerySimilar);
}

GeneratorRecipe GeneratorDesk::galleryRecipe(int index) const {
    return nthGalleryRecipe(m_galleryFirst, m_gallerySimilar, index);
}

void GeneratorDesk::choose(int index) {
    setRecipe(galleryRecipe(index));
    closeGallery();
}

void GeneratorDesk::findLevel() {
    followDocument();
    SearchRequest request = {.recipe = m_recipe, .placement = placement(), .measure = m_goals.measure};
    request.goal = m_goals.single[static_cast<int>(m_goals.measure)];
    request.recipe.seed = m_dice.next();
    m_search = {m_scheduler.start(SearchJob(request)), m_followedLevel, m_recipe};
}

void GeneratorDesk::buildPack() {
    followDocument();
    const int measure = static_cast<int>(m_goals.measure);
    SearchRequest request = {.recipe = m_recipe,
                             .placement = {.packRules = withLivesOfRun(m_editor.pack().rules, m_editor.document())},
                             .measure = m_goals.measure};
    request.goal = m_goals.first[measure];
    request.recipe.seed = m_dice.next();
    m_search = {m_scheduler.start(SearchJob(request, m_goals.last[measure], m_goals.levels)), m_followedLevel, m_recipe,
                m_goals.levels};
}

void GeneratorDesk::takeSearchResults() {
    const Search search = *std::exchange(m_search, std::nullopt);
    std::vector<FoundLevel> results = search.job.finished()->takeLevels();
    Document& document = m_editor.document();
    if (!document.findLevel(search.from)) { // Above all, levels must not turn up in another pack.
        m_editor.notify("The search was dropped, since the level that it started from is gone.");
        return;
    }
    if (search.packLevels == 0) {
        const FoundLevel& found = results.front();
        document.showLevel(*document.findLevel(search.from));
        document.select({});
        // The record spells out what the seed chose. Left open, the next roll or search may choose anew.
        GeneratorRecipe recipe = *found.level.generator;
        recipe.version = search.recipe.version;
        recipe.family = search.recipe.family;
        recipe.palette = search.recipe.palette;
        setRecipe(recipe);
        if (const auto speed = found.level.rules.get("ball.speed"); speed != m_editor.level().rules.get("ball.speed"))
            m_speed = speed;
        m_editor.notify(fmt::format("Found {}: {}.", found.level.name, describe(found)));
        return;
    }
    const auto missed =
        std::count_if(results.begin(), results.end(), [](const FoundLevel& found) { return !found.onTarget; });
    std::vector<Level> levels;
    levels.reserve(results.size());
    for (FoundLevel& found : results)
        levels.push_back(std::move(found.level));
    if (m_editor.report(document.insertLevels(document.levelCount(), "Generate Levels", std::move(levels)))) {
        m_editor.notify(fmt::format("Added {}.{}", counted(search.packLevels, "level"),
                                    missed > 0 ? fmt::format(" For {}, the goal was out of reach.", missed) : ""));
    }
}

} // namespace brickyard
