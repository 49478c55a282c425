#include "core/generate/generator.hpp"
#include "editor/document/generator/generator_desk.hpp"
#include "editor/document/icons.hpp"

namespace brickyard {

void GeneratorDesk::addActions() {
    ActionRegistry& actions = m_editor.actions();
    const auto whilePreviewing = [this](const Editor&) { return previewing(); };
    const auto whileNotSearching = [this](const Editor&) { return search() == nullptr; };
    const std::string menu = "Level/generate";

    actions.add({.id = "generator.roll",
                 .label = "Generate: Roll a Level",
                 .menu = menu,
                 .shortcut = "Ctrl+R",
                 .icon = icon::dice,
                 .help = "Previews the recipe with a new seed. Select cells first to lock them and roll the rest.",
                 .run = [this](Editor&) { roll(); }});
    actions.add({.id = "generator.gallery",
                 .label = "Generate: Gallery…",
                 .menu = menu,
                 .shortcut = "Ctrl+G",
                 .icon = icon::gallery,
                 .help = "Shows 48 seeds of the recipe, with their ratings.",
                 .run = [this](Editor&) { openGallery(); }});
    actions.add({.id = "generator.similar",
                 .label = "Generate: More Like This…",
                 .menu = menu,
                 .shortcut = "Ctrl+Shift+G",
                 .icon = icon::sparkle,
                 .help = "Shows 48 levels like the one on the canvas, be it generated or drawn.",
                 .run = [this](Editor&) { openSimilar(); }});
    actions.add({.id = "generator.recall",
                 .label = "Generate: Use This Level's Recipe",
                 .icon = icon::picker,
                 .help = "Takes the seed and parameters that the current level came from.",
                 .enabled = [](const Editor& editor) { return editor.level().generator.has_value(); },
                 .run = [this](Editor& editor) { setRecipe(resolved(*editor.level().generator)); }});

    actions.add({.id = "generator.replace",
                 .label = "Generate: Replace Level with Preview",
                 .shortcut = "Enter",
                 .enabled = whilePreviewing,
                 .run = [this](Editor&) { replaceLevel(); }});
    actions.add({.id = "generator.add",
                 .label = "Generate: Add Preview as New Level",
                 .shortcut = "Shift+Enter",
                 .enabled = whilePreviewing,
                 .run = [this](Editor&) { addLevel(); }});
    actions.add({.id = "generator.discard",
                 .label = "Generate: Discard Preview",
                 .shortcut = "Escape",
                 .icon = icon::close,
                 .enabled = whilePreviewing,
                 .run = [this](Editor&) { setPreviewing(false); }});

    actions.add({.id = "generator.find",
                 .label = "Generate: Find a Level",
                 .help = "Searches for a level of the asked difficulty or clear time, and previews it.",
                 .enabled = whileNotSearching,
                 .run = [this](Editor&) { findLevel(); }});
    actions.add({.id = "generator.pack",
                 .label = "Generate: Build a Rising Pack",
                 .help = "Searches for levels that rise from one goal to the other, and adds them at the pack's end.",
                 .enabled = whileNotSearching,
                 .run = [this](Editor&) { buildPack(); }});
    actions.add({.id = "generator.stop",
                 .label = "Generate: Stop Searching",
                 .enabled = [this](const Editor&) { return search() != nullptr; },
                 .run = [this](Editor&) { stopSearch(); }});
}

} // namespace brickyard
