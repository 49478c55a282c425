#include "editor/ui/generator/family_choice.hpp"

#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>
#include <vector>

namespace brickyard {

bool drawFamilyChoice(GeneratorRecipe& recipe) {
    std::vector<std::string> labels = {"any still one", "any, moving too"};
    for (std::size_t family = 1; family < familyNames.size(); ++family)
        labels.emplace_back(familyNames[family]).append(isMoving(static_cast<Family>(family)) ? " (moves)" : "");
    const std::vector<std::string_view> names(labels.begin(), labels.end());
    int index = recipe.family == Family::Any ? recipe.version - 1 : static_cast<int>(recipe.family) + 1;
    if (!ui::combo("family", index, names))
        return false;
    recipe.family = static_cast<Family>(std::max(index - 1, 0));
    recipe.version = index == 1 ? 2 : firstVersionWith(recipe.family);
    return true;
}

} // namespace brickyard
