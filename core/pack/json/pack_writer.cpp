#include "core/pack/json/fields.hpp"
#include "core/pack/json/json_writer.hpp"
#include "core/pack/json/rule_tree.hpp"
#include "core/pack/json/symbols.hpp"
#include "core/pack/pack_json.hpp"

#include <algorithm>
#include <cmath>

namespace brickyard {
namespace {

bool isOverridden(const RuleOverrides& rules, const RuleNode& node) {
    switch (node.kind) {
    case RuleNode::Kind::Rule: return rules.values.count(node.rule) != 0;
    case RuleNode::Kind::Preset: return rules.preset.has_value();
    case RuleNode::Kind::Weights: return rules.dropWeights.has_value();
    case RuleNode::Kind::Group: break;
    }
    return std::any_of(node.children.begin(), node.children.end(),
                       [&](const RuleNode& child) { return isOverridden(rules, child); });
}

template <typename Object>
bool isAlwaysSaved(const Object&, const fields::Key& key) {
    return key.presence != fields::Presence::Optional;
}

/// Hit points are what people most often change by hand, so they are there to be changed.
bool isAlwaysSaved(const Brick& brick, const fields::Key& key) {
    return key.presence == fields::Presence::Required || (key.name == "hp" && isBreakable(brick.kind));
}

class PackWriter {
public:
    std::string writePack(const Pack& pack) {
        m_json.object(Layout::Lines, [&] {
            m_json.key(fields::formatKey.name).text(formatName);
            m_json.key(fields::versionKey.name).number(formatVersionOf(pack));
            writeFields(pack);
        });
        return m_json.finish();
    }

    std::string writeLoneLevel(const Level& level) {
        writeLevel(level);
        return m_json.finish();
    }

private:
    using Layout = JsonWriter::Layout;

    template <typename Object>
    void writeFields(const Object& object) {
        static const Object defaults;
        each(fields::Of<Object>(), [&](const fields::Key& key, auto member, const auto& form) {
            const bool wanted = isAlwaysSaved(object, key) || object.*member != defaults.*member;
            if (wanted && fields::onlyFor(object, key.name).empty()) {
                m_json.key(key.name);
                write(object.*member, form);
            }
        });
    }

    void writeLevel(const Level& level) {
        const SavedLegend legend(level);
        m_json.object(Layout::Lines, [&] {
            writeFields(level);
            m_json.key(fields::legendKey.name).object(Layout::Lines, [&] {
                for (const auto& [symbol, brick] : legend.entries()) {
                    m_json.key(symbol);
                    write(*brick, fields::Nested());
                }
            });
            writeRows(level.grid, legend.symbolsOf(-1));
            if (!level.pieces.empty())
                m_json.key(fields::piecesKey.name).list(Layout::Lines, [&] { writePieces(level.pieces, legend); });
        });
    }

    void writePieces(const std::vector<Piece>& pieces, const SavedLegend& legend) {
        for (int index = 0; index < std::ssize(pieces); ++index) {
            m_json.element().object(Layout::Lines, [&] {
                writeFields(pieces[index]);
                writeRows(pieces[index].grid, legend.symbolsOf(index));
            });
        }
    }

    void writeRows(const BrickGrid& grid, const std::vector<std::string>& symbols) {
        std::string text(symbols[noBrick].size() * grid.columns(), '.');
        m_json.key(fields::rowsKey.name).list(Layout::Lines, [&] {
            for (int row = 0; row < grid.rows(); ++row) {
                auto next = text.begin();
                for (const SortId sort : grid.cells().subspan(grid.indexOf({0, row}), grid.columns())) {
                    for (const char character : symbols[sort])
                        *next++ = character;
                }
                m_json.element().text(text);
            }
        });
    }

    template <typename Value, typename Form>
    void write(const std::vector<Value>& values, const fields::ListOf<Form>& form) {
        m_json.list(std::is_same_v<Form, fields::Nested> ? Layout::Lines : Layout::OneLine, [&] {
            for (const Value& value : values) {
                m_json.element();
                write(value, form.each);
            }
        });
    }

