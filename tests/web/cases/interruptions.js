// What pauses a game, and the browser's Back.
'use strict';
const assert = require('assert');
const {until} = require('../support/tab.js');

async function startGame(open, options) {
    const tab = await open('wall', options);
    await tab.press('Enter');
    await tab.shows('Ready');
    return tab;
}

module.exports = {
    async 'turning the phone pauses, and the finger that was down picks nothing'({open}) {
        const tab = await startGame(open, {size: [380, 400]});
        await tab.press('Escape');
        const resume = await tab.find('chosenRow');
        await tab.press('Escape', 'Enter');
        await tab.shows('Playing');
        await tab.finger.downAt(resume.x, resume.y);
        await tab.resize([400, 380]);
        await tab.shows('Paused');
        await tab.finger.up();
        await tab.stillShows('Paused');
    },

    async 'leaving full screen pauses'({open}) {
        const tab = await startGame(open);
        await tab.press('f');
        await until('it is full screen', () => tab.evaluate(() => !!document.fullscreenElement));
        await tab.stillShows('Ready');
        await tab.evaluate(() => document.exitFullscreen());
        await tab.shows('Paused');
        assert.strictEqual((await tab.stored('settings')).fullScreen, false);
    },

    async 'without its graphics the game is paused, says so and takes no input'({open}) {
        const tab = await startGame(open);
        await tab.press('Escape');
        const resume = await tab.find('chosenRow');
        await tab.press('Escape', 'Enter');
        await tab.shows('Playing');
        await tab.evaluate(() => {
            window.graphics = game.getContext('webgl2').getExtension('WEBGL_lose_context');
            window.graphics.loseContext();
        });
        assert.match(await until('a message shows', () => tab.trouble()), /paused/);
        await tab.finger.click(resume.x, resume.y);
        await tab.mouse.click(resume.x, resume.y);
        await tab.press('Enter');

        await tab.evaluate(() => window.graphics.restoreContext());
        await until('the message goes', async () => !await tab.trouble());
        await tab.stillShows('Paused');
        assert.deepStrictEqual(await tab.find('chosenRow'), resume);
    },

    async 'Back three times with no input between pauses, shows the title and leaves'({newTab, pageOf, write}) {
        const tab = await newTab();
        await tab.visit(write('before.html', '<!DOCTYPE html><title>Before</title>'));
        await tab.visit(pageOf('quick'));
        await tab.shows('Title');
        await tab.finger.click(5, 5);
        await tab.shows('Ready');
        await tab.press('Enter');
        await tab.find('laterLevel');
        // WebDriver's Back skips no entries, as the user's would if one were added from here on.
        await tab.evaluate(() => void (history.pushState = () => console.error('an entry was added without input')));
        for (const view of ['Paused', 'Title']) {
            await tab.goBack();
            await tab.shows(view);
        }
        const [record] = Object.values((await tab.stored('progress')).packs);
        assert.deepStrictEqual([record.best, record.cleared], [10, [0]]);
        await tab.goBack();
        await until('the page is left', async () => (await tab.address()).endsWith('before.html'));
    },

    async 'Back closes one screen at a time, and leaves the page from the title'({newTab, pageOf, write}) {
        const tab = await newTab();
        await tab.visit(write('before.html', '<!DOCTYPE html><title>Before</title>'));
        await tab.visit(pageOf('wall'));
        await tab.shows('Title');
        const goesBackTo = view => tab.goBack().then(() => tab.shows(view));

        await tab.press('Up', 'Enter');
        await tab.shows('Settings');
        await goesBackTo('Title');
        await tab.press('Down', 'Enter');
        await tab.shows('Ready');
        await goesBackTo('Paused');
        await tab.press('Up', 'Up', 'Enter');
        await tab.shows('Settings');
        await goesBackTo('Paused');
        await tab.press('Down', 'Enter');
        await tab.shows('Title');

        // Screens that were closed by key leave no presses that do nothing.
        await tab.press('Up', 'Enter', 'Escape', 'Enter', 'Escape');
        await tab.stillShows('Title');
        await tab.goBack();
        await until('the page is left', async () => (await tab.address()).endsWith('before.html'));
    },
};
