#pragma once

#include "core/base/result.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace brickyard {

/// Dismissing a question does nothing, so that is always the safe answer.
struct Question {
    struct Choice {
        std::string label;
        std::function<void()> chosen; ///< May be absent.
    };

    std::string title;
    std::string text;
    std::vector<Choice> choices; ///< Enter takes the first.
};

struct FileRequest {
    struct Type {
        std::string extension; ///< With its dot.
        std::string label;
        std::string name; ///< Optional: takes the place of another type's `name` when this type is chosen.
    };

    std::string title;
    std::string verb;
    bool writes = false;         ///< Then the designer is asked before an existing file is chosen.
    std::filesystem::path start; ///< A folder and, for writing, a name.
    std::vector<Type> types;     ///< A name that is written gets one of these extensions. Empty lists every file.
    std::function<Result<>(const std::filesystem::path&)> allows; ///< Optional: says why a file cannot be chosen.
    std::function<void(const std::filesystem::path&)> chosen;
};

/// How work on files reaches the designer. Both calls return at once, and the answer comes later or never.
class Prompts {
public:
    virtual ~Prompts() = default;
    virtual void ask(Question question) = 0;
    virtual void chooseFile(FileRequest request) = 0;

    void tell(std::string title, std::string text) { ask({std::move(title), std::move(text), {{"OK"}}}); }
};

} // namespace brickyard
