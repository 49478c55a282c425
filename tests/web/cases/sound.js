'use strict';
const assert = require('assert');
const {until} = require('../support/tab.js');

function noteTones() {
    window.tones = []; // The state of the audio context as each was started.
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function(...values) {
        window.audio = this.context;
        window.tones.push(this.context.state);
        start.apply(this, values);
    };
}

module.exports = {
    async 'tones are dropped while it is suspended, and any input brings it back'({open}) {
        const tab = await open('wall', {prepare: noteTones});
        const play = await tab.find('chosenRow');
        const tones = () => tab.evaluate(() => window.tones.splice(0));
        const hover = async () => {
            for (const y of [play.y + 45, play.y])
                await tab.mouse.moveTo(play.x, y).then(() => tab.nextFrames());
            return tones();
        };
        assert.deepStrictEqual(await hover(), []);

        for (const input of [() => tab.press('Left'), () => tab.mouse.click(5, 5, 2), () => tab.press('Left')]) {
            await input();
            await until('a tone sounds', async () => (await hover()).includes('running'));
            await tab.evaluate(() => window.audio.suspend());
            await tones();
            assert.deepStrictEqual(await hover(), []);
        }
        await tab.finger.click(5, 5);
        await until('a tap brings it back', () => tab.evaluate(() => window.audio.state === 'running'));
    },
};
