#include "editor/ui/generator/family_choice.hpp"

#include "editor/ui/widgets/widgets.hpp"

#include <algorithm>

namespace brickyard {

bool drawFamilyChoice(GeneratorRecipe& recipe) {
    std::array<std::string_view, familyNames.size() + 1> names = {"any still one", "any, moving too"};
    std::copy(familyNames.begin() + 1, familyNames.end(), names.begin() + 2);
    int index = recipe.family == Family::Any ? recipe.version - 1 : static_cast<int>(recipe.family) + 1;
    if (!ui::combo("family", index, names))
        return false;
    recipe.family = static_cast<Family>(std::max(index - 1, 0));
    recipe.version = index == 1 ? 2 : firstVersionWith(recipe.family);
    return true;
}

} // namespace brickyard
