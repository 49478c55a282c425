// The page as a file, and what it says when it cannot run.
'use strict';
const assert = require('assert');
const fs = require('fs');
const packs = require('../support/packs.js');
const {until} = require('../support/tab.js');

async function troubleWith({newTab, pageOf}, prepare) {
    const tab = await newTab({prepare});
    await tab.visit(pageOf('wall'));
    return until('a message shows', () => tab.trouble());
}

module.exports = {
    async 'the page is small, and its title stays text'({open, pageOf}) {
        const tab = await open('wall');
        assert(fs.statSync(pageOf('wall')).size < 1_000_000);
        assert.deepStrictEqual(await tab.evaluate(() => [document.title, !!window.ran]), [packs.wall.title, false]);
        assert.strictEqual(await tab.trouble(), '');
    },

    async 'it names what the browser lacks'(tools) {
        const withoutWebGl = () => HTMLCanvasElement.prototype.getContext = () => null;
        assert.match(await troubleWith(tools, withoutWebGl), /needs WebGL 2/);
        assert.match(await troubleWith(tools, () => delete window.DecompressionStream), /needs DecompressionStream/);
    },

    async 'a fault in reading storage or in a frame is shown and logged'(tools) {
        const breakages = [
            () => TextEncoder.prototype.encode = () => { throw new TypeError('broken'); },
            () => navigator.getGamepads = () => { throw new TypeError('broken'); },
        ];
        for (const breakage of breakages) {
            assert.match(await troubleWith(tools, breakage), /stopped with an error \(TypeError: broken\)/);
            await until('it is logged', () => tools.takeLog().length > 0);
        }
    },
};