    void write(const Vec2& pair, const fields::Pair& form) {
        m_json.list(Layout::OneLine, [&] {
            for (const double number : {pair.x, pair.y}) {
                m_json.element();
                writeNumber(number, form.each);
            }
        });
    }

    void write(const bool& on, const fields::Toggle&) { m_json.toggle(on); }

    template <typename Value, typename Form>
    void write(const std::optional<Value>& value, const Form& form) {
        write(*value, form);
    }

    template <typename Value, typename Form>
    void write(const Value& value, const Form& form) {
        if constexpr (std::is_same_v<Form, fields::Number>)
            writeNumber(static_cast<double>(value), form);
        else if constexpr (std::is_same_v<Form, fields::Version>)
            m_json.number(value);
        else if constexpr (std::is_enum_v<Value>)
            m_json.text(nameOf(value, form.names));
        else
            m_json.object(Layout::OneLine, [&] { writeFields(value); });
    }

    /// A number that strays from its range, as a slider's or a sum's may, must not cost the user the whole file.
    void writeNumber(double number, const fields::Number& form) {
        m_json.number(std::fmin(std::fmax(form.whole ? std::round(number) : number, form.min), form.max));
    }

    void write(const std::string& text, const fields::Text&) { m_json.text(text); }

    void write(const std::string& json, const fields::AnyObject&) { m_json.verbatim(json); }

    void write(const Color& color, const fields::ColorText&) { m_json.text(formatColor(color)); }

    void write(const BrickDrop& drop, const fields::DropName&) {
        m_json.text(drop.mode == BrickDrop::Mode::Always ? infoOf(drop.powerUp).name : dropNames().back());
    }

    void write(const std::vector<Level>& levels, const fields::LevelList&) {
        m_json.list(Layout::Lines, [&] {
            for (const Level& level : levels) {
                m_json.element();
                writeLevel(level);
            }
        });
    }

    void write(const RuleOverrides& rules, const fields::RuleObject&) {
        writeRuleGroup(rules, ruleTree(), Layout::Lines);
    }

    void writeRuleGroup(const RuleOverrides& rules, const RuleNode& group, Layout layout) {
        m_json.object(layout, [&] {
            for (const RuleNode& node : group.children) {
                if (!isOverridden(rules, node))
                    continue;
                m_json.key(node.name);
                switch (node.kind) {
                case RuleNode::Kind::Group: writeRuleGroup(rules, node, Layout::OneLine); break;
                case RuleNode::Kind::Rule: writeRule(ruleTable()[node.rule], rules.values.at(node.rule)); break;
                case RuleNode::Kind::Preset: m_json.text(nameOf(*rules.preset, presetNames)); break;
                case RuleNode::Kind::Weights: writeWeights(*rules.dropWeights); break;
                }
            }
        });
    }

    void writeRule(const RuleInfo& rule, double value) {
        if (rule.type == RuleType::Toggle)
            m_json.toggle(value != 0);
        else if (rule.type == RuleType::Choice)
            m_json.text(rule.choices[static_cast<std::size_t>(value)]);
        else
            writeNumber(value, fields::numberOf(rule));
    }

    void writeWeights(const DropWeights& weights) {
        m_json.object(Layout::OneLine, [&] {
            for (const PowerUpInfo& powerUp : powerUps) {
                if (weights[powerUp.id] > 0) {
                    m_json.key(powerUp.name);
                    writeNumber(weights[powerUp.id], fields::dropWeight);
                }
            }
        });
    }

    JsonWriter m_json;
};

} // namespace

std::string formatPack(const Pack& pack) {
    return PackWriter().writePack(pack);
}

std::string formatLevel(const Level& level) {
    return PackWriter().writeLoneLevel(level);
}

std::string formatGrid(const BrickGrid& grid) {
    Level level = {.grid = BrickGrid(grid.columns(), grid.rows())};
    std::vector<SortId> copyOf(grid.legend().size() + 1, noBrick);
    std::transform(grid.cells().begin(), grid.cells().end(), level.grid.cells().begin(), [&](SortId sort) {
        if (sort != noBrick && copyOf[sort] == noBrick)
            copyOf[sort] = level.grid.addEntry(grid.legend()[sort - 1]);
        return copyOf[sort];
    });
    return formatLevel(level);
}

} // namespace brickyard
