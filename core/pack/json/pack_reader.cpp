#include "core/pack/json/fields.hpp"
#include "core/pack/json/grid_reader.hpp"
#include "core/pack/json/rule_tree.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_limits.hpp"
#include "core/pack/piece_limits.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

namespace brickyard {
namespace {

using fields::Key;

/// The dotted key of the rule below `group` that has this name, for one that is written at the wrong depth.
std::optional<std::string> homeOfRule(const RuleNode& group, std::string_view name) {
    for (const RuleNode& child : group.children) {
        if (child.name == name)
            return std::string(name);
        if (const std::optional<std::string> home = homeOfRule(child, name))
            return fmt::format("{}.{}", child.name, *home);
    }
    return std::nullopt;
}

/// "ball.speed" as `"ball": { "speed": ... }`.
std::string asNesting(std::string_view dotted) {
    const std::size_t dot = dotted.find('.');
    if (dot == std::string_view::npos)
        return fmt::format("\"{}\": ...", dotted);
    return fmt::format("\"{}\": {{ {} }}", dotted.substr(0, dot), asNesting(dotted.substr(dot + 1)));
}

class PackReader {
public:
    PackReader(std::string_view text, int depth) : m_json(text, depth) {}

    Pack readPack() {
        Pack pack;
        readFields(pack, std::array{fields::formatKey, fields::versionKey},
                   [&](std::string_view key) { readHeader(key); });
        m_json.finish();
        for (std::size_t index = 0; index < pack.levels.size(); ++index)
            within("levels", index, [&] { finishLevel(pack.levels[index], &pack.rules); });
        return pack;
    }

    Level readLoneLevel() {
        Level level = readLevel();
        m_json.finish();
        finishLevel(level, nullptr);
        return level;
    }

    /// Reads one of the two keys that may stand anywhere and outrank any other fault, and skips the rest.
    void readOnly(const Key& header) {
        m_json.rewind();
        const JsonReader::Place start = m_json.place();
        m_json.readObject([&](std::string_view key) {
            if (key == header.name)
                readHeader(key);
            else
                m_json.skipValue();
        });
        if (header.name == fields::formatKey.name && !hasRead(header))
            m_json.refuse(start, fmt::format("this is not a Brickyard pack: it lacks \"format\": \"{}\"", formatName));
    }

    bool hasRead(const Key& header) const { return header.name == fields::formatKey.name ? m_sawFormat : m_sawVersion; }

private:
    /// What a level's grids are made of.
    struct Sketch {
        struct OfPiece {
            JsonReader::Place place;
            GridReader::Rows rows;
        };
        GridReader reader;
        GridReader::Rows rows;
        std::vector<OfPiece> pieces;
    };

    /// For work on an element of a list that the reader has left: a fault's path gains that step.
    template <typename Work>
    void within(const char* list, std::size_t index, Work work) const {
        const std::size_t depth = m_json.depth();
        try {
            work();
        } catch (JsonFault& fault) {
            fault.path.insert(fault.path.begin() + static_cast<std::ptrdiff_t>(depth),
                              {{.number = 1, .key = list}, {.inList = true, .number = index + 1}});
            throw;
        }
    }

    void keepTo(const Result<>& rule, JsonReader::Place place, JsonFault::Kind kind = JsonFault::Kind::Value) const {
        if (!rule)
            m_json.refuse(place, rule.error().message, kind);
    }

    void readHeader(std::string_view key) {
        if (key == fields::versionKey.name) {
            int version = 0;
            read(version, fields::Version{formatVersion});
            m_sawVersion = true;
            return;
        }
        if (const std::string format = m_json.readText(); !equalsIgnoringCase(format, formatName))
            m_json.refuseValue(fmt::format("must be \"{}\", not {}", formatName, inQuotes(format)));
        m_sawFormat = true;
    }

