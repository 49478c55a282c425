#include "core/analysis/bots/bot.hpp"
#include "tests/bench/simulation/baselines.hpp"

#include <box2d/box2d.h>

#include <array>
#include <cmath>

namespace brickyard::bench {
namespace {

/// Box2D is tuned for things between 0.1 and 10 metres.
b2Vec2 metres(Vec2 units) {
    return {static_cast<float>(units.x / 32), static_cast<float>(units.y / 32)};
}

/// A brick's body keeps its hit points as its user data.
class BrickHits : public b2ContactListener {
public:
    std::vector<b2Body*> broken;

    void BeginContact(b2Contact* contact) override {
        for (b2Body* body : {contact->GetFixtureA()->GetBody(), contact->GetFixtureB()->GetBody()}) {
            std::uintptr_t& hp = body->GetUserData().pointer;
            if (hp > 0 && --hp == 0)
                broken.push_back(body);
        }
    }
};

void addBox(b2World& world, const Box& box, int hp) {
    b2BodyDef body;
    body.position = metres(box.center());
    body.userData.pointer = hp;
    b2PolygonShape shape;
    const b2Vec2 half = metres({box.width() / 2, box.height() / 2});
    shape.SetAsBox(half.x, half.y);
    world.CreateBody(&body)->CreateFixture(&shape, 0);
}

b2Body* addBall(b2World& world, const Layout& layout) {
    b2BodyDef body;
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.position = metres({layout.width / 2, layout.paddleLine()});
    b2CircleShape circle;
    circle.m_radius = metres({layout.ballRadius, 0}).x;
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.density = 1;
    fixture.friction = 0;
    fixture.restitution = 1;
    fixture.restitutionThreshold = 0;
    b2Body* ball = world.CreateBody(&body);
    ball->CreateFixture(&fixture);
    return ball;
}

} // namespace

double playWithBox2d(const Stage& stage, std::uint64_t seed) {
    const Layout& layout = stage.layout;
    b2World world({0, 0});
    BrickHits hits;
    world.SetContactListener(&hits);
    addBox(world, {-50, -50, 0, layout.height}, 0);
    addBox(world, {layout.width, -50, layout.width + 50, layout.height}, 0);
    addBox(world, {0, -50, layout.width, 0}, 0);
    for (int row = 0; row < layout.rows; ++row) {
        for (int column = 0; column < layout.columns; ++column) {
            if (const Brick* brick = stage.grid.at({column, row}))
                addBox(world, layout.cellBox({column, row}), brick->hp);
        }
    }

    Random random(seed);
    b2Body* ball = addBall(world, layout);
    const float paddleLine = ball->GetPosition().y;
    const int maxFrames = botTimeLimit(stage) / 2;
    int frame = 0;
    for (int left = stage.field.breakableCount(); frame < maxFrames && left > 0; ++frame) {
        if (ball->GetPosition().y >= paddleLine && ball->GetLinearVelocity().y >= 0)
            ball->SetLinearVelocity(
                metres(paddleRebound(stage.rules, random.between(-1, 1), 0) * stage.rules.ballSpeed));
        world.Step(1.0F / 60, 8, 3);
        for (b2Body* body : hits.broken)
            world.DestroyBody(body);
        left -= static_cast<int>(hits.broken.size());
        hits.broken.clear();
    }
    return frame / 60.0;
}

} // namespace brickyard::bench
