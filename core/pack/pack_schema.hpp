#pragma once

#include <string>

namespace brickyard {

/// The JSON Schema of a pack file, made from the tables that the reader uses. schemas/pack.schema.json is a copy.
std::string packSchema();

} // namespace brickyard
