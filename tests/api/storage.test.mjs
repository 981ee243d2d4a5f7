import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, test } from 'node:test';

import { TEMPLATES, assertRefused, pluck, times } from '../support/client.mjs';
import { holdWriteLock } from '../support/processes.mjs';
import { seededRandom } from '../support/random.mjs';
import { Server, freePort, runProgram, sqlite } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer({ args: ['--workers', '3'] });

function escapedAsPythonDoes(value) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape);
}

async function assertRoundTrip(api, content) {
  for (const encode of [JSON.stringify, escapedAsPythonDoes]) {
    const { id } = await api.post(TEMPLATES, encode({ name: 'text', content }));
    assert.equal((await api.get(`${TEMPLATES}/${id}`)).content, content);
  }
}

test('text comes back byte for byte', async () => {
  const api = server.newWorkspace();
  await assertRoundTrip(api, '编码准则模板，'.repeat(10_000));
  await assertRoundTrip(api, '\ud876\udc00');
  await assertRoundTrip(api, '\ufeff a\r\nb\rc\t\u007f\u2028 e\u0301 é \\ " / \'; DROP TABLE x \n');
  await assertRoundTrip(api, '007');
});

test('random text from every plane comes back too', async () => {
  const api = server.newWorkspace();
  const random = seededRandom(1);
  const character = () => {
    const codepoint = 1 + random.below(random.pick([0x7f, 0x7ff, 0xffff, 0x10ffff]));
    return codepoint >= 0xd800 && codepoint < 0xe000 ? '?' : String.fromCodePoint(codepoint);
  };
  for (let round = 0; round < 20; round++) {
    await assertRoundTrip(api, Array.from({ length: 1 + random.below(3000) }, character).join(''));
  }
});

test('numbers in metadata keep their digits', async () => {
  const api = server.newWorkspace();
  const metadata = '{"big":9223372036854775807,"price":1.10,"tiny":1e-400,"":[null,true]}';
  const body = `{"name":"a","content":"a","metadata":${metadata}}`;
  await api.post(TEMPLATES, body);
  assert.ok((await api.send('GET', `${TEMPLATES}/a`)).text.includes(metadata));
});

test('twenty parallel saves make twenty versions and one latest', async () => {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, { name: 'busy', content: 'start' });
  const saved = await times(20, (n) => api.put(`${TEMPLATES}/busy`, { content: `save ${n}` }));

  assert.equal(new Set(pluck(saved, 'version')).size, 20);
  const stored = await times(20, (n) => api.get(`${TEMPLATES}/busy?version=${saved[n].version}`));
  assert.deepEqual(pluck(stored, 'content'), pluck(saved, 'content'));
  const latest = stored.filter((item) => item.labels.includes('latest'));
  assert.deepEqual(pluck(latest, 'version'), [21]);
  const history = await api.get(`${TEMPLATES}/busy/versions`);
  assert.deepEqual(pluck(history, 'labels').flat(), ['latest']);
  assert.equal(history.length, 21);
});

test('writers that wait for the lock hold up no reader, and no other workspace', async () => {
  const [api, neighbour] = [server.newWorkspace(), server.newWorkspace()];
  await api.post(TEMPLATES, { name: 'item', content: 'before' });
  const release = await holdWriteLock(api);

  const writes = times(40, (n) => api.put(`${TEMPLATES}/item`, { content: `after ${n}` }));
  try {
    for (let round = 0; round < 3; round++) {
      const reads = await times(20, () => api.get(`${TEMPLATES}/item`));
      assert.deepEqual(new Set(pluck(reads, 'content')), new Set(['before']));
      await times(10, () => neighbour.post(TEMPLATES, { name: 'a', content: 'a' }));
    }
  } finally {
    release();
  }
  assert.equal((await writes).length, 40);
});

/** Sends the writes while the lock is held, so that they queue up and share commits. */
async function queuedUp(api, bodies) {
  const release = await holdWriteLock(api);
  const replies = Promise.all(bodies.map((body) => api.send('POST', TEMPLATES, { body })));
  await times(bodies.length, () => api.get(TEMPLATES));
  release();
  return replies;
}

test('of writes that share a commit, a refused one takes no other with it', async () => {
  const api = server.newWorkspace();
  const bodies = Array.from({ length: 60 }, (_, n) => ({
    name: `name ${n}`,
    slug: `slug-${n % 20}`,
    content: `text ${n}`,
  }));
  const replies = await queuedUp(api, bodies);
  const made = replies.filter(({ status }) => status === 200).map(({ body }) => body.content);
  assert.equal(made.length, 20);
  assert.equal(replies.filter(({ status }) => status === 409).length, 40);
  assert.deepEqual(pluck(await api.get(TEMPLATES), 'content').sort(), made.sort());
});

