// Starts a headless Chromium or Firefox, and talks to it in WebDriver BiDi: https://w3c.github.io/webdriver-bidi/
'use strict';
const {spawn} = require('child_process');
const {once} = require('events');
const fs = require('fs');
const path = require('path');
const WebSocket = require('ws');

const chromiumFlags = [
    '--headless', '--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--no-first-run',
    '--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-dev-shm-usage',
    '--host-resolver-rules=MAP * ~NOTFOUND', '--remote-debugging-pipe', '--mute-audio',
    ...process.getuid() === 0 ? ['--no-sandbox'] : [],
];

// Under remote control Firefox turns off its updates and reports by itself. These end the rest of its networking.
const firefoxPreferences = {
    'network.dns.disabled': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    // The tests need neither a graphics card nor a sound card.
    'webgl.force-enabled': true,
    'media.cubeb.force_mock_context': true,
};

class Browser {
    #programs = [];
    #socket;
    #replies = new Map();
    #nextId = 0;
    /// Every event that the browser has sent, as {method, params}.
    events = [];

    /// `name` is chromium or firefox. All that it writes goes into `folder`.
    async start(name, folder) {
        // Even headless, WebGL fails if DISPLAY names a server that is gone.
        const {DISPLAY, WAYLAND_DISPLAY, ...inherited} = process.env;
        const env = {...inherited, HOME: folder, TMPDIR: folder};
        const [port, capabilities] = await (name === 'chromium' ? this.#startChromium(env) : this.#startFirefox(env));

        this.#socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
        this.#socket.on('message', text => {
            const message = JSON.parse(text);
            message.id ? this.#replies.get(message.id)(message) : this.events.push(message);
        });
        this.#socket.on('close', () => this.#replies.forEach(reply => reply({error: 'the browser ended'})));
        await once(this.#socket, 'open');
        await this.send('session.new', {capabilities: {alwaysMatch: capabilities}});
        await this.send('session.subscribe', {events: ['log.entryAdded', 'network.beforeRequestSent']});
    }

    async #startChromium(env) {
        // Chromium then shares the driver's output, whose end tells that it has stopped writing its profile.
        const flags = ['--port=0', '--enable-chrome-logs'];
        const port = await this.#run('chromedriver', flags, env, /successfully on port (\d+)/);
        return [port, {'goog:chromeOptions': {binary: process.env.CHROMIUM, args: chromiumFlags}}];
    }

    async #startFirefox(env) {
        const lineFor = ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`;
        fs.writeFileSync(path.join(env.HOME, 'user.js'), Object.entries(firefoxPreferences).map(lineFor).join(''));
        const flags = ['--headless', '--no-remote', '--profile', env.HOME, '--remote-debugging-port=0'];
        // Firefox gets its WebGL from Mesa, by way of an X server.
        const display = await this.#run('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], env, /^(\d+)\n/m);
        const firefoxEnv = {...env, DISPLAY: `:${display}`, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1'};
        return [await this.#run(process.env.FIREFOX ?? 'firefox-esr', flags, firefoxEnv, /ws:\/\/[\d.]+:(\d+)/), {}];
    }

    /// Starts a program, and gives the number that it prints when it is ready.
    #run(command, flags, env, ready) {
        const program = spawn(command, flags, {env, stdio: ['ignore', 'pipe', 'pipe']});
        this.#programs.unshift(program);
        return new Promise((resolve, reject) => {
            let output = '';
            for (const stream of [program.stdout, program.stderr])
                stream.on('data', text => ready.test(output += text) && resolve(output.match(ready)[1]));
            program.on('error', reject).on('exit', () => reject(new Error(`${command} ended:\n${output}`)));
        });
    }

    async send(method, params = {}) {
        const id = ++this.#nextId;
        const reply = new Promise(resolve => this.#replies.set(id, resolve));
        this.#socket.send(JSON.stringify({id, method, params}), error => error && this.#replies.get(id)({error}));
        const {result, error, message} = await reply;
        this.#replies.delete(id);
        if (error)
            throw new Error(`${method}: ${error}: ${message}`);
        return result;
    }

    async close() {
        if (this.#socket?.readyState === WebSocket.OPEN)
            await Promise.allSettled([this.send('browser.close')]);
        for (const program of this.#programs) {
            if (program.kill())
                await once(program, 'close');
        }
    }
}

module.exports = {Browser};
