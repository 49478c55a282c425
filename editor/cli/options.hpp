#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// What the user typed, as plain values. Levels count from 1 here. Names stay text until their command looks them up.
// Only standard headers belong here: the parser includes this file, and is slow to compile.

namespace brickyard::cli {

struct InfoOptions {
    std::string pack;
    bool json = false;
};

struct CheckOptions {
    std::vector<std::string> packs;
    bool json = false;
};

struct FmtOptions {
    std::string pack;
    std::optional<std::string> output;
};

struct GenerateOptions {
    std::uint64_t seed = 0;
    std::optional<int> level;
    int count = 1;
    std::optional<std::string> preset;
    std::string output;
    bool force = false;

    std::optional<std::string> family;
    std::optional<int> generatorVersion;
    std::optional<std::string> symmetry;
    std::optional<std::string> palette;
    std::optional<int> columns;
    std::optional<int> rows;
    std::optional<double> density;
    std::optional<int> hp;
    std::optional<double> steel;
    std::optional<double> powerUps;

    std::optional<std::string> like;
    int likeLevel = 1;
    std::vector<std::string> keep;

    std::optional<double> difficulty;
    std::optional<double> clearTime;
    std::optional<double> lastGoal;
    std::string skill = "casual";
    std::optional<int> threads;
};

struct SimulateOptions {
    std::string pack;
    int level = 1;
    std::string skill = "casual";
    std::uint64_t seed = 1;
    std::optional<double> seconds;
};

struct AnalyzeOptions {
    std::string pack;
    std::optional<int> level;
    std::string skill = "casual";
    std::optional<int> games;
    std::uint64_t seed = 1;
    std::optional<int> threads;
    std::optional<double> seconds;
    bool json = false;
};

struct ExportOptions {
    std::string pack;
    std::string output;
    bool skipBroken = false;
    bool allowUnproved = false;
};

struct ImportOptions {
    std::optional<std::string> file;
    std::optional<std::string> code;
    std::optional<int> columns;
    std::optional<int> colors;
    std::optional<std::string> background;
    std::string output;
    bool force = false;
};

struct ShareOptions {
    std::string pack;
    std::optional<int> level;
};

struct RenderOptions {
    std::string pack;
    std::optional<int> level;
    std::optional<int> width;
    std::string output;
};

struct SchemaOptions {};

using Command = std::variant<InfoOptions, CheckOptions, FmtOptions, GenerateOptions, SimulateOptions, AnalyzeOptions,
                             ExportOptions, ImportOptions, ShareOptions, RenderOptions, SchemaOptions>;

enum class ExitStatus : std::uint8_t { Done = 0, ChecksFailed = 1, Refused = 2 };

/// The command to run, or else the status to end with: help, the version or a usage error has then been printed.
std::variant<Command, ExitStatus> parseCommandLine(int argc, const char* const* argv);

} // namespace brickyard::cli
