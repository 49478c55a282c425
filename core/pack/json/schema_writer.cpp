#include "core/pack/json/fields.hpp"
#include "core/pack/json/json_writer.hpp"
#include "core/pack/json/rule_tree.hpp"
#include "core/pack/pack_json.hpp"
#include "core/pack/pack_schema.hpp"

namespace brickyard {
namespace {

/// "^([Ff][Ll][Aa][Tt]|...)$": JSON Schema's patterns have no flag for letter case.
std::string anyCasePattern(Names names) {
    std::string pattern;
    for (const std::string_view name : names) {
        pattern += pattern.empty() ? "^(" : "|";
        for (const char letter : name) {
            if (letter >= 'a' && letter <= 'z')
                pattern += {'[', static_cast<char>(letter - 'a' + 'A'), letter, ']'};
            else
                pattern += letter;
        }
    }
    return pattern + ")$";
}

template <typename Value>
struct Unwrapped {
    using Type = Value;
};
template <typename Value>
struct Unwrapped<std::optional<Value>> {
    using Type = Value;
};

class SchemaWriter {
public:
    std::string write() {
        m_json.object(Layout::Lines, [&] {
            m_json.key("$schema").text("http://json-schema.org/draft-07/schema#");
            m_json.key("title").text("Brickyard pack");
            m_json.key("description").text("Levels for a brick-breaker game, and the rules that they play by.");
            writeObject<Pack>(std::array{fields::formatKey, fields::versionKey}, [&](std::string_view key) {
                if (key == fields::formatKey.name)
                    describe(fields::Keyword{key, {&formatName, 1}});
                else
                    describe(fields::Version{formatVersion});
            });
            m_json.key("definitions").object(Layout::Lines, [&] {
                m_json.key("level").object(Layout::Lines, [&] { writeLevel(); });
                m_json.key("brick").object(Layout::Lines, [&] { writeObject<Brick>({}, [](std::string_view) {}); });
                m_json.key("piece").object(Layout::Lines, [&] {
                    writeObject<Piece>(std::array{fields::pieceRowsKey}, [&](std::string_view) { describeRows(); });
                });
                m_json.key("motion").object(Layout::Lines, [&] { writeObject<Motion>({}, [](std::string_view) {}); });
                m_json.key("rules").object(Layout::Lines, [&] { writeRuleGroup(ruleTree()); });
            });
        });
        return m_json.finish();
    }

private:
    using Layout = JsonWriter::Layout;

    template <typename Describe>
    void property(std::string_view name, std::string_view help, Describe describeValue, Layout layout = Layout::Lines) {
        m_json.key(name).object(layout, [&] {
            m_json.key("description").text(help);
            describeValue();
        });
    }

    template <typename WriteProperties>
    void closedObject(WriteProperties writeProperties) {
        m_json.key("type").text("object");
        m_json.key("additionalProperties").toggle(false);
        m_json.key("properties").object(Layout::Lines, writeProperties);
    }

    void nameList(std::string_view key, Names names) {
        m_json.key(key).list(Layout::OneLine, [&] {
            for (const std::string_view name : names)
                m_json.element().text(name);
        });
    }

    void reference(std::string_view definition) {
        m_json.key("$ref").text(fmt::format("#/definitions/{}", definition));
    }

    template <typename Object, typename DescribeOther>
    void writeObject(std::span<const fields::Key> others, DescribeOther describeOther) {
        std::vector<std::string_view> required;
        const auto add = [&](const fields::Key& key, auto describeValue) {
            property(key.name, key.help, describeValue);
            if (key.presence == fields::Presence::Required && fields::onlyFor(Object(), key.name).empty())
                required.push_back(key.name);
        };
        closedObject([&] {
            for (const fields::Key& key : others)
                add(key, [&] { describeOther(key.name); });
            each(fields::Of<Object>(), [&](const fields::Key& key, auto member, const auto& form) {
                add(key, [&] { describeMember(Object().*member, form, key.presence); });
            });
        });
        if (!required.empty())
            nameList("required", required);
    }

    template <typename Value, typename Form>
    void describeMember(const Value& byDefault, const Form& form, fields::Presence presence) {
        if constexpr (std::is_same_v<Form, fields::Nested>)
            writeObject<typename Unwrapped<Value>::Type>({}, [](std::string_view) {});
        else
            describe(form);

        if (presence == fields::Presence::Required)
            return;
        if constexpr (std::is_same_v<Value, bool>) {
            m_json.key("default").toggle(byDefault);
        } else if constexpr (std::is_enum_v<Value>) {
            m_json.key("default").text(nameOf(byDefault, form.names));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            if (const auto number = static_cast<double>(byDefault); isWritable(number, form))
                m_json.key("default").number(number);
        }
    }

