// Fingers, on a phone's screen.
'use strict';
const assert = require('assert');

async function startByTap(open, pack, options) {
    const tab = await open(pack, options);
    await tab.finger.click(5, 5);
    await tab.shows('Ready');
    return tab;
}

module.exports = {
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
