// Usage: node page_test.js BRICKYARD [WORDS]
// Exports packs with the real command, and runs each of cases/ on the pages, from file://, in each browser.
// With WORDS, only the cases whose line, as in "firefox: touch: ...", holds them.
'use strict';
const assert = require('assert');
const {execFileSync} = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const {Browser} = require('./support/browser.js');
const packs = require('./support/packs.js');
const {Tab} = require('./support/tab.js');

const [brickyard, words = ''] = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'brickyard-web-'));

function write(name, text) {
    fs.writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
}

function pageOf(pack) {
    const page = path.join(folder, `${pack}.html`);
    if (!fs.existsSync(page)) {
        const source = write(`${pack}.json`, JSON.stringify(packs[pack]));
        execFileSync(brickyard, ['export', source, '-o', page], {stdio: 'pipe'});
    }
    return page;
}

/// Each case has storage of its own. It fails if a page logs what the case does not take, or asks for anything.
async function runCase(browser, run) {
    const {userContext} = await browser.send('browser.createUserContext');
    const newTab = async ({size = [480, 400], prepare} = {}) => {
        const tab = await Tab.create(browser, userContext, prepare);
        await tab.resize(size);
        return tab;
    };
    const open = async (pack, options) => {
        const tab = await newTab(options);
        await tab.visit(pageOf(pack));
        await tab.shows('Title');
        return tab;
    };
    const take = method => {
        const taken = browser.events.filter(event => event.method === method);
        browser.events = browser.events.filter(event => event.method !== method);
        return taken.map(event => event.params);
    };
    const takeLog = () => take('log.entryAdded').map(entry => entry.text);
    try {
        await run({open, newTab, pageOf, write, takeLog});
        assert.deepStrictEqual(takeLog(), []);
        const requests = take('network.beforeRequestSent').map(({request}) => request.url);
        assert.deepStrictEqual(requests.filter(url => !/^(data:|file:.*\.html$)/.test(url)), []);
    } finally {
        await browser.send('browser.removeUserContext', {userContext});
        browser.events = [];
    }
}

async function runCases(browserName, cases) {
    const browser = new Browser();
    try {
        await browser.start(browserName, fs.mkdtempSync(path.join(folder, browserName)));
        for (const [line, run] of cases) {
            const start = Date.now();
            try {
                await runCase(browser, run);
                console.log(`ok    ${line} (${((Date.now() - start) / 1000).toFixed(1)} s)`);
            } catch (error) {
                console.error(`FAIL  ${line}\n`, error);
                process.exitCode = 1;
            }
        }
    } finally {
        await browser.close();
    }
}

const casesFor = browserName =>
    fs.readdirSync(path.join(__dirname, 'cases'))
        .flatMap(file => Object.entries(require(`./cases/${file}`))
                             .map(([name, run]) => [`${browserName}: ${path.parse(file).name}: ${name}`, run]))
        .filter(([line]) => line.includes(words));

async function main() {
    const runs = ['chromium', 'firefox'].map(name => [name, casesFor(name)]).filter(([, cases]) => cases.length > 0);
    assert(runs.length > 0, `no case has "${words}" in its name`);
    for (const [browserName, cases] of runs)
        await runCases(browserName, cases);
}

main().finally(() => fs.rmSync(folder, {recursive: true, force: true, maxRetries: 5}));
