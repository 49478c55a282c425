// Usage: node page_test.js BRICKYARD
// Exports a pack with the real command, and plays the page from file:// by mouse, keys and touch.
'use strict';
const assert = require('assert');
const {execFileSync} = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const {pathToFileURL} = require('url');
const {Chromium} = require('./chromium.js');

const brickColor = [0x20, 0xe0, 0x60];
const paddleColor = [0xe8, 0xee, 0xf9];
const buttonColor = [0xfb, 0xaf, 0x3c];
const title = '</title></script><img src=x onerror="window.ran=1"> & 砖 {{pack}}';

function exportPage(folder) {
    const pack = {
        format: 'brickyard-pack', version: 1, title, rules: {lives: 9, drops: {chance: 0}},
        levels: [{name: title, legend: {g: {color: '#20e060'}}, rows: ['ggg', 'ggg']}],
    };
    const [source, page] = ['pack.json', 'page.html'].map(name => path.join(folder, name));
    fs.writeFileSync(source, JSON.stringify(pack));
    execFileSync(process.argv[2], ['export', source, '-o', page]);
    return page;
}

async function until(what, condition) {
    for (const deadline = Date.now() + 90_000; !await condition();) {
        assert(Date.now() < deadline, `timed out waiting until ${what}`);
        await new Promise(resolve => setTimeout(resolve, 50));
    }
    console.log(`ok: ${what}`);
}

async function load(browser, page, device) {
    await browser.send('Emulation.setDeviceMetricsOverride', device);
    await browser.send('Emulation.setTouchEmulationEnabled', {enabled: device.mobile});
    const loads = () => browser.events.filter(event => event.method === 'Page.loadEventFired').length;
    const before = loads();
    await browser.send('Page.navigate', {url: pathToFileURL(page).href});
    await until('the page loads', () => loads() > before);
    await until('the title screen shows', async () => (await browser.findColor(buttonColor)).count > 2000);
}

const gameStarts = browser => until('a game starts', async () => (await browser.findColor(buttonColor)).count < 100);
const gamePauses = browser => until('the game pauses', async () => (await browser.findColor(buttonColor)).count > 2000);

// The rims of the HUD's letters can have the paddle's colour, but they are few.
const paddleComesTo = (browser, x) =>
    until(`the paddle comes to ${x}`, async () => Math.abs((await browser.findColor(paddleColor)).x - x) < 15);

async function brickBreaksAfter(browser, serve) {
    const whole = (await browser.findColor(brickColor)).count;
    assert(whole > 1000);
    await serve();
    await until('a brick breaks', async () => (await browser.findColor(brickColor)).count < whole * 0.9);
}

async function playByMouseAndKeys(browser, page) {
    const mouse = (type, x) => browser.send('Input.dispatchMouseEvent', {type, x, y: 300, button: 'left', clickCount: 1});
    const click = x => mouse('mousePressed', x).then(() => mouse('mouseReleased', x));
    const key = (type, code) => browser.send('Input.dispatchKeyEvent', {type, code, key: code});

    await load(browser, page, {width: 640, height: 480, deviceScaleFactor: 1, mobile: false});
    assert.deepStrictEqual(await browser.evaluate(() => [document.title, !!window.ran]), [title, false]);
    await click(600);
    await gameStarts(browser);
    await mouse('mouseMoved', 380);
    await paddleComesTo(browser, 380);
    await key('keyDown', 'ArrowLeft');
    await paddleComesTo(browser, 203);
    await key('keyUp', 'ArrowLeft');
    await brickBreaksAfter(browser, () => click(320));
    await key('keyDown', 'Escape');
    await gamePauses(browser);
    assert(await browser.evaluate(() => window.soundsStarted) > 0, 'the page made no sound');
    assert.match(await browser.evaluate(() => localStorage['brickyard.progress']), /"best": [1-9]/);
}

async function playByTouch(browser, page) {
    // A screenshot changes the emulated scale for a moment, and would shift a touch that the page has yet to get.
    const touch = async (type, ...touchPoints) => {
        const before = await browser.evaluate(() => window.pointerEvents);
        await browser.send('Input.dispatchTouchEvent', {type, touchPoints});
        await until(`the page gets the ${type}`, async () => await browser.evaluate(() => window.pointerEvents) > before);
    };
    const tap = point => touch('touchStart', point).then(() => touch('touchEnd'));

    await load(browser, page, {width: 300, height: 520, deviceScaleFactor: 1.5, mobile: true});
    assert.match(await browser.evaluate(() => localStorage['brickyard.progress']), /"best": [1-9]/);
    await tap({x: 150, y: 30});
    await gameStarts(browser);
    await touch('touchStart', {x: 100, y: 480});
    await touch('touchMove', {x: 150, y: 380});
    await touch('touchMove', {x: 200, y: 250});
    await paddleComesTo(browser, 200);
    await brickBreaksAfter(browser, () => touch('touchEnd'));
    assert.deepStrictEqual(await browser.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
    await tap({x: 215, y: 40});
    await gamePauses(browser);
}

function countEvents() {
    window.pointerEvents = 0;
    for (const type of ['pointerdown', 'pointermove', 'pointerup'])
        addEventListener(type, () => ++window.pointerEvents);
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function(...values) {
        window.soundsStarted = (window.soundsStarted ?? 0) + 1;
        return start.apply(this, values);
    };
}

async function main() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'brickyard-web-'));
    let browser;
    try {
        const page = exportPage(folder);
        assert(fs.statSync(page).size < 1_000_000, 'the page is over 1 MB');
        browser = await Chromium.open(path.join(folder, 'profile'));
        for (const domain of ['Page', 'Runtime', 'Network'])
            await browser.send(`${domain}.enable`);
        await browser.send('Page.addScriptToEvaluateOnNewDocument', {source: `(${countEvents})()`});
        await playByMouseAndKeys(browser, page);
        await playByTouch(browser, page);

        const sent = method => browser.events.filter(event => event.method === method).map(event => event.params);
        assert.deepStrictEqual([...sent('Runtime.exceptionThrown'), ...sent('Runtime.consoleAPICalled')], []);
        const fetched = sent('Network.requestWillBeSent').map(({request}) => request.url);
        assert.deepStrictEqual(fetched.filter(url => url !== pathToFileURL(page).href && !url.startsWith('data:')), []);
        console.log(`The page, of ${fs.statSync(page).size} bytes, plays by mouse, keys and touch.`);
    } finally {
        await browser?.close();
        fs.rmSync(folder, {recursive: true, force: true, maxRetries: 5});
    }
}

main().catch(error => {
    console.error(error);
    process.exitCode = 1;
});