    /// Reads an object with the keys that `fields::each` lists, and the required `others`.
    template <typename Object, typename ReadOther>
    void readFields(Object& object, std::span<const Key> others, ReadOther readOther) {
        const JsonReader::Place start = m_json.place();
        const auto eachKey = [&](auto visit) {
            int bit = 0;
            for (const Key& key : others)
                visit(key, 1U << bit++, [&] { readOther(key.name); });
            each(fields::Of<Object>(), [&](const Key& key, auto member, const auto& form) {
                visit(key, 1U << bit++, [&] { read(object.*member, form); });
            });
        };

        unsigned seen = 0;
        m_json.readObject([&](std::string_view name) {
            bool known = false;
            eachKey([&](const Key& key, unsigned bit, auto readValue) {
                if (key.name == name) {
                    readValue();
                    seen |= bit;
                    known = true;
                }
            });
            if (!known) {
                std::vector<std::string_view> names;
                eachKey([&](const Key& key, unsigned, auto) { names.push_back(key.name); });
                m_json.refuseKey(unknownName("key", name, names));
            }
        });
        eachKey([&](const Key& key, unsigned bit, auto) {
            const bool there = (seen & bit) != 0;
            if (!there && key.presence == fields::Presence::Required && fields::onlyFor(object, key.name).empty())
                m_json.refuse(start, fmt::format("the key \"{}\" is missing", key.name));
            if (const std::string_view home = there ? fields::onlyFor(object, key.name) : ""; !home.empty())
                m_json.refuse(start, fmt::format("the key \"{}\" is only for {}", key.name, home));
        });
    }

    /// `finishLevel` completes it.
    Level readLevel() {
        Level level;
        Sketch& sketch = m_sketches.emplace_back(Sketch{GridReader(m_json)});
        readFields(level, std::array{fields::legendKey, fields::rowsKey, fields::piecesKey}, [&](std::string_view key) {
            if (key == fields::rowsKey.name)
                sketch.rows = sketch.reader.readRows("a level");
            else if (key == fields::piecesKey.name)
                readPieces(level, sketch);
            else
                readLegend(sketch.reader);
        });
        if (std::optional<GeneratorRecipe>& recipe = level.generator)
            recipe->version = std::max(recipe->version, firstVersionWith(recipe->family));
        m_cells += sketch.reader.checkSize(sketch.rows);
        PieceBudget budget;
        for (std::size_t index = 0; index < level.pieces.size(); ++index) {
            within("pieces", index, [&] {
                const std::int64_t cells = sketch.reader.checkSize(sketch.pieces[index].rows);
                keepTo(budget.add(level.pieces[index], cells), sketch.pieces[index].place, JsonFault::Kind::Limit);
                m_cells += cells;
            });
        }
        return level;
    }

    void readLegend(GridReader& grids) {
        m_json.readObject([&](std::string_view symbol) {
            grids.addSymbol(symbol);
            Brick brick;
            read(brick, fields::Nested());
            grids.addBrick(brick);
        });
    }

    void readPieces(Level& level, Sketch& sketch) {
        PieceBudget budget;
        m_json.readList([&] {
            Sketch::OfPiece& drawn = sketch.pieces.emplace_back(Sketch::OfPiece{m_json.place()});
            Piece& piece = level.pieces.emplace_back();
            readFields(piece, std::array{fields::pieceRowsKey},
                       [&](std::string_view) { drawn.rows = sketch.reader.readRows("a piece"); });
            // The legend may be still to come, so each row counts as one cell for now.
            keepTo(budget.add(piece, std::ssize(drawn.rows)), drawn.place, JsonFault::Kind::Limit);
        });
    }

    /// For each level in turn, once all are read: a file past a limit is refused before time and memory go into this.
    /// Without its pack's rules, the height of a level's cells is not known.
    void finishLevel(Level& level, const RuleOverrides* packRules) {
        const Sketch& sketch = m_sketches.front();
        level.grid = sketch.reader.makeGrid(sketch.rows);
        if (!level.pieces.empty())
            finishPieces(level, sketch, packRules != nullptr ? levelCellHeight(*packRules, level) : 0);
        m_sketches.pop_front();
    }

    void finishPieces(Level& level, const Sketch& sketch, double cellHeight) const {
        const SymbolIndex symbols(level.grid.legend());
        for (std::size_t index = 0; index < level.pieces.size(); ++index) {
            within("pieces", index, [&] {
                Piece& piece = level.pieces[index];
                piece.grid = sketch.reader.makePieceGrid(sketch.pieces[index].rows, level.grid, symbols);
                keepTo(checkRing(piece, piece.cell ? piece.cell->y : cellHeight), sketch.pieces[index].place);
            });
        }
    }

    template <typename Value>
    Value accepted(const Result<Value>& value) const {
        if (!value)
            m_json.refuseValue(value.error().message);
        return *value;
    }

    double readNumber(const fields::Number& form) {
        const double number = m_json.readNumber();
        if (number < form.min || number > form.max || (form.whole && number != std::floor(number))) {
            m_json.refuseValue(fmt::format("must be a {}number from {} to {}, not {:.24}", form.whole ? "whole " : "",
                                           form.min, form.max, m_json.lastSpelling()));
        }
        return number;
    }

