#include "core/generate/endless.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_schema.hpp"
#include "tests/core/pack/refused.hpp"
#include "tests/support/command.hpp"
#include "tests/support/grids.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/random_pack.hpp"

namespace brickyard::test {

TEST_CASE("the schema file is what the tables say") {
    CHECK_MESSAGE((contentOf(sourcePath("schemas/pack.schema.json")) == packSchema()),
                  "Run: brickyard schema > schemas/pack.schema.json");
    for (const RuleInfo& rule : ruleTable())
        checkMentions(packSchema(), rule.help);
}

TEST_CASE("a JSON Schema validator agrees with the reader") {
    const TempDir folder;
    std::string files;
    std::string expected;
    int count = 0;
    const auto expect = [&](std::string_view verdict, const std::string& text) {
        const std::string name = fmt::format("{}.json", ++count);
        writeContent(folder / name, text);
        files += " " + name;
        expected += fmt::format("{} {}\n", verdict, name);
    };

    expect("valid", harbourText());
    expect("valid", replaced(replaced(replaced(harbourText(), "steel", "STEEL"), "#ff4400", "#F40"), "9 }", "9.0 }"));
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("levels")))
        expect("valid", contentOf(file));
    for (std::uint64_t seed = 0; seed < 40; ++seed)
        expect("valid", formatPack(randomPack(seed)));
    Pack generated = packOf({"1"});
    generated.endless = {.seed = 11};
    while (generated.levels.size() < 20)
        generated.levels.push_back(levelAt(generated, static_cast<int>(generated.levels.size())));
    expect("valid", formatPack(generated));
    for (const RefusedPack& refused : refusedPacks()) {
        if (refused.schemaRefuses)
            expect("invalid", refused.text);
    }

    // The python3 on the PATH may not be the one that sees the system's packages.
    const CommandResult result =
        runShell(fmt::format("/usr/bin/python3 {} {}{}", shellWord(sourcePath("tests/core/pack/validate.py").string()),
                             shellWord(sourcePath("schemas/pack.schema.json").string()), files),
                 folder.path());
    CHECK(result.errors.empty());
    CHECK(result.output == expected);
}

} // namespace brickyard::test
