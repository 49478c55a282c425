#include "core/base/text.hpp"
#include "core/generate/curve.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/likeness.hpp"
#include "core/generate/search/reroll.hpp"
#include "core/generate/search/search.hpp"
#include "core/import/file_kinds.hpp"
#include "core/pack/limits.hpp"
#include "core/pack/pack_limits.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/output_file.hpp"

#include <cstdio>

namespace brickyard::cli {
namespace {

/// What the options come to, before any level is made.
struct GenerationPlan {
    Pack pack; ///< With no levels yet.
    GeneratorRecipe recipe;
    Placement placement;
    std::optional<Level> model; ///< The level of `--like`.
    std::vector<Cell> locked;
};

template <typename Enum>
Result<> readChoice(Enum& value, std::string_view what, const std::optional<std::string>& text, Names names) {
    return text ? parseName<Enum>(what, *text, names).map([&](Enum parsed) { value = parsed; }) : Result<>();
}

Result<> lockRectangle(GenerationPlan& plan, const std::string& text) {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    char more = 0;
    if (std::sscanf(text.c_str(), "%4d,%4d,%4d,%4d%c", &left, &top, &width, &height, &more) != 4)
        return fail("--keep takes a column, a row, a width and a height, such as 0,2,9,1, not {}", inQuotes(text));
    const BrickGrid& grid = plan.model->grid;
    if (width < 1 || height < 1 || !grid.contains({left, top}) || !grid.contains({left + width - 1, top + height - 1}))
        return fail("--keep {} is not within the level's {} and {}, which count from 0", inQuotes(text),
                    counted(grid.columns(), "column"), counted(grid.rows(), "row"));
    for (int cell = 0; cell < width * height; ++cell)
        plan.locked.push_back({left + cell % width, top + cell / width});
    return {};
}

Result<> takeModel(GenerationPlan& plan, const GenerateOptions& options) {
    if (Result<> distinct = checkNotSource(*options.like, options.output); !distinct)
        return distinct;
    const Result<OpenedPack> source = openPack(*options.like);
    if (!source)
        return tl::unexpected(source.error());
    const Result<int> index = levelIndex(source->pack, options.likeLevel);
    if (!index)
        return tl::unexpected(index.error());
    plan.model = source->pack.levels[*index];
    plan.pack.theme = source->pack.theme;
    plan.pack.rules = source->pack.rules;
    plan.placement = {.levelRules = plan.model->rules, .index = *index};
    plan.recipe = recipeLike(*plan.model);

    for (const std::string& rectangle : options.keep) {
        if (Result<> locked = lockRectangle(plan, rectangle); !locked)
            return locked;
    }
    return {};
}

Result<GenerationPlan> planGeneration(const GenerateOptions& options) {
    GenerationPlan plan;
    plan.pack.title = fmt::format("Seed {}", options.seed);
    if (options.like) {
        if (const Result<> taken = takeModel(plan, options); !taken)
            return tl::unexpected(taken.error());
    }
    GeneratorRecipe& recipe = plan.recipe;
    Preset preset = plan.pack.rules.preset.value_or(Preset::Classic);
    for (const Result<>& read : {readChoice(preset, "preset", options.preset, presetNames),
                                 readChoice(recipe.family, "family", options.family, familyNames),
                                 readChoice(recipe.symmetry, "symmetry", options.symmetry, symmetryNames),
                                 readChoice(recipe.palette, "palette", options.palette, paletteNames)}) {
        if (!read)
            return tl::unexpected(read.error());
    }
    recipe.version = options.generatorVersion.value_or(recipe.version);
    if (const int needed = firstVersionWith(recipe.family); options.generatorVersion.value_or(needed) < needed)
        return fail("the family {} needs --generator-version {}",
                    inQuotes(familyNames[static_cast<int>(recipe.family)]), needed);
    plan.pack.rules.preset = preset;
    plan.placement.packRules = plan.pack.rules;

    // Without a shape of their own, levels come from the curve.
    const bool shaped = options.rows || options.density || options.hp || options.difficulty || options.clearTime;
    if (!options.like) {
        recipe.columns = plan.placement.rules().gridColumns;
        if (options.level || !shaped) {
            recipe.level = options.level.value_or(curveStart);
            plan.placement.index = *recipe.level - 1;
        }
    }
    if (shaped && recipe.level) {
        const GeneratorRecipe onCurve = resolved(recipe);
        recipe.rows = onCurve.rows;
        recipe.density = onCurve.density;
        recipe.maxHp = onCurve.maxHp;
        recipe.level.reset();
    }
    recipe.seed = options.seed;
    recipe.columns = options.columns.value_or(recipe.columns);
    recipe.rows = options.rows.value_or(recipe.rows);
    recipe.density = options.density.value_or(recipe.density);
    recipe.maxHp = options.hp.value_or(recipe.maxHp);
    recipe.steel = options.steel.value_or(recipe.steel);
    recipe.powerUps = options.powerUps.value_or(recipe.powerUps);
    return plan;
}

Level generatedLevel(const GenerationPlan& plan, int number) {
    GeneratorRecipe recipe = plan.recipe;
    Placement placement = plan.placement;
    if (recipe.level && !plan.model) {
        *recipe.level += number;
        placement.index += number;
    } else {
        recipe.seed = (recipe.seed + number) & limits::seed;
    }

    Level level;
    if (!plan.locked.empty()) {
        level = rollAround(*plan.model, plan.locked, recipe, placement);
        level.name = plan.model->name;
    } else {
        level = generateLevel(plan.model ? variationOf(recipe, recipe.seed) : recipe, placement.rules());
    }
    level.theme = plan.model ? plan.model->theme : std::nullopt;
    level.rules = placement.levelRules;
    level.rules.set("ball.speed", placement.rules().ballSpeed);
    return level;
}

Result<std::vector<Level>> searchedLevels(const GenerationPlan& plan, const GenerateOptions& options) {
    const Result<Skill> skill = parseName<Skill>("skill", options.skill, skillNames);
    if (!skill)
        return tl::unexpected(skill.error());
    const double goal = options.difficulty ? *options.difficulty : *options.clearTime;
    if (options.difficulty && options.lastGoal > 100)
        return fail("--to must be a rating from 0 to 100, not {}", *options.lastGoal);
    if (options.clearTime && options.lastGoal.value_or(goal) < 1)
        return fail("--to must be at least 1 second, not {}", *options.lastGoal);
    const SearchRequest request = {.recipe = plan.recipe,
                                   .placement = plan.placement,
                                   .measure = options.difficulty ? Measure::Difficulty : Measure::ClearTime,
                                   .goal = goal,
                                   .skill = *skill,
                                   .threads = options.threads.value_or(0)};
    std::optional<std::vector<FoundLevel>> results =
        searchLevels(request, options.lastGoal.value_or(goal), options.count);
    std::vector<Level> levels;
    for (FoundLevel& found : *results) {
        tell(fmt::format("{:>3}  {:<20}{}", levels.size() + 1, found.level.name, describe(found)));
        levels.push_back(std::move(found.level));
    }
    return levels;
}

} // namespace

Result<ExitStatus> run(const GenerateOptions& options) {
    Result<GenerationPlan> plan = checkPackName(options.output).and_then([&] { return planGeneration(options); });
    if (!plan)
        return tl::unexpected(plan.error());
    const int rows = resolved(plan->recipe).rows;
    if (const Result<> fits = checkCellCount(std::int64_t{options.count} * plan->recipe.columns * rows); !fits)
        return tl::unexpected(fits.error());

    if (!options.difficulty && !options.clearTime) {
        if (options.lastGoal)
            return fail("--to needs --difficulty or --clear-time, where the levels start");
        for (int number = 0; number < options.count; ++number)
            plan->pack.levels.push_back(generatedLevel(*plan, number));
    } else {
        Result<std::vector<Level>> levels = searchedLevels(*plan, options);
        if (!levels)
            return tl::unexpected(levels.error());
        plan->pack.levels = std::move(*levels);
    }
    return finished(saveNewPack(options.output, plan->pack, options.force));
}

} // namespace brickyard::cli
