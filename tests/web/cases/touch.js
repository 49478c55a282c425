// Fingers, on a phone's screen.
'use strict';
const assert = require('assert');

const upright = {size: [390, 844, 3], pauseButton: [360, 140]};
const sideways = {size: [844, 300, 3], pauseButton: [575, 28]};

function noteTextSizes() {
    window.textSizes = [];
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function(...values) {
        window.textSizes.push(this.font.match(/([\d.]+)px/)[1] / devicePixelRatio);
        fillText.apply(this, values);
    };
}

async function startByTap(open, pack, options) {
    const tab = await open(pack, options);
    await tab.finger.click(5, 5);
    await tab.shows('Ready');
    return tab;
}

const playsAndIsReadable = ({size, pauseButton}) => async ({open}) => {
    const tab = await open('long', {size, prepare: noteTextSizes});
    assert.deepStrictEqual(await tab.evaluate(() => [game.width, game.height]), [size[0] * 3, size[1] * 3]);
    const play = await tab.find('chosenRow');
    await tab.press('Down');
    const levels = await tab.find('chosenRow', row => row.x !== play.x || row.y !== play.y);
    assert(Math.hypot(levels.x - play.x, levels.y - play.y) >= 43.5, 'the rows are too close for a finger');

    await tab.finger.click(levels.x, levels.y);
    await tab.shows('Levels');
    const card = await tab.find('firstLevel');
    await tab.finger.click(card.x, card.y);
    await tab.shows('Ready');
    const paddle = await tab.find('paddle');
    await tab.finger.downAt(paddle.x, paddle.y - 40);
    await tab.finger.moveTo(paddle.x + 30, paddle.y - 60);
    await tab.paddleComesTo(paddle.x + 30);
    await tab.finger.up();
    await tab.find('laterLevel');
    await tab.shows('Ready');
    await tab.finger.click(...pauseButton);
    await tab.shows('Paused');

    const textSizes = await tab.evaluate(() => window.textSizes);
    assert(textSizes.length > 0 && Math.min(...textSizes) >= 12, `text of ${Math.min(...textSizes)} px`);
    assert.deepStrictEqual(await tab.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
};

module.exports = {
    'it plays and is readable at 390×844': playsAndIsReadable(upright),
    'it plays and is readable at 844×300': playsAndIsReadable(sideways),

    async 'the first finger keeps steering, and the second takes over without a jump'({open}) {
        const tab = await startByTap(open, 'wall', {size: [300, 520]});
        await tab.finger.downAt(100, 400);
        await tab.paddleComesTo(100);
        await tab.secondFinger.downAt(250, 400);
        await tab.secondFinger.moveTo(220, 400);
        await tab.nextFrames();
        await tab.paddleComesTo(100);
        await tab.finger.moveTo(140, 400);
        await tab.paddleComesTo(140);
        await tab.secondFinger.up();
        await tab.stillShows('Ready');

        await tab.secondFinger.downAt(250, 400);
        await tab.finger.up();
        await tab.shows('Playing');
        await tab.secondFinger.moveTo(230, 400);
        await tab.paddleComesTo(120);
    },

    async 'a drag beside the board steers by its movement, and serves wherever it ends'({open}) {
        const tab = await startByTap(open, 'wall', {size: [844, 300]});
        const {x} = await tab.find('paddle');
        await tab.finger.downAt(760, 250);
        await tab.nextFrames();
        await tab.paddleComesTo(x);
        await tab.finger.moveTo(720, 200);
        await tab.paddleComesTo(x - 40);
        await tab.finger.moveTo(780, 2);
        await tab.paddleComesTo(x + 20);
        await tab.finger.up();
        await tab.shows('Playing');
    },

    async 'a drag scrolls the levels, and picks none'({open}) {
        const tab = await open('long');
        await tab.press('Down', 'Enter');
        await tab.shows('Levels');
        const card = await tab.find('firstLevel');
        await tab.finger.downAt(card.x, card.y + 100);
        await tab.finger.moveTo(card.x, card.y + 88);
        await tab.finger.up();
        await tab.find('firstLevel', moved => moved.bottom < card.bottom - 10);
        await tab.stillShows('Levels');
    },
};
