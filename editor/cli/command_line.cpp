#include "editor/cli/options.hpp"

// CLI11 is slow to compile, so this is the only file that includes it.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/base/text.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/search/search.hpp"
#include "core/pack/limits.hpp"

#include <charconv>

namespace brickyard::cli {
namespace {

std::function<std::string(std::string)> dashAs(const char* stream) {
    return [stream](const std::string& typed) { return typed == "-" ? stream : typed; };
}

/// A command's place among the others, and the options that parsing fills in.
template <typename Options>
class Declaration {
public:
    Declaration(CLI::App& program, std::optional<Command>& chosen, const char* name, const char* summary)
        : m_command(program.add_subcommand(name, summary)), m_options(std::make_shared<Options>()) {
        m_command->group("Commands")->callback([&chosen, options = m_options] { chosen = *options; });
    }

    /// A positional argument, or with dashes an option.
    template <typename Value>
    CLI::Option* text(const char* name, const char* type, Value Options::*member, const std::string& help) {
        CLI::Option* option = add(name, type, help, [&value = (*m_options).*member](const std::string& typed) {
            if constexpr (std::is_same_v<Value, std::vector<std::string>>)
                value.push_back(typed);
            else
                value = typed;
        });
        if constexpr (std::is_same_v<Value, std::string>)
            option->default_str((*m_options).*member);
        return option;
    }

    /// CLI11's own numbers take 010 for 8, and let -1 wrap round.
    template <typename Value, typename Number>
    CLI::Option* number(const char* name, Value Options::*member, Number min, Number max, const std::string& help) {
        CLI::Option* option = add(name, "N", help, [=, &value = (*m_options).*member](const std::string& typed) {
            Number parsed = 0;
            const std::from_chars_result end = std::from_chars(typed.data(), typed.data() + typed.size(), parsed);
            if (end.ec != std::errc() || end.ptr != typed.data() + typed.size() || !(parsed >= min && parsed <= max)) {
                throw CLI::ValidationError(fmt::format("{} must be a {}number from {} to {}, not {}", name,
                                                       std::is_integral_v<Number> ? "whole " : "", min, max,
                                                       inQuotes(typed)));
            }
            value = parsed;
        });
        if constexpr (std::is_arithmetic_v<Value>)
            option->default_str(fmt::format("{}", (*m_options).*member));
        return option;
    }

    CLI::Option* flag(const char* name, bool Options::*member, const std::string& help) {
        return m_command->add_flag_callback(
            name, [&value = (*m_options).*member] { value = true; }, help);
    }

    void example(const std::string& line) { m_command->footer("Example:\n  brickyard " + line); }

    // What several commands take.

    void pack() {
        text("PACK", "", &Options::pack, "A pack, an LBreakout set or a file with a share code")
            ->required()
            ->transform(dashAs("/dev/stdin"));
    }
    CLI::Option* output(const char* help) {
        return text("-o,--output", "FILE", &Options::output, help)->transform(dashAs("/dev/stdout"));
    }
    void newPack() {
        output("The pack to write")->required();
        flag("--force", &Options::force, "Replace that file if it exists");
    }
    void level(const char* help) { number("--level", &Options::level, 1, 1'000'000, help); }
    void json() { flag("--json", &Options::json, "Print one JSON value"); }

    CLI::Option* seed(const char* help) {
        return number("--seed", &Options::seed, std::uint64_t{0}, limits::seed, help);
    }

    void bot() {
        text("--skill", "NAME", &Options::skill, "novice, casual, expert or perfect");
        seed("Decides the bot's slips and the drops");
        number("--seconds", &Options::seconds, 0.01, 1e6,
               "Game seconds until a game times out (default: 10 a hit point, from 10 minutes to 2 hours)");
    }

private:
    CLI::Option* add(const char* name, const char* type, const std::string& help,
                     const std::function<void(const std::string&)>& take) {
        const auto takeAll = [take](const CLI::results_t& values) {
            std::for_each(values.begin(), values.end(), take);
            return true;
        };
        return m_command->add_option(name, takeAll, help)->type_name(type);
    }

