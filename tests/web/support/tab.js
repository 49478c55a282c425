// A tab that shows an exported page, or a frame in one, as a user meets it.
'use strict';
const assert = require('assert');
const {pathToFileURL} = require('url');

const colors = {paddle: 0xe8eef9, chosenRow: 0xfbaf3c, firstLevel: 0x20e060, laterLevel: 0x2060e0};
const keyCodes = {
    Enter: '\uE006', Escape: '\uE00C', PageUp: '\uE00E', PageDown: '\uE00F', End: '\uE010', Home: '\uE011',
    Left: '\uE012', Up: '\uE013', Right: '\uE014', Down: '\uE015',
};

/// Waits for `look` to give something true, and gives that.
async function until(what, look) {
    for (const deadline = Date.now() + 60_000; ;) {
        const found = await look();
        if (found)
            return found;
        assert(Date.now() < deadline, `timed out waiting until ${what}`);
        await new Promise(resolve => setTimeout(resolve, 20));
    }
}

/// Runs in every page before its own scripts, so that the canvas can be read between frames.
function keepDrawings() {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function(kind, attributes) {
        return getContext.call(this, kind, {...attributes, preserveDrawingBuffer: true});
    };
}

/// Runs in the page. Only stretches of 20 CSS pixels count, which leaves out letters, sparks and the logo.
function findColor(color) {
    const {width, height} = document.getElementById('game');
    const context = new OffscreenCanvas(width, height).getContext('2d', {willReadFrequently: true});
    context.drawImage(document.getElementById('game'), 0, 0);
    const pixels = context.getImageData(0, 0, width, height).data;
    const matches = at =>
        Math.abs(pixels[at] - (color >> 16)) + Math.abs(pixels[at + 1] - (color >> 8 & 255)) +
        Math.abs(pixels[at + 2] - (color & 255)) < 6;
    let [area, left, top, right, bottom] = [0, width, height, 0, 0];
    for (let y = 0; y < height; ++y)
        for (let x = 0, start = 0; x <= width; ++x) {
            if (x < width && matches(4 * (y * width + x)))
                continue;
            if (x - start >= 20 * devicePixelRatio) {
                area += x - start;
                [left, top, right, bottom] = [Math.min(left, start), Math.min(top, y), Math.max(right, x), y + 1];
            }
            start = x + 1;
        }
    [left, top, right, bottom] = [left, top, right, bottom].map(edge => edge / devicePixelRatio);
    return area > 0 ? {area, left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2} : null;
}

const moveTo = (x, y) => ({type: 'pointerMove', x: Math.round(x), y: Math.round(y)});
const down = (button = 0) => ({type: 'pointerDown', button});
const up = (button = 0) => ({type: 'pointerUp', button});

class Tab {
    constructor(browser, context) {
        this.browser = browser;
        this.context = context;
    }

    /// Tabs of one `userContext` share their storage. `prepare` runs in each page before its own scripts.
    static async create(browser, userContext, prepare = () => {}) {
        const {context} = await browser.send('browsingContext.create', {type: 'tab', userContext});
        const functionDeclaration = `() => { (${keepDrawings})(); (${prepare})(); }`;
        await browser.send('script.addPreloadScript', {functionDeclaration, contexts: [context]});
        return new Tab(browser, context);
    }

    send(method, params) {
        return this.browser.send(method, {context: this.context, ...params});
    }

    visit(file) {
        return this.send('browsingContext.navigate', {url: pathToFileURL(file).href, wait: 'complete'});
    }

    async reload() {
        await this.send('browsingContext.reload', {wait: 'complete'});
        await this.shows('Title');
    }

    resize([width, height, devicePixelRatio = 1]) {
        return this.send('browsingContext.setViewport', {viewport: {width, height}, devicePixelRatio});
    }

    /// The browser's Back button.
    goBack() {
        return this.send('browsingContext.traverseHistory', {delta: -1});
    }

    async address() {
        return (await this.browser.send('browsingContext.getTree', {root: this.context})).contexts[0].url;
    }

    async frame() {
        const {contexts} = await this.browser.send('browsingContext.getTree', {root: this.context});
        return new Tab(this.browser, contexts[0].children[0].context);
    }

    /// Runs a function in the page.
    async evaluate(action, ...values) {
        const expression = `(async () => JSON.stringify(await (${action})(...${JSON.stringify(values)}) ?? null))()`;
        const call = {expression, target: {context: this.context}, awaitPromise: true};
        const {result, exceptionDetails} = await this.browser.send('script.evaluate', call);
        if (exceptionDetails)
            throw new Error(exceptionDetails.text);
        return JSON.parse(result.value);
    }

    /// Lets the page draw what it was last told.
    nextFrames() {
        return this.evaluate(async () => {
            for (let frame = 0; frame < 3; ++frame)
                await new Promise(requestAnimationFrame);
        });
    }

    view() {
        return this.evaluate(() => document.getElementById('game').getAttribute('aria-label').split(': ')[1]);
    }

    shows(view) {
        return until(`the view is ${view}`, async () => await this.view() === view);
    }

    async stillShows(view) {
        await this.nextFrames();
        assert.strictEqual(await this.view(), view);
    }

    /// The message that covers the game, if one does.
    trouble() {
        return this.evaluate(() => document.elementFromPoint(innerWidth / 2, innerHeight / 2).textContent);
    }

    stored(name) {
        return this.evaluate(key => JSON.parse(localStorage.getItem(key)), `brickyard.${name}`);
    }

    /// Where one of `colors` is drawn, in CSS pixels, or null.
    look(thing) {
        return this.evaluate(findColor, colors[thing]);
    }

    /// The same, once it is drawn somewhere that `fits`.
    find(thing, fits = () => true) {
        return until(`${thing} is drawn where ${fits}`, async () => {
            const box = await this.look(thing);
            return box && fits(box) && box;
        });
    }

    paddleComesTo(x) {
        return this.find('paddle', paddle => Math.abs(paddle.x - x) < 3);
    }

    #perform(source, actions) {
        return this.send('input.performActions', {actions: [{...source, actions}]});
    }

    #keys(types, names) {
        const actions = names.flatMap(name => types.map(type => ({type, value: keyCodes[name] ?? name})));
        return this.#perform({type: 'key', id: 'keys'}, actions);
    }

    press(...names) {
        return this.#keys(['keyDown', 'keyUp'], names);
    }

    hold(name) {
        return this.#keys(['keyDown'], [name]);
    }

    release(name) {
        return this.#keys(['keyUp'], [name]);
    }

    #pointer(id, pointerType) {
        const act = (...actions) => this.#perform({type: 'pointer', id, parameters: {pointerType}}, actions);
        return {
            moveTo: (x, y) => act(moveTo(x, y)),
            downAt: (x, y) => act(moveTo(x, y), down()),
            up: () => act(up()),
            click: (x, y, button) => act(moveTo(x, y), down(button), up(button)),
            doubleClick: (x, y) => act(moveTo(x, y), down(), up(), down(), up()),
        };
    }

    mouse = this.#pointer('mouse', 'mouse');
    finger = this.#pointer('finger', 'touch');
    secondFinger = this.#pointer('second finger', 'touch');

    turnWheel(x, y, deltaY) {
        return this.#perform({type: 'wheel', id: 'wheel'}, [{type: 'scroll', x, y, deltaX: 0, deltaY}]);
    }
}

module.exports = {Tab, until};
