// Progress and settings.
'use strict';
const assert = require('assert');
const {isDeepStrictEqual} = require('util');
const {until} = require('../support/tab.js');

// What a page of the pack `quick` from release 0.1.0 stored, once two levels were cleared.
const releasedStorage = {
    'brickyard.settings': '{\n  "volume": 4,\n  "muted": true,\n  "reducedMotion": true,\n  "fullScreen": false\n}\n',
    'brickyard.progress': '{\n  "packs": {\n    "05e9a866e3d149ae": { "best": 20, "next": 2, "cleared": [0, 1] }\n' +
                          '  },\n  "openedFiles": []\n}\n',
};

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

    async 'what a released page stored is read whole'({open}) {
        const tab = await open('quick');
        await tab.evaluate(items => void Object.assign(localStorage, items), releasedStorage);
        await tab.reload();
        await continuesAtLaterLevel(tab);
        await tab.press('m', 'Enter');
        const records = async () => Object.values((await tab.stored('progress')).packs);
        const record = await until('it is won', async () => (await records()).find(each => each.cleared.includes(2)));
        assert.deepStrictEqual([record.best, record.cleared], [20, [0, 1, 2]]);

        const settings = {volume: 4, muted: false, reducedMotion: true, fullScreen: false};
        assert.deepStrictEqual(await tab.stored('settings'), settings);
        assert.strictEqual(await tab.evaluate(() => localStorage.length), 2, 'something was set aside');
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
