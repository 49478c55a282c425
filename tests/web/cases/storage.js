// Progress and settings.
'use strict';
const assert = require('assert');
const {isDeepStrictEqual} = require('util');
const {until} = require('../support/tab.js');

async function clearFirstLevel(tab) {
    await tab.press('Enter');
    await tab.shows('Ready');
    await tab.press('Enter');
    await tab.find('laterLevel');
}

async function continuesAtLaterLevel(tab) {
    await tab.press('Enter');
    await tab.shows('Ready');
    assert(await tab.look('laterLevel'));
}

const activate = tab => tab.send('browsingContext.activate');

module.exports = {
    async 'progress and settings survive a reload'({open}) {
        const tab = await open('quick');
        await tab.press('m');
        await clearFirstLevel(tab);
        await tab.reload();
        await continuesAtLaterLevel(tab);
        await tab.press('m');
        assert.strictEqual((await tab.stored('settings')).muted, false);
    },

    async 'damaged progress is set aside whole'({open}) {
        const tab = await open('quick');
        const damaged = '{"packs": \0 砖';
        await tab.evaluate(text => localStorage.setItem('brickyard.progress', text), damaged);
        await tab.reload();
        assert.strictEqual(await tab.evaluate(() => localStorage.getItem('brickyard.progress.damaged')), damaged);
    },

    async 'two tabs read what the other has stored'({open}) {
        const first = await open('quick');
        await first.evaluate(() => addEventListener('storage', () => window.heard = {...localStorage}));
        const second = await open('quick');
        await second.press('m');
        await clearFirstLevel(second);
        const items = await second.evaluate(() => ({...localStorage}));

        await activate(first);
        await until('the news arrives', async () => isDeepStrictEqual(await first.evaluate(() => window.heard), items));
        await continuesAtLaterLevel(first);
        await first.press('Escape', 'Up', 'Up', 'Enter', 'Left');
        const {muted, volume} = await first.stored('settings');
        assert.deepStrictEqual({muted, volume}, {muted: true, volume: 6});
    },
};
