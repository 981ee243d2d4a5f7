import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AGENTS, RESOURCES, TEMPLATES, assertRefused, pluck, times } from '../support/client.mjs';
import { seededRandom } from '../support/random.mjs';
import { Server } from '../support/server.mjs';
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
  const release = await server.databaseOf(api).holdWriteLock();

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
  const release = await server.databaseOf(api).holdWriteLock();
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
  server.databaseOf(api).plantFault('INSERT ON items', "new.name = 'faulty'");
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

test('check finds a text that no longer matches its hash', async () => {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, { name: 'a', content: 'sound' });
  assert.match(server.admin(['check']), /No problems/);
  server.databaseOf(api).sql("UPDATE texts SET content = 'sOund'");
  assert.match(server.tryAdmin(['check']).stdout, /does not match its hash/);
});

test('check names texts that nothing uses, and they are no problem', () => {
  const own = new Server();
  const api = own.newWorkspace();
  const hashOfEmpty = '0e5751c026e543b2e8ab2eb06099daa1d1e5df47778f7787faab45cdf12fe3a8';
  own.databaseOf(api).sql(`INSERT INTO texts VALUES ('${hashOfEmpty}', 0, '')`);
  assert.match(own.admin(['check']), /^workspace team-1: .* nothing uses: 1\nNo problems/);
});

test('names sort by their bytes, whatever the language of the machine', async () => {
  const api = server.newWorkspace();
  const names = ['B', 'Z z', 'Zz', '_', 'a', 'é', '中'];
  for (const name of names.toReversed()) await api.post(TEMPLATES, { name, content: 'a' });
  assert.deepEqual(pluck((await api.get('/api/public/v2/prompts')).data, 'name'), names);
});

test('what is looked up by a long text is stored and found again', async () => {
  const api = server.newWorkspace();
  const random = seededRandom(2);
  const ideograph = () => String.fromCodePoint(0x4e00 + random.below(20_000));
  const noise = (count) => Array.from({ length: count }, ideograph).join('');

  const letter = () => String.fromCharCode(0x61 + random.below(26));
  const uri = `docs://${Array.from({ length: 2041 }, letter).join('')}`;
  await api.post(RESOURCES, { name: 'long', uri, content: 'found' });
  assertRefused(await api.send('POST', RESOURCES, { body: { name: 'b', uri, content: 'b' } }), 409);
  const messages = [{ role: 'user', content: { type: 'resource', uri } }];
  await api.post(TEMPLATES, { name: 'user', messages });
  assert.match(JSON.stringify(await api.post(`${TEMPLATES}/user/render`, {})), /found/);

  const storeId = noise(1000);
  assert.equal((await api.post(TEMPLATES, { name: 'a', content: 'a', storeId })).storeId, storeId);
  const outputStyle = noise(1000);
  assert.equal((await api.post(AGENTS, { id: 'a', outputStyle })).outputStyle, outputStyle);

  const importing = `/api/import?filename=${encodeURIComponent(`${noise(800)}/a.md`)}`;
  for (const status of ['created', 'unchanged']) {
    assert.deepEqual(pluck((await api.post(importing, 'text')).results, 'status'), [status]);
  }
});

test('a header that is not UTF-8 names no workspace', async () => {
  const browser = await server.signIn(server.addUser(), 'caf\xe9');
  assertRefused(await browser.send('GET', TEMPLATES), 404, /not a member/);
});
