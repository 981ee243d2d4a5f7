import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AGENTS, TEMPLATES, assertRefused, pluck } from '../support/client.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();

async function libraryOf(items) {
  const api = server.newWorkspace();
  for (const item of items) await api.post(TEMPLATES, { content: '-', ...item });
  const names = async (query) =>
    pluck(await api.get(`${TEMPLATES}?${new URLSearchParams(query)}`), 'name');
  return { api, names };
}

test('search finds a substring of the name or text, in any case and width', async () => {
  const { names } = await libraryOf([
    { name: '编码准则模板' },
    { name: 'Wide', content: 'ＦＵＬＬ ｶﾞｲﾄﾞ' },
    { name: 'Straße', content: 'Cafe\u0301 ΣΟΦΟΣ' },
    { name: 'Signs', content: "100% a_b it's" },
  ]);
  const cases = [
    ['准则', ['编码准则模板']],
    ['模', ['编码准则模板']],
    ['full', ['Wide']],
    ['ｗＩＤＥ', ['Wide']],
    ['ガイド', ['Wide']],
    ['STRASSE', ['Straße']],
    ['café', ['Straße']],
    ['σοφος', ['Straße']],
    ['%', ['Signs']],
    ['_', ['Signs']],
    ["% a_b it'", ['Signs']],
    ['1_0', []],
    ['widefull', []],
    ['', ['编码准则模板', 'Wide', 'Straße', 'Signs']],
  ];
  for (const [q, expected] of cases) assert.deepEqual(await names({ q }), expected, q);
});

test('search follows edits, and never changes the stored text', async () => {
  const { api, names } = await libraryOf([{ name: 'first', content: 'ＯＬＤ' }]);
  assert.equal((await api.get(`${TEMPLATES}?q=old`))[0].content, 'ＯＬＤ');
  await api.put(`${TEMPLATES}/first`, { content: 'new' });
  await api.put(`${TEMPLATES}/first`, { name: 'second' });
  assert.deepEqual(await names({ q: 'old' }), []);
  assert.deepEqual(await names({ q: 'first' }), []);
  assert.deepEqual(await names({ q: 'new' }), ['second']);
});

test('filters combine', async () => {
  const { api, names } = await libraryOf([
    { name: 'a', content: 'alpha', tags: ['red'] },
    { name: 'b', content: 'beta', tags: ['red', 'blue'], storeId: 'b' },
    { name: 'c', content: 'gamma', storeId: 'c' },
  ]);
  await api.post(AGENTS, { id: 'bot', systemPrompt: 'beta' });

  assert.deepEqual(await names({ source: 'custom' }), ['a']);
  assert.deepEqual(await names({ source: 'store' }), ['b', 'c']);
  assert.deepEqual(await names({ tag: 'red' }), ['a', 'b']);
  assert.deepEqual(await names({ agentId: 'bot' }), ['b']);
  assert.deepEqual(await names({ agentId: 'nobody' }), []);
  assert.deepEqual(await names({ tag: 'red', source: 'store', q: 'ETA', agentId: 'bot' }), ['b']);
  assert.deepEqual(await names({ tag: 'blue', source: 'custom' }), []);
});

test('a summary has 200 whole characters in place of the text', async () => {
  const { api } = await libraryOf([{ name: 'long', content: '😀准'.repeat(150) }]);
  const [summary] = await api.get(`${TEMPLATES}?view=summary`);
  assert.equal(summary.preview, '😀准'.repeat(100));
  assert.equal(summary.content, undefined);
});

test('pages keep their filters, and count all matches', async () => {
  const items = Array.from({ length: 9 }, (_, n) => ({ name: `${n % 2 ? '奇 &=' : 'even'} ${n}` }));
  const { api } = await libraryOf(items);

  const all = await api.pages(`${TEMPLATES}?limit=3`);
  assert.deepEqual(pluck(pluck(all, 'body'), 'length'), [3, 3, 3]);
  assert.deepEqual(pluck(pluck(all, 'body').flat(), 'name'), pluck(items, 'name'));
  assert.deepEqual(pluck(pluck(all, 'headers'), 'x-total-count'), ['9', '9', '9']);

  const odd = await api.pages(`${TEMPLATES}?limit=3&q=${encodeURIComponent('奇 &=')}`);
  assert.deepEqual(pluck(pluck(odd, 'body'), 'length'), [3, 1]);
  assert.deepEqual(pluck(pluck(odd, 'headers'), 'x-total-count'), ['4', '4']);
});

test('a deletion between pages skips nothing', async () => {
  const { api } = await libraryOf(['a', 'b', 'c', 'd'].map((name) => ({ name })));
  const [first] = await api.pages(`${TEMPLATES}?limit=2`);
  await api.delete(`${TEMPLATES}/b`);
  const rest = await api.get(first.headers.link.match(/<(.+)>/)[1]);
  assert.deepEqual(pluck(rest, 'name'), ['c', 'd']);
});

test('a list too long for the cache is streamed, whole and with its headers', async () => {
  const items = [...'abcdefgh'].map((name) => ({ name, content: name.repeat(1_000_000) }));
  const { api } = await libraryOf(items);
  const reply = await api.send('GET', TEMPLATES);
  assert.equal(reply.headers['transfer-encoding'], 'chunked');
  assert.equal(reply.headers['x-total-count'], '8');
  assert.deepEqual(pluck(reply.body, 'content'), pluck(items, 'content'));
});

test('a bad parameter is named', async () => {
  const { api } = await libraryOf([]);
  const cases = [
    ['limit=0', 'limit'],
    ['limit=1001', 'limit'],
    ['limit=-1', 'limit'],
    ['limit=99999999999999999999', 'limit'],
    ['cursor=abc', 'cursor'],
    ['source=other', 'source'],
    ['view=tiny', 'view'],
    ['tag=a&tag=b', 'tag'],
  ];
  for (const [query, field] of cases) {
    assertRefused(await api.send('GET', `${TEMPLATES}?${query}`), 400, new RegExp(field), field);
  }
  for (const query of ['q=%', 'q=%FF', 'q=%00', 'q=%ED%A0%80']) {
    assertRefused(await api.send('GET', `${TEMPLATES}?${query}`), 400, /URL/);
  }
});
