#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Reading keeps no places. They are worked out here, once something is wrong.

namespace brickyard {

/// One step from the top of a document towards a value.
struct JsonStep {
    bool inList = false;
    std::size_t number = 0; ///< Of the element or member, from 1; 0 before the first.
    std::string key;
};

/// Thrown by a JsonReader, and caught by the function that made it.
struct JsonFault {
    enum class Kind : std::uint8_t { Syntax, Limit, Value };

    Kind kind = Kind::Value;
    std::size_t offset = 0;
    std::string cause;
    std::vector<JsonStep> path;
};

/// The text of an item: a bracket, a key or a plain value, counted from 0. The JSON is valid that far.
std::string_view spellingOfItem(std::string_view json, std::size_t item);

/// Why the parser gave up at `offset`, after that many good items, inside `open` or else at the top. The step's number
/// counts an object's keys and values apart.
JsonFault syntaxFault(std::string_view json, std::size_t items, const JsonStep* open, std::size_t offset);

/// "line 3, column 7". Any kind of line end counts, and columns count characters.
std::string lineAndColumn(std::string_view text, std::size_t offset);

} // namespace brickyard
