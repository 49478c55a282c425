// Mouse, keys and gamepads.
'use strict';
const assert = require('assert');
const {until} = require('../support/tab.js');

function fakeGamepad() {
    window.pad = {mapping: '', axes: [0, 0], buttons: [{pressed: false}, {pressed: false}]};
    navigator.getGamepads = () => [null, window.pad];
}

/// On a busy machine, two clicks might otherwise be too far apart to be a double one.
function stopTime() {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = callback => request(() => callback(0));
    performance.now = () => 0;
}

module.exports = {
    async 'a game is played by mouse and keys'({open}) {
        const tab = await open('quick');
        await tab.mouse.click(470, 200);
        await tab.shows('Ready');
        await tab.mouse.moveTo(290, 200);
        await tab.paddleComesTo(290);
        const wall = await tab.find('firstLevel');
        await tab.hold('Left');
        await tab.find('paddle', paddle => paddle.left < wall.left + 5);
        await tab.release('Left');
        await tab.mouse.click(240, 200);
        await tab.find('laterLevel');
        await tab.press('Escape');
        await tab.shows('Paused');
    },

    async 'the right button pauses and goes back'({open}) {
        const tab = await open('wall');
        await tab.press('Enter');
        await tab.shows('Ready');
        await tab.mouse.click(10, 10, 2);
        await tab.shows('Paused');
        await tab.mouse.click(10, 10, 2);
        await tab.shows('Ready');
    },

    async 'letters go by what is printed, or in a Cyrillic layout by their place'({open}) {
        const tab = await open('wall');
        // WebDriver has only the American layout.
        const type = (key, code) => tab.evaluate(init => {
            for (const type of ['keydown', 'keyup'])
                dispatchEvent(new KeyboardEvent(type, init));
        }, {key, code});
        await tab.press('Enter');
        await tab.shows('Ready');
        await type('l', 'KeyP');
        await tab.stillShows('Ready');
        await type('з', 'KeyP');
        await tab.shows('Paused');
        await type('P', 'KeyR');
        await tab.shows('Ready');
        await type('ь', 'KeyM');
        assert.strictEqual((await tab.stored('settings')).muted, true);
    },

    async 'the second click of a double click does nothing'({open}) {
        const tab = await open('wall', {prepare: stopTime});
        const play = await tab.find('chosenRow');
        await tab.mouse.doubleClick(play.x, play.y);
        await tab.stillShows('Ready');
    },

    async 'the levels scroll by keys, wheel and bar'({open}) {
        const tab = await open('long');
        await tab.press('Down', 'Enter');
        await tab.shows('Levels');
        const comesBack = async scrollAway => {
            await tab.find('firstLevel');
            await scrollAway();
            await until('the first level is out of sight', async () => !await tab.look('firstLevel'));
        };
        await comesBack(() => tab.press('PageDown', 'PageDown'));
        await tab.press('PageUp', 'PageUp');
        await comesBack(() => tab.press('End'));
        await tab.press('Home');
        await comesBack(() => tab.turnWheel(240, 200, 400));
        await tab.turnWheel(240, 200, -400);
        await comesBack(() => tab.mouse.downAt(474, 90).then(() => tab.mouse.moveTo(400, 390)));
        await tab.mouse.up();
        await tab.stillShows('Levels');
    },

    async 'a gamepad that the browser has no mapping for works'({open}) {
        const tab = await open('wall', {prepare: fakeGamepad});
        await tab.evaluate(() => window.pad.buttons[0].pressed = true);
        await tab.shows('Ready');
        await tab.evaluate(() => window.pad.axes[0] = 1);
        await tab.find('paddle', paddle => paddle.x > 300);
        await tab.evaluate(() => window.pad.buttons[1].pressed = true);
        await tab.shows('Paused');
    },
};