test('when the database fails among them, just those that were acknowledged are stored', async () => {
  const api = server.newWorkspace();
  sqlite(
    api.database,
    `CREATE TRIGGER fault BEFORE INSERT ON items WHEN new.name = 'faulty'
     BEGIN SELECT RAISE(ROLLBACK, 'disk fault'); END`,
  );
  const bodies = Array.from({ length: 60 }, (_, n) => ({
    name: n % 10 === 9 ? 'faulty' : 'sound',
    content: `text ${n}`,
  }));
  const replies = await queuedUp(api, bodies);
  const made = replies.filter(({ status }) => status === 200).map(({ body }) => body.content);
  assert.deepEqual(pluck(await api.get(TEMPLATES), 'content').sort(), made.sort());
  assert.equal(replies.filter(({ status }) => status === 500).length, 6);
  assertRefused(
    replies.find(({ status }) => status === 503),
    503,
    /nothing was written/,
  );
  await api.post(TEMPLATES, bodies[0]);
});

test('a workspace is a private directory, named by a hash', () => {
  const { database } = server.newWorkspace();
  assert.match(basename(dirname(database)), /^[\da-f]{64}$/);
  assert.equal(statSync(dirname(database)).mode & 0o777, 0o700);
  assert.equal(statSync(database).mode & 0o777, 0o600);
  assert.equal(statSync(server.data).mode & 0o777, 0o700);
});

describe('a database that cannot be trusted', () => {
  const damages = {
    garbage: (file) => writeFileSync(file, 'not a database '.repeat(500)),
    emptied: (file) => writeFileSync(file, ''),
    'cut short': (file) => writeFileSync(file, readFileSync(file).subarray(0, 6000)),
    missing: (file) => rmSync(file),
    'from a newer release': (file) => sqlite(file, 'UPDATE schema_version SET version = 999'),
  };
  const contentsOf = (file) => (existsSync(file) ? readFileSync(file) : 'missing');

  for (const [name, damage] of Object.entries(damages)) {
    test(`${name}: its workspace names it and leaves it, and others go on`, async () => {
      const [api, neighbour] = [server.newWorkspace(), server.newWorkspace()];
      const sound = readFileSync(api.database);
      damage(api.database);
      const damaged = contentsOf(api.database);

      const file = new RegExp(`${basename(dirname(api.database))}/workspace.db`);
      const body = { name: 'a', content: 'a' };
      assertRefused(await api.send('GET', TEMPLATES), 500, file);
      assertRefused(await api.send('POST', TEMPLATES, { body }), 500, file);
      await neighbour.post(TEMPLATES, body);

      const check = server.tryAdmin(['check']);
      assert.equal(check.status, 1);
      assert.match(check.stdout, new RegExp(`workspace ${api.workspace}: .*${file.source}`));
      assert.deepEqual(contentsOf(api.database), damaged);

      writeFileSync(api.database, sound);
      await api.post(TEMPLATES, body);
    });

    test(`${name}: as the accounts database, it stops the server from starting`, async () => {
      const stopped = new Server();
      stopped.addUser();
      const file = join(stopped.data, 'accounts.db');
      damage(file);
      const damaged = contentsOf(file);

      const listen = `127.0.0.1:${await freePort()}`;
      const result = runProgram(['serve', '--data', stopped.data, '--listen', listen]);
      assert.equal(result.status, 1);
      assert.match(result.stderr, name.includes('newer') ? /accounts.db.*newer/ : /accounts.db/);
      assert.deepEqual(contentsOf(file), damaged);
    });
  }

  test('no write is acknowledged into a file that was deleted while in use', async () => {
    const own = await Server.start();
    const api = own.newWorkspace();
    const create = () => api.send('POST', TEMPLATES, { body: { name: 'a', content: 'a' } });
    await times(20, create);
    rmSync(api.database);
    const replies = await times(20, create);
    await own.stop();
    for (const reply of replies) assertRefused(reply, 500, /workspace\.db/);
  });

  test('check finds a text that no longer matches its hash', async () => {
    const api = server.newWorkspace();
    await api.post(TEMPLATES, { name: 'a', content: 'sound' });
    assert.match(server.admin(['check']), /No problems/);
    sqlite(api.database, "UPDATE texts SET content = 'sOund'");
    assert.match(server.tryAdmin(['check']).stdout, /does not match its hash/);
  });
});