    CLI::App* m_command;
    std::shared_ptr<Options> m_options;
};

void declareInfo(Declaration<InfoOptions> info) {
    info.pack();
    info.json();
}

void declareCheck(Declaration<CheckOptions> check) {
    check.text("PACK", "", &CheckOptions::packs, "One or more packs")
        ->required()
        ->expected(1, -1)
        ->allow_extra_args()
        ->transform(dashAs("/dev/stdin"));
    check.json();
}

void declareFmt(Declaration<FmtOptions> format) {
    format.pack();
    format.output("Write here, and leave PACK as it is");
}

void declareGenerate(Declaration<GenerateOptions> generate) {
    generate.seed("The same seed gives the same levels")->required()->default_str("");
    generate.level("The first level's place on the endless curve (default: 4)");
    generate.number("--count", &GenerateOptions::count, 1, limits::levels, "How many levels");
    generate.text("--preset", "NAME", &GenerateOptions::preset,
                  "classic (default), arcade, mini, streak, neon or lbreakout");
    generate.newPack();

    const auto look = [](CLI::Option* option) { option->group("Look"); };
    look(generate.text("--family", "NAME", &GenerateOptions::family, listOfNames(familyNames)));
    look(generate.number("--generator-version", &GenerateOptions::generatorVersion, 1, newestGeneratorVersion,
                         "With 2, the family any includes the last four, which move (default: 1)"));
    look(generate.text("--palette", "NAME", &GenerateOptions::palette, listOfNames(paletteNames)));
    look(generate.text("--symmetry", "NAME", &GenerateOptions::symmetry, listOfNames(symmetryNames)));
    look(generate.number("--columns", &GenerateOptions::columns, 1, limits::gridSide, "Default: the preset's"));
    look(generate.number("--steel", &GenerateOptions::steel, 0.0, maxRecipeSteel,
                         "The share to aim for, up to 0.5; a level may hold less, or a few bricks more"));
    look(generate.number("--power-ups", &GenerateOptions::powerUps, 0.0, 1.0, "The share of bricks with a fixed drop"));

    const auto shape = [](CLI::Option* option) { return option->group("In place of the curve"); };
    CLI::Option* rows = shape(generate.number("--rows", &GenerateOptions::rows, 1, limits::gridSide, "Of each level"));
    shape(generate.number("--density", &GenerateOptions::density, minRecipeDensity, 1.0,
                          "The share of cells with a brick"));
    shape(generate.number("--hp", &GenerateOptions::hp, 1, limits::hp, "The hit points of the hardest bricks"));

    const auto search = [](CLI::Option* option) { return option->group("Search"); };
    CLI::Option* difficulty = search(
        generate.number("--difficulty", &GenerateOptions::difficulty, 0.0, 100.0, "Find levels with this rating"));
    CLI::Option* clearTime = search(generate.number("--clear-time", &GenerateOptions::clearTime, 1.0, maxClearSeconds,
                                                    "Find levels that take this many seconds"))
                                 ->excludes(difficulty);
    search(generate.number("--to", &GenerateOptions::lastGoal, 0.0, maxClearSeconds,
                           "The rating or time that the levels rise to"));
    search(generate.text("--skill", "NAME", &GenerateOptions::skill,
                         "The bot that judges: novice, casual, expert or perfect"));
    search(generate.number("--threads", &GenerateOptions::threads, 1, 1024, "Default: one for each core"));

    const auto model = [](CLI::Option* option) { return option->group("From a level"); };
    CLI::Option* like = model(generate.text("--like", "PACK", &GenerateOptions::like,
                                            "Make levels like one of this pack, under its rules"))
                            ->excludes("--level");
    model(generate.number("--like-level", &GenerateOptions::likeLevel, 1, limits::levels, "Which one, from 1"))
        ->needs(like);
    model(generate.text("--keep", "C,R,W,H", &GenerateOptions::keep,
                        "Lock a rectangle of it (column and row from 0) and roll the rest. May be repeated"))
        ->needs(like)
        ->excludes(difficulty, clearTime, rows, "--columns")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    generate.example("generate --seed 7 --count 10 --difficulty 20 --to 80 -o ten.json");
}

void declareSimulate(Declaration<SimulateOptions> simulate) {
    simulate.pack();
    simulate.level("The level to play, from 1");
    simulate.bot();
}

void declareAnalyze(Declaration<AnalyzeOptions> analyze) {
    analyze.pack();
    analyze.level("Only this level, from 1");
    analyze.bot();
    analyze.number("--games", &AnalyzeOptions::games, 1, 10'000'000,
                   "Games on each level. Default: 1000, or fewer where games are very long");
    analyze.number("--threads", &AnalyzeOptions::threads, 1, 1024, "Default: one for each core");
    analyze.json();
}

void declareExport(Declaration<ExportOptions> exporting) {
    exporting.pack();
    exporting.output("A .json pack, or an .html page that plays it")->required();
    exporting.flag("--skip-broken", &ExportOptions::skipBroken,
                   "Leave out levels with errors or without a proof, and list them");
    exporting.flag("--allow-unproved", &ExportOptions::allowUnproved, "Also export levels that no bot cleared");
    exporting.example("export pack.json -o game.html");
}

void declareImport(Declaration<ImportOptions> importing) {
    CLI::Option* file = importing
                            .text("FILE", "", &ImportOptions::file,
                                  "An LBreakout set, a share code, or a PNG, JPEG, GIF or BMP picture")
                            ->transform(dashAs("/dev/stdin"));
    importing.text("--code", "TEXT", &ImportOptions::code, "A share code, in place of FILE")->excludes(file);
    importing.number(
        "--columns", &ImportOptions::columns, 1, limits::gridSide,
        "Scale a picture to this many (default: pixel art's squares up to 48, or else 32 along the longer side)");
    importing.number("--colors", &ImportOptions::colors, 1, limits::gridSide * limits::gridSide,
                     "Give a picture at most this many (default: pixel art's own, or else 16)");
    importing.text("--background", "keep|COLOUR", &ImportOptions::background,
                   "Keep a picture's background as bricks, or name the #rrggbb that is empty (default: a colour all "
                   "round the border)");
    importing.newPack();
    importing.example("import logo.png --columns 24 --colors 6 -o logo.json");
}

void declareShare(Declaration<ShareOptions> share) {
    share.pack();
    share.level("Only this level, from 1");
}

void declareRender(Declaration<RenderOptions> render) {
    render.pack();
    render.level("Only this level, from 1");
    render.number("--width", &RenderOptions::width, 256, 4096, "In pixels (default: to suit the levels)");
    render.output("The PNG picture to write")->required();
}

void declareCommands(CLI::App& program, std::optional<Command>& chosen) {
    declareInfo({program, chosen, "info", "List a pack's levels"});
    declareCheck({program, chosen, "check", "Find levels that cannot be cleared, and other problems"});
    declareFmt({program, chosen, "fmt", "Rewrite a pack in canonical form"});
    declareGenerate({program, chosen, "generate", "Make a pack of levels from a seed"});
    declareSimulate({program, chosen, "simulate", "Print one bot game, event by event, as JSON Lines"});
    declareAnalyze({program, chosen, "analyze", "Have bots play each level many times, and rate it"});
    declareExport({program, chosen, "export", "Check a pack, and write it for sharing or as a web page"});
    declareImport({program, chosen, "import", "Make a pack of an LBreakout set, a picture or a share code"});
    declareShare({program, chosen, "share", "Print a pack or a level as one line of text"});
    declareRender({program, chosen, "render", "Draw a level, or a contact sheet of the pack"});
    Declaration<SchemaOptions>(program, chosen, "schema", "Print the JSON Schema of the pack format");
}

/// Offers the nearest command or option for the first word that is neither.
std::string describeStrayWord(const CLI::App& app, const std::string& word) {
    std::vector<std::string> known;
    if (word.starts_with('-')) {
        for (const CLI::Option* option : app.get_options()) {
            if (option->nonpositional())
                known.push_back(option->get_name());
        }
    } else {
        for (const CLI::App* command : app.get_subcommands({}))
            known.push_back(command->get_name());
    }
    if (known.empty())
        return fmt::format("{} is one argument too many", inQuotes(word));
    const std::vector<std::string_view> names(known.begin(), known.end());
    return unknownName(word.starts_with('-') ? "option" : "command", word, names);
}

ExitStatus refuseUsage(const CLI::App& program, const CLI::ParseError& error) {
    const std::vector<CLI::App*> commands = program.get_subcommands();
    const CLI::App& app = commands.empty() || !program.remaining().empty() ? program : *commands.front();
    const std::vector<std::string> stray = app.remaining();
    std::cerr << "brickyard: " << (stray.empty() ? printable(error.what()) : describeStrayWord(app, stray.front()))
              << "\nSee brickyard " << (&app == &program ? "" : app.get_name() + " ") << "--help.\n";
    return ExitStatus::Refused;
}

} // namespace

std::variant<Command, ExitStatus> parseCommandLine(int argc, const char* const* argv) {
    CLI::App program("Checks, generates, converts and play-tests packs of brick-breaker levels.", "brickyard");
    program.set_version_flag("--version", "brickyard " BRICKYARD_VERSION, "Print the version");
    program.require_subcommand(0, 1);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.get_formatter()->label("Positionals", "Arguments");
    program.get_formatter()->label("REQUIRED", "(required)");

    std::optional<Command> chosen;
    declareCommands(program, chosen);
    program.footer(
        "brickyard COMMAND --help describes a command.\n"
        "Exit status: 0 done, 1 the checks found errors or export lacks a proof, 2 bad usage or a refused file.");
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        return refuseUsage(program, error);
    }
    if (chosen)
        return *chosen;
    std::cerr << program.help();
    return ExitStatus::Refused;
}

} // namespace brickyard::cli
