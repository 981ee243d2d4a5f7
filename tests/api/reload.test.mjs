import assert from 'node:assert/strict';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readdirSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';

import { TEMPLATES, pluck } from '../support/client.mjs';
import { Contract } from '../support/contract.mjs';
import { startOwnNginx } from '../support/own-nginx.mjs';
import { blockedWrite, isAlive, running } from '../support/processes.mjs';
import { PROGRAM, ROOT, Server, eventually, freePort, scratchFolder } from '../support/server.mjs';

const CLIENTS = 12;

function configFile(text) {
  const path = join(scratchFolder(), 'precept.conf');
  writeFileSync(path, text);
  return path;
}

/** Sends SIGHUP, and gives what the server logs up to its verdict. */
async function hangUp(server) {
  const start = server.output.length;
  server.process.kill('SIGHUP');
  await eventually(() => {
    assert.equal(server.process.exitCode, null, server.output);
    return server.output.slice(start).includes('reloaded');
  }, 'a verdict on the reload');
  return server.output.slice(start);
}

async function reload(server) {
  const old = server.workerPids();
  assert.doesNotMatch(await hangUp(server), /not reloaded/);
  await eventually(() => !server.workerPids().some((pid) => old.includes(pid)), 'new workers');
}

/** Writes and reads on kept-alive connections while `change` runs `rounds` times. */
async function assertNothingDropped(server, rounds, change) {
  const api = server.newWorkspace();
  server.agent = new http.Agent({ keepAlive: true });
  const written = [];
  let isOver = false;

  const work = async (_, client) => {
    for (let count = 0; !isOver; count++) {
      const name = `item-${client}-${count}`;
      await api.post(TEMPLATES, { name, content: name });
      written.push(name);
      assert.equal((await api.get(`${TEMPLATES}/${name}`)).content, name);
    }
  };
  const disturb = async () => {
    for (let round = 0; round < rounds && !isOver; round++) {
      await change(round);
      const wanted = written.length + 2 * CLIENTS;
      await eventually(() => isOver || written.length >= wanted, 'the clients to go on');
    }
  };
  const tasks = [...Array.from({ length: CLIENTS }, work), disturb()];
  const ending = tasks.map((task) => task.finally(() => (isOver = true)));
  await Promise.allSettled(ending);
  await Promise.all(ending);

  const pages = await api.pages(`${TEMPLATES}?view=summary&limit=100`);
  const stored = pages.flatMap((page) => pluck(page.body, 'name'));
  assert.deepEqual(stored.sort(), written.sort());
  assert.doesNotMatch(server.output, /upstream|exited with status/);
  server.agent.destroy();
}

/** A copy of the program with a web app of one page, as an installation has it. */
function installedCopy() {
  const folder = scratchFolder();
  const program = join(folder, 'precept');
  const page = join(folder, 'share/web/index.html');
  mkdirSync(join(folder, 'share/web'), { recursive: true });
  symlinkSync(join(ROOT, 'deploy/catalogue'), join(folder, 'share/catalogue'));

  const install = (pageText) => {
    cpSync(PROGRAM, `${program}.new`);
    renameSync(`${program}.new`, program);
    writeFileSync(page, pageText);
  };
  install('first release');
  return { program, install };
}

test('reloads take up a changed file, and drop no request', async (t) => {
  const config = configFile('workers = 2');
  const server = await running(t, { args: ['--config', config] });
  const nginx = server.nginxPid();
  const descriptors = () => readdirSync(`/proc/${server.process.pid}/fd`).length;
  const descriptorsAtStart = descriptors();

  await assertNothingDropped(server, 9, async (round) => {
    const workers = 1 + (round % 3);
    writeFileSync(config, `workers = ${workers}`);
    await reload(server);
    assert.equal(server.workerPids().length, workers);
  });
  assert.equal(server.nginxPid(), nginx);
  assert.equal(descriptors(), descriptorsAtStart);
});

