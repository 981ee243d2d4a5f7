import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';

import { TEMPLATES } from '../support/client.mjs';
import { startOwnNginx } from '../support/own-nginx.mjs';
import { ROOT, Server, eventually, freePort, scratchFolder } from '../support/server.mjs';
import { compare, readRate, sampleText } from './measure.mjs';

const folder = scratchFolder();
chmodSync(folder, 0o755);
const socket = join(folder, 'precept.sock');
const idleSocket = join(folder, 'idle.sock');

/** The same nginx and settings, with one more location that leads to the idle worker. */
function addIdleWorker(text, name) {
  if (name === 'upstream.conf') {
    return text + text.replace('upstream precept', 'upstream idle').replace(socket, idleSocket);
  }
  return name === 'site.conf' ? `${text}location /idle/ { fastcgi_pass idle; }` : text;
}

const server = new Server({ args: ['--workers', '2'] });
await server.launch(['--socket', socket]);
const port = await freePort();
const nginx = await startOwnNginx({ folder, socket, port, edit: addIdleWorker });
const url = `http://127.0.0.1:${port}`;

const token = server.addToken(server.addUser());
const headers = { authorization: `Bearer ${token}` };
const body = JSON.stringify({ name: 'sample', content: sampleText(0) });
const { id } = await (await fetch(url + TEMPLATES, { method: 'POST', headers, body })).json();
const reply = await (await fetch(`${url}${TEMPLATES}/${id}`, { headers })).text();
assert.equal(JSON.parse(reply).content, sampleText(0));
const bytes = Buffer.byteLength(reply);

const idle = spawn(join(ROOT, 'build/tests/idle_worker'), [idleSocket, bytes]);
await eventually(async () => (await fetch(`${url}/idle/`)).ok, 'the idle worker');
try {
  await compare({
    title: 'Authenticated read of a 4 KB template, against a worker that does nothing',
    subject: () => readRate(`${url}${TEMPLATES}/${id}`, token, bytes),
    baseline: () => readRate(`${url}/idle/${id}`, token, bytes),
    atLeast: 0.6,
  });
} finally {
  idle.kill('SIGKILL'); // libfcgi catches SIGTERM
  nginx.kill();
  await server.stop();
}
