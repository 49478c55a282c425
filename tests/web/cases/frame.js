// In a frame on another page.
'use strict';
const assert = require('assert');
const {pathToFileURL} = require('url');
const {until} = require('../support/tab.js');

/// The frame is 300 by 300, and 200 from the left.
async function embed({newTab, pageOf, write}, {top = 50, attributes = '', pack = 'wall'} = {}) {
    const host = await newTab({size: [700, 400]});
    const style = `position: absolute; left: 200px; top: ${top}px; width: 300px; height: 300px; border: 0`;
    await host.visit(write('host.html', `<!DOCTYPE html><title>Host</title><body style="height: 3000px">
        <input><script>document.querySelector('input').focus()</script>
        <iframe src="${pathToFileURL(pageOf(pack))}" ${attributes} style="${style}"></iframe>`));
    return [host, await host.frame()];
}

async function startGame(host, game) {
    await game.shows('Title');
    const play = await game.find('chosenRow');
    await host.mouse.click(200 + play.x, 50 + play.y);
    await game.shows('Ready');
}

const onlyFocuses = pointer => async tools => {
    const [host, game] = await embed(tools);
    await game.shows('Title');
    await host[pointer].click(205, 55);
    await until('it has the focus', () => game.evaluate(() => document.hasFocus()));
    await game.stillShows('Title');
    await host[pointer].click(205, 55);
    await game.shows('Ready');
};

module.exports = {
    'beside the menu, the click that gives the focus starts no game': onlyFocuses('mouse'),
    'beside the menu, the tap that gives the focus starts no game': onlyFocuses('finger'),

    async 'loaded out of view, it leaves the keyboard and the scrolling alone'(tools) {
        const [host, game] = await embed(tools, {top: 1000});
        await until('the player runs', () => game.evaluate(() => document.documentElement.className));
        await host.press('h', 'i');
        assert.deepStrictEqual(await host.evaluate(() => [document.querySelector('input').value, scrollY]), ['hi', 0]);

        await host.evaluate(() => scrollTo(0, 950));
        await game.shows('Title');
        // In Firefox, a turn of the wheel right after that jump can get lost.
        await until('the page around it scrolls', async () => {
            await host.turnWheel(350, 200, 5);
            return host.evaluate(() => scrollY > 950);
        });
    },

    async 'after a click it has the keyboard, and out of view it pauses'(tools) {
        const [host, game] = await embed(tools);
        await startGame(host, game);
        await host.press('Enter');
        await game.shows('Playing');
        await host.evaluate(() => scrollTo(0, 1000));
        await until('the frame is out of view', () => game.evaluate(() => new Promise(resolve =>
            new IntersectionObserver(([seen]) => resolve(!seen.isIntersecting)).observe(document.body))));
        await host.evaluate(() => scrollTo(0, 0));
        await game.shows('Paused');
    },

    async 'a mouse that is flicked out takes the paddle to the wall'(tools) {
        const [host, game] = await embed(tools);
        await startGame(host, game);
        const wall = await game.find('firstLevel');
        for (const [outside, side] of [[690, 'right'], [10, 'left']]) {
            await host.mouse.moveTo(350, 200);
            await game.paddleComesTo(150);
            await host.mouse.moveTo(outside, 200);
            await game.find('paddle', paddle => Math.abs(paddle[side] - wall[side]) < 5);
        }
    },

    async 'it plays where storage, gamepads and full screen are forbidden'(tools) {
        const attributes = `sandbox="allow-scripts" allow="gamepad 'none'; fullscreen 'none'"`;
        const [host, game] = await embed(tools, {attributes, pack: 'quick'});
        await startGame(host, game);
        await host.press('f', 'Enter');
        await game.find('laterLevel');
    },
};