test("reloads drop no request behind an nginx of one's own", async (t) => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const socket = join(folder, 'precept.sock');
  const server = new Server();
  await server.launch(['--socket', socket]);
  t.after(() => server.stop());
  server.port = await freePort();
  const nginx = await startOwnNginx({ folder, socket, port: server.port });
  t.after(() => nginx.kill());
  server.contract = await Contract.load(`http://127.0.0.1:${server.port}`);

  await assertNothingDropped(server, 5, () => reload(server));
});

test('a reload takes up a replaced program and web app, and drops no request', async (t) => {
  const { program, install } = installedCopy();
  const server = await running(t, { program });

  await assertNothingDropped(server, 3, async (round) => {
    install(`release ${round}`);
    await reload(server);
    for (const pid of [server.process.pid, ...server.workerPids()]) {
      assert.equal(statSync(`/proc/${pid}/exe`).ino, statSync(program).ino);
    }
    assert.equal(await (await fetch(server.url)).text(), `release ${round}`);
  });
});

test('a write that outlasts two reloads is answered, and holds up no read', async (t) => {
  const server = await running(t, { args: ['--workers', '1'] });
  const api = server.newWorkspace();
  await Promise.all(Array.from({ length: CLIENTS }, () => api.get(TEMPLATES)));
  const [old] = server.workerPids();
  const write = await blockedWrite(api);

  await hangUp(server);
  await hangUp(server);
  await Promise.all(Array.from({ length: CLIENTS }, () => api.get(TEMPLATES)));
  assert.ok(isAlive(old));

  write.release();
  assert.equal((await write.reply).status, 200);
  await eventually(() => server.workerPids().length === 1, 'the old workers to end');
});

test('a wrong setting is named, and the server stays as it is', async (t) => {
  const config = configFile('workers = 1');
  const server = await running(t, { args: ['--config', config] });
  const api = server.newWorkspace();
  const workers = server.workerPids();
  const cases = [
    ['wrokers = 2', /line 1: there is no setting wrokers/],
    ['workers = many', /--workers/],
    ['public-url = example.com/x', /--public-url/],
    ['catalogue = /nowhere', /\/nowhere/],
  ];
  for (const [text, message] of cases) {
    writeFileSync(config, text);
    const log = await hangUp(server);
    assert.match(log, message);
    assert.match(log, /not reloaded/);
    assert.deepEqual(server.workerPids(), workers);
    assert.deepEqual(await api.get(TEMPLATES), []);
  }

  writeFileSync(config, 'workers = 3');
  await reload(server);
  assert.equal(server.workerPids().length, 3);
});

test('a setting that needs a restart is refused by name', async (t) => {
  const folder = scratchFolder();
  const config = configFile(`socket = ${folder}/first.sock`);
  const server = new Server({ args: ['--config', config] });
  await server.launch([]);
  t.after(() => server.stop());

  writeFileSync(config, `socket = ${folder}/second.sock`);
  assert.match(await hangUp(server), /--socket needs a restart[^]*not reloaded/);
  writeFileSync(config, 'listen = 127.0.0.1:8080');
  assert.match(await hangUp(server), /--listen needs a restart[^]*not reloaded/);
  assert.deepEqual(readdirSync(folder), ['first.sock']);
});

test('a program that cannot run leaves the server as it is', async (t) => {
  const { program } = installedCopy();
  const server = await running(t, { program });
  const api = server.newWorkspace();
  const workers = server.workerPids();
  renameSync(program, `${program}.gone`);

  assert.match(await hangUp(server), /cannot run[^]*not reloaded/);
  assert.deepEqual(server.workerPids(), workers);
  assert.deepEqual(await api.get(TEMPLATES), []);
});

test('after a reload, a killed nginx is still replaced', async (t) => {
  const server = await running(t);
  const api = server.newWorkspace();
  await reload(server);
  const killed = server.nginxPid();
  process.kill(killed, 'SIGKILL');
  await eventually(() => ![undefined, killed].includes(server.nginxPid()), 'a new nginx');
  assert.deepEqual(await eventually(() => api.get(TEMPLATES).catch(() => false), 'an answer'), []);
});
