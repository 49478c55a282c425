#pragma once

#include "tests/support/command.hpp"
#include "tests/support/messages.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace brickyard::test {

using nlohmann::json;

/// A folder with pack.json in it, in which to run the real program.
class CommandFolder {
public:
    CommandFolder() { writeContent(folder / "pack.json", harbour); }

    std::string outputOf(const std::string& line) const {
        const CommandResult result = runShell(line, folder.path());
        REQUIRE_MESSAGE(result.status == 0, (line + "\n" + result.errors));
        return result.output;
    }

    void checkRefused(const std::string& line, std::string_view message) const {
        const CommandResult result = runShell(line, folder.path());
        CAPTURE(line);
        CHECK(result.status == 2);
        CHECK(result.output.empty());
        checkMentions(result.errors, message);
    }

    std::vector<json> traceOf(const std::string& arguments) const {
        std::vector<json> events;
        std::istringstream lines(outputOf("brickyard simulate " + arguments));
        for (std::string line; std::getline(lines, line);)
            events.push_back(json::parse(line));
        return events;
    }

    TempDir folder;
    std::string harbour = contentOf(sourcePath("tests/data/harbour.json"));
};

} // namespace brickyard::test
