#include "tests/support/grids.hpp"

#include "core/pack/pack_json.hpp"

#include <map>

namespace brickyard::test {

BrickGrid gridOf(const std::vector<std::string>& rows) {
    static const std::map<char, BrickKind> kinds = {
        {'#', BrickKind::Steel},        {'s', BrickKind::Stone},   {'c', BrickKind::Chaos}, {'*', BrickKind::Explosive},
        {'r', BrickKind::Regenerating}, {'g', BrickKind::Growing}, {'h', BrickKind::Hidden}};
    BrickGrid grid(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            const char symbol = rows[row].at(column);
            if (symbol >= '1' && symbol <= '9')
                grid.set({column, row}, Brick{.hp = symbol - '0'});
            else if (symbol != '.')
                grid.set({column, row}, Brick{.kind = kinds.at(symbol)});
        }
    }
    return grid;
}

Level levelOf(const std::string& json) {
    Result<Level> level = parseLevel(json, "test");
    if (!level)
        throw std::runtime_error(level.error().message);
    return std::move(*level);
}

Pack packOf(const std::vector<std::string>& rows, Preset preset) {
    Pack pack;
    pack.rules.preset = preset;
    pack.levels.push_back({.grid = gridOf(rows)});
    return pack;
}

} // namespace brickyard::test
