// Drives a headless Chromium through its DevTools pipe, with nothing but node's own modules.
'use strict';
const {spawn} = require('child_process');

class Chromium {
    #process;
    #replies = new Map();
    #nextId = 0;
    #session;
    /// Every event that the browser has sent, as {method, params}.
    events = [];

    static async open(profileFolder) {
        const browser = new Chromium(profileFolder);
        const {targetId} = await browser.send('Target.createTarget', {url: 'about:blank'});
        browser.#session = (await browser.send('Target.attachToTarget', {targetId, flatten: true})).sessionId;
        return browser;
    }

    constructor(profileFolder) {
        const flags = [
            '--headless', '--remote-debugging-pipe', `--user-data-dir=${profileFolder}`, '--use-angle=swiftshader',
            '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run', '--disable-background-networking',
            '--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND',
        ];
        if (process.getuid() === 0)
            flags.push('--no-sandbox');
        // Even headless, WebGL fails if DISPLAY names a server that is gone.
        const {DISPLAY, ...env} = process.env;
        const stdio = ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'];
        this.#process = spawn(process.env.CHROMIUM ?? 'chromium', flags, {env, stdio});
        this.#process.on('exit', () => this.#replies.forEach(reply => reply({error: {message: 'Chromium ended'}})));

        let unread = '';
        this.#process.stdio[4].setEncoding('utf8').on('data', text => {
            const messages = (unread + text).split('\0');
            unread = messages.pop();
            for (const message of messages.map(each => JSON.parse(each)))
                message.id ? this.#replies.get(message.id)(message) : this.events.push(message);
        });
    }

    async send(method, params = {}) {
        const id = ++this.#nextId;
        this.#process.stdio[3].write(JSON.stringify({id, method, params, sessionId: this.#session}) + '\0');
        const {result, error} = await new Promise(resolve => this.#replies.set(id, resolve));
        this.#replies.delete(id);
        if (error)
            throw new Error(`${method}: ${error.message}`);
        return result;
    }

    /// Runs a function in the page.
    async evaluate(action, ...values) {
        const expression = `(${action})(...${JSON.stringify(values)})`;
        const {result, exceptionDetails} =
            await this.send('Runtime.evaluate', {expression, awaitPromise: true, returnByValue: true});
        if (exceptionDetails)
            throw new Error(result.description);
        return result.value;
    }

    /// How many of the screen's pixels have the colour, and their mean x.
    async findColor(rgb) {
        const {data} = await this.send('Page.captureScreenshot');
        return this.evaluate(async (png, [red, green, blue]) => {
            const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), byte => byte.charCodeAt(0))]));
            const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {willReadFrequently: true});
            context.drawImage(image, 0, 0);
            const pixels = context.getImageData(0, 0, image.width, image.height).data;
            let count = 0;
            let sum = 0;
            for (let i = 0; i < pixels.length; i += 4) {
                if (Math.abs(pixels[i] - red) + Math.abs(pixels[i + 1] - green) + Math.abs(pixels[i + 2] - blue) < 6) {
                    ++count;
                    sum += i / 4 % image.width;
                }
            }
            return {count, x: sum / count / devicePixelRatio};
        }, data, rgb);
    }

    async close() {
        if (this.#process.exitCode !== null)
            return;
        const ended = new Promise(resolve => this.#process.on('exit', resolve));
        this.#session = undefined;
        await this.send('Browser.close').catch(() => {});
        await ended;
    }
}

module.exports = {Chromium};