    /// A default below the range stands for leaving the key out.
    static bool isWritable(double number, const fields::Number& form) { return number >= form.min; }
    static bool isWritable(double /*number*/, const fields::Version&) { return true; }

    void writeLevel() {
        writeObject<Level>(
            std::array{fields::legendKey, fields::rowsKey, fields::piecesKey}, [&](std::string_view key) {
                if (key == fields::legendKey.name) {
                    m_json.key("type").text("object");
                    m_json.key("propertyNames").object(Layout::OneLine, [&] {
                        m_json.key("pattern").text("^\\.*[ -\\-/-~][ -~]*$");
                    });
                    m_json.key("additionalProperties").object(Layout::OneLine, [&] { reference("brick"); });
                } else if (key == fields::rowsKey.name) {
                    describeRows();
                } else {
                    listOf(0, limits::pieces, [&] { reference("piece"); });
                }
            });
    }

    void describeRows() {
        listOf(1, limits::gridSide, [&] { textLike("^[ -~]+$"); });
    }

    template <typename DescribeItem>
    void listOf(int least, int most, DescribeItem describeItem) {
        m_json.key("type").text("array");
        m_json.key("minItems").number(least);
        m_json.key("maxItems").number(most);
        m_json.key("items").object(Layout::OneLine, describeItem);
    }

    void textLike(std::string_view pattern) {
        describe(fields::Text());
        m_json.key("pattern").text(pattern);
    }

    void describe(const fields::Text&) { m_json.key("type").text("string"); }
    void describe(const fields::AnyObject&) { m_json.key("type").text("object"); }
    void describe(const fields::ColorText&) { textLike("^#([0-9a-fA-F]{3}){1,2}$"); }
    void describe(const fields::DropName&) { describe(fields::Keyword{"power-up", dropNames()}); }
    void describe(const fields::Version& form) { describe(fields::whole(1, form.newest)); }
    void describe(const fields::RuleObject&) { reference("rules"); }

    void describe(const fields::LevelList&) {
        listOf(1, limits::levels, [&] { reference("level"); });
    }

    void describe(const fields::Toggle&) { m_json.key("type").text("boolean"); }

    void describe(const fields::Pair& form) {
        listOf(2, 2, [&] { describe(form.each); });
    }

    void describe(const fields::ListOf<fields::Pair>& form) {
        listOf(form.least, form.most, [&] { describe(form.each); });
    }

    void describe(const fields::ListOf<fields::Nested>& form) {
        listOf(form.least, form.most, [&] { reference("motion"); });
    }

    void describe(const fields::Number& form) {
        m_json.key("type").text(form.whole ? "integer" : "number");
        m_json.key("minimum").number(form.min);
        m_json.key("maximum").number(form.max);
    }

    /// The list is for text editors to offer, and the pattern for any letter case.
    void describe(const fields::Keyword& form) {
        describe(fields::Text());
        m_json.key("anyOf").list(Layout::Lines, [&] {
            m_json.element().object(Layout::OneLine, [&] { nameList("enum", form.names); });
            m_json.element().object(Layout::OneLine, [&] { m_json.key("pattern").text(anyCasePattern(form.names)); });
        });
    }

    void writeRuleGroup(const RuleNode& group) {
        closedObject([&] {
            for (const RuleNode& node : group.children)
                writeRuleNode(node);
        });
    }

    void writeRuleNode(const RuleNode& node) {
        switch (node.kind) {
        case RuleNode::Kind::Group:
            property(node.name, fmt::format("The rules for: {}.", node.name), [&] { writeRuleGroup(node); });
            break;
        case RuleNode::Kind::Rule:
            property(node.name, ruleTable()[node.rule].help, [&] { describeRule(ruleTable()[node.rule]); });
            break;
        case RuleNode::Kind::Preset:
            property(node.name, "The rule set that the other values override.", [&] {
                describe(fields::Keyword{node.name, presetNames});
            });
            break;
        case RuleNode::Kind::Weights:
            property(node.name, "How often each power-up falls, against the others. Replaces the preset's weights.",
                     [&] { closedObject([&] { writeWeights(); }); });
            break;
        }
    }

    void describeRule(const RuleInfo& rule) {
        if (rule.type == RuleType::Toggle)
            describe(fields::Toggle());
        else if (rule.type == RuleType::Choice)
            describe(fields::Keyword{rule.key, rule.choices});
        else
            describe(fields::numberOf(rule));
    }

    void writeWeights() {
        const auto weight = [&] { describe(fields::dropWeight); };
        for (const PowerUpInfo& powerUp : powerUps)
            property(powerUp.name, powerUp.help, weight, Layout::OneLine);
    }

    JsonWriter m_json;
};

} // namespace

std::string packSchema() {
    return SchemaWriter().write();
}

} // namespace brickyard
