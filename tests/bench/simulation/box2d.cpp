#include "core/analysis/bots/bot.hpp"
#include "core/base/trig.hpp"
#include "tests/bench/simulation/baselines.hpp"

#include <box2d/box2d.h>

#include <array>
#include <cmath>
#include <utility>

namespace brickyard::bench {
namespace {

/// Box2D is tuned for things between 0.1 and 10 metres.
b2Vec2 metres(Vec2 units) {
    return {static_cast<float>(units.x / 32), static_cast<float>(units.y / 32)};
}

/// A brick's fixture keeps its hit points as its user data.
class BrickHits : public b2ContactListener {
public:
    std::vector<b2Fixture*> broken;
    bool any = false;

    void BeginContact(b2Contact* contact) override {
        any = true;
        for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            std::uintptr_t& hp = fixture->GetUserData().pointer;
            if (hp > 0 && --hp == 0)
                broken.push_back(fixture);
        }
    }
};

void addBox(b2Body& body, const Box& box, int hp) {
    b2PolygonShape shape;
    const b2Vec2 half = metres({box.width() / 2, box.height() / 2});
    shape.SetAsBox(half.x, half.y, metres(box.center()), 0);
    body.CreateFixture(&shape, 0)->GetUserData().pointer = hp;
}

/// The walls and the level's grid are one still body, and each piece is a kinematic one.
std::vector<b2Body*> addBodies(b2World& world, const Stage& stage) {
    const Layout& layout = stage.layout;
    std::vector<b2Body*> bodies;
    for (int grid = 0; grid < stage.gridCount(); ++grid) {
        const Part& part = stage.partOf(grid);
        b2BodyDef definition;
        if (grid > 0) {
            const Course start = part.track.courseAt(stage.placeOf(grid).copy, 0);
            definition.type = b2_kinematicBody;
            definition.position = metres(start.at);
            definition.angle = static_cast<float>(2 * pi * start.turns);
        }
        b2Body& body = *bodies.emplace_back(world.CreateBody(&definition));
        stage.gridOf(grid).forEachBrick([&](Cell cell, const Brick& brick) {
            addBox(body, grid == 0 ? layout.cellBox(cell) : part.figure.boxOf(cell), brick.hp);
        });
    }
    addBox(*bodies[0], {-50, -50, 0, layout.height}, 0);
    addBox(*bodies[0], {layout.width, -50, layout.width + 50, layout.height}, 0);
    addBox(*bodies[0], {0, -50, layout.width, 0}, 0);
    return bodies;
}

/// So that each is where its track says at `time`, a frame from now.
void steerPieces(const std::vector<b2Body*>& bodies, const Stage& stage, double time) {
    for (int grid = 1; grid < stage.gridCount(); ++grid) {
        const Course next = stage.partOf(grid).track.courseAt(stage.placeOf(grid).copy, time);
        bodies[grid]->SetLinearVelocity(60.0F * (metres(next.at) - bodies[grid]->GetPosition()));
        bodies[grid]->SetAngularVelocity(static_cast<float>(2 * pi * next.spin));
    }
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
    const std::vector<b2Body*> bodies = addBodies(world, stage);

    Random random(seed);
    b2Body* ball = addBall(world, layout);
    const float paddleLine = ball->GetPosition().y;
    const int maxFrames = botTimeLimit(stage) / 2;
    int frame = 0;
    for (int left = stage.toBreak; frame < maxFrames && left > 0; ++frame) {
        if (ball->GetPosition().y >= paddleLine && ball->GetLinearVelocity().y >= 0)
            ball->SetLinearVelocity(
                metres(paddleRebound(stage.rules, random.between(-1, 1), 0) * stage.rules.ballSpeed));
        steerPieces(bodies, stage, (frame + 1) / 60.0);
        world.Step(1.0F / 60, 8, 3);
        // A moving surface changes a ball's speed, and may send it off flat.
        if (const b2Vec2 velocity = ball->GetLinearVelocity(); std::exchange(hits.any, false) && !stage.plain)
            ball->SetLinearVelocity(
                metres(withinAngles(stage, unit({velocity.x, velocity.y})) * stage.rules.ballSpeed));
        for (b2Fixture* fixture : hits.broken)
            fixture->GetBody()->DestroyFixture(fixture);
        left -= static_cast<int>(hits.broken.size());
        hits.broken.clear();
    }
    return frame / 60.0;
}

} // namespace brickyard::bench