    int readKeyword(const fields::Keyword& form) {
        return accepted(findName(form.what, m_json.readText(), form.names));
    }

    template <typename Value, typename Form>
    void read(std::optional<Value>& value, const Form& form) {
        read(value.emplace(), form);
    }

    template <typename Value, typename Form>
    void read(Value& value, const Form& form) {
        if constexpr (std::is_same_v<Form, fields::Number>)
            value = static_cast<Value>(readNumber(form));
        else if constexpr (std::is_same_v<Form, fields::Keyword>)
            value = static_cast<Value>(readKeyword(form));
        else
            readFields(value, {}, [](std::string_view) {});
    }

    template <typename Value, typename Form>
    void read(std::vector<Value>& values, const fields::ListOf<Form>& form) {
        m_json.readList([&] {
            if (std::ssize(values) == form.most) {
                m_json.refuse(m_json.place(), fmt::format("too many {}: the limit is {}", form.what, form.most),
                              JsonFault::Kind::Limit);
            }
            read(values.emplace_back(), form.each);
        });
    }

    void read(Motion& motion, const fields::Nested&) {
        const JsonReader::Place start = m_json.place();
        readFields(motion, {}, [](std::string_view) {});
        keepTo(checkMotion(motion), start);
    }

    void read(Vec2& pair, const fields::Pair& form) {
        const JsonReader::Place start = m_json.place();
        const std::string wanted = fmt::format("two numbers, as {}", form.what);
        m_json.expectList(wanted);
        int count = 0;
        m_json.readList([&] { (count++ == 0 ? pair.x : pair.y) = readNumber(form.each); });
        if (count != 2)
            m_json.refuse(start, fmt::format("must be {}, not {}", wanted, count));
    }

    void read(bool& on, const fields::Toggle&) { on = m_json.readToggle(); }

    void read(std::string& text, const fields::Text&) { text = m_json.readText(); }

    void read(Color& color, const fields::ColorText&) { color = accepted(parseColor(m_json.readText())); }

    void read(BrickDrop& drop, const fields::DropName&) {
        const int index = readKeyword({"power-up", dropNames()});
        drop = index < powerUpCount ? BrickDrop::always(static_cast<PowerUp>(index)) : BrickDrop::never();
    }

    void read(int& version, const fields::Version& form) {
        const double number = m_json.readNumber();
        if (number < 1 || number != std::floor(number))
            m_json.refuseValue(fmt::format("must be a whole number from 1, not {:.24}", m_json.lastSpelling()));
        if (number > form.newest) {
            m_json.refuseValue(fmt::format("version {:.24} is newer than this Brickyard, which reads up to version {}. "
                                           "Update Brickyard to open it.",
                                           m_json.lastSpelling(), form.newest));
        }
        version = static_cast<int>(number);
    }

    void read(std::string& json, const fields::AnyObject&) {
        m_json.expectObject();
        json.clear();
        m_json.skipValue(&json);
    }

    void read(std::vector<Level>& levels, const fields::LevelList&) {
        const JsonReader::Place listStart = m_json.place();
        m_json.readList([&] {
            const JsonReader::Place start = m_json.place();
            keepTo(checkLevelCount(static_cast<std::int64_t>(levels.size()) + 1), start, JsonFault::Kind::Limit);
            levels.push_back(readLevel());
            keepTo(checkCellCount(m_cells), start, JsonFault::Kind::Limit);
        });
        if (levels.empty())
            m_json.refuse(listStart, checkLevelCount(0).error().message);
    }

    void read(RuleOverrides& rules, const fields::RuleObject&) { readRuleNode(rules, ruleTree()); }

    void readRuleNode(RuleOverrides& rules, const RuleNode& node) {
        switch (node.kind) {
        case RuleNode::Kind::Group:
            m_json.readObject([&](std::string_view name) { readRuleNode(rules, childNamed(node, name)); });
            break;
        case RuleNode::Kind::Rule: rules.values[node.rule] = readRule(ruleTable()[node.rule], node.name); break;
        case RuleNode::Kind::Preset: read(rules.preset, fields::Keyword{"preset", presetNames}); break;
        case RuleNode::Kind::Weights: readWeights(rules.dropWeights.emplace()); break;
        }
    }

