// Usage: node make_template.js PLAYER.js OUT.html
// Puts the compiled player into page.html. Its {{title}} and {{pack}} are left for `brickyard export`.
'use strict';
const fs = require('fs');
const path = require('path');
const zlib = require('zlib');

const [player, output] = process.argv.slice(2);
const source = name => fs.readFileSync(path.join(__dirname, name), 'utf8');
const scripts = 'player keys mouse touch gamepads focus interruptions full_screen history main'.split(' ');
const pageScript = scripts.map(name => source(`page/${name}.js`)).join('\n');
const parts = {
    wasm: zlib.deflateRawSync(fs.readFileSync(player.replace(/\.js$/, '.wasm')), {level: 9}).toString('base64url'),
    script: `${fs.readFileSync(player, 'utf8')}\n(() => {\n'use strict';\n${pageScript}})();`,
};
fs.writeFileSync(output, source('page.html').replace(/{{(wasm|script)}}/g, (mark, name) => parts[name]));