    const RuleNode& childNamed(const RuleNode& group, std::string_view name) const {
        const auto found = std::find_if(group.children.begin(), group.children.end(),
                                        [&](const RuleNode& child) { return child.name == name; });
        if (found != group.children.end())
            return *found;

        if (const auto home = findRule(name) ? std::string(name) : homeOfRule(ruleTree(), name))
            m_json.refuseKey(fmt::format("unknown key {}. Did you mean {}?", inQuotes(name), asNesting(*home)));
        std::vector<std::string_view> names;
        names.reserve(group.children.size());
        for (const RuleNode& child : group.children)
            names.push_back(child.name);
        m_json.refuseKey(unknownName("key", name, names));
    }

    double readRule(const RuleInfo& rule, std::string_view name) {
        if (rule.type == RuleType::Toggle)
            return m_json.readToggle() ? 1 : 0;
        if (rule.type == RuleType::Choice)
            return readKeyword({name, rule.choices});
        return readNumber(fields::numberOf(rule));
    }

    void readWeights(DropWeights& weights) {
        m_json.readObject([&](std::string_view name) {
            const Names names = powerUpNames();
            const auto found = std::find(names.begin(), names.end(), name);
            if (found == names.end())
                m_json.refuseKey(unknownName("power-up", name, names));
            weights.values[found - names.begin()] = readNumber(fields::dropWeight);
        });
    }

    JsonReader m_json;
    std::deque<Sketch> m_sketches;
    std::int64_t m_cells = 0;
    bool m_sawFormat = false;
    bool m_sawVersion = false;
};

/// `level 2, legend "r", hp` or `rules.ball.speed`.
std::string placeInPack(const std::vector<JsonStep>& path) {
    constexpr std::array<std::string_view, 5> lists = {"levels", "rows", "pieces", "motion", "points"};
    std::string place;
    std::string_view separator;
    for (auto step = path.begin(); step != path.end() && step->number > 0; ++step) {
        const auto inner = step + 1;
        const bool entered = inner != path.end() && inner->number > 0;
        place += step->inList && !place.empty() ? ", " : separator;
        separator = ", ";
        if (step->inList) {
            place += fmt::format("number {}", step->number);
        } else if (entered && inner->inList && std::count(lists.begin(), lists.end(), step->key) > 0) {
            place += fmt::format("{} {}", step->key.substr(0, step->key.find_last_not_of('s') + 1), inner->number);
            ++step;
        } else if (entered && step->key == "legend") {
            place += "legend " + inQuotes(inner->key);
            ++step;
        } else if (step->key == "meta") {
            return place + "meta";
        } else {
            place += inQuotes(step->key).substr(1);
            place.pop_back();
            separator = ".";
        }
    }
    return place;
}

tl::unexpected<Error> refusal(const JsonFault& fault, std::string_view text, std::string_view fileName) {
    const std::string place = placeInPack(fault.path);
    return fail("{}: {}: {}{}{}", printable(fileName), lineAndColumn(text, fault.offset), place,
                place.empty() ? "" : ": ", fault.cause);
}

/// A fault in `format` or `version` explains one that `reader` met before it came to them.
JsonFault likeliestFault(const JsonFault& met, PackReader& reader) {
    for (const Key& header : {fields::formatKey, fields::versionKey}) {
        try {
            if (met.kind == JsonFault::Kind::Value && !reader.hasRead(header))
                reader.readOnly(header);
        } catch (const JsonFault& fault) {
            return fault.kind == JsonFault::Kind::Value && fault.path.size() <= 1 ? fault : met;
        }
    }
    return met;
}

} // namespace

Result<Pack> parsePack(std::string_view text, std::string_view fileName) {
    if (const Result<> size = checkFileSize(text.size()); !size)
        return fail("{}: {}", printable(fileName), size.error().message);
    std::optional<PackReader> reader;
    try {
        return reader.emplace(text, 0).readPack();
    } catch (const JsonFault& fault) {
        return refusal(reader ? likeliestFault(fault, *reader) : fault, text, fileName);
    }
}

Result<Level> parseLevel(std::string_view text, std::string_view sourceName) {
    constexpr int depthOfLevels = 2;
    if (const Result<> size = checkFileSize(text.size()); !size)
        return fail("{}: {}", printable(sourceName), size.error().message);
    try {
        return PackReader(text, depthOfLevels).readLoneLevel();
    } catch (const JsonFault& fault) {
        return refusal(fault, text, sourceName);
    }
}

} // namespace brickyard
