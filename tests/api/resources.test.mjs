import assert from 'node:assert/strict';
import { test } from 'node:test';

import { RESOURCES, TEMPLATES, assertRefused, pluck } from '../support/client.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const embedding = (uri) => [{ role: 'user', content: { type: 'resource', resource: { uri } } }];

async function embedded(api, uri) {
  const draft = { messages: embedding('{{uri}}'), arguments: [{ name: 'uri' }], values: { uri } };
  return (await api.post('/api/render', draft)).messages[0].content;
}

test('a resource is text or bytes, under a URI that no other has', async () => {
  const api = server.newWorkspace();
  const tryCreate = (fields) =>
    api.send('POST', RESOURCES, { body: { name: 'other', content: 'x', ...fields } });
  const notes = await api.post(RESOURCES, { name: 'Notes', content: 'Read me.' });
  assert.equal(notes.uri, 'precept://resources/notes');
  await tryCreate({
    uri: 'docs://规范',
    content: 'AAEC',
    encoding: 'base64',
    mimeType: 'image/png',
  });

  assert.deepEqual((await embedded(api, notes.uri)).resource, {
    uri: notes.uri,
    mimeType: 'text/plain',
    text: 'Read me.',
  });
  assert.equal((await embedded(api, 'docs://规范')).resource.blob, 'AAEC');
  assertRefused(await tryCreate({ uri: encodeURI('docs://规范') }), 409, /another resource/, 'uri');
  assertRefused(await tryCreate({ uri: 'no scheme' }), 400, undefined, 'uri');
  assertRefused(await tryCreate({ uri: 'docs://{open' }), 400, undefined, 'uri');
  assertRefused(await tryCreate({ encoding: 'base64' }), 400, /base64/, 'content');
  assertRefused(await tryCreate({ arguments: [{ name: 'a', required: true }] }), 400, /its URI/);
  assertRefused(await tryCreate({ mimeType: 'a\r\nb' }), 400, /media type/);
});

test('a fixed URI comes before a template, whose variables fill the text', async () => {
  const api = server.newWorkspace();
  await api.post(RESOURCES, { name: 'any', uri: 'db://{+rest}', content: 'any {{rest}}' });
  await api.post(RESOURCES, { name: 'one', uri: 'db://tables/{name}', content: 'table {{name}}' });
  await api.post(RESOURCES, { name: 'fixed', uri: 'db://tables/users', content: 'fixed' });
  for (const [uri, text] of [
    ['db://tables/users', 'fixed'],
    ['db://tables/订单%20a', 'table 订单 a'],
    ['db://tables/a/b', 'any tables/a/b'],
  ]) {
    assert.equal((await embedded(api, uri)).resource.text, text);
  }
});

test('a URI that is not in the workspace becomes a link, and is not opened', async () => {
  const api = server.newWorkspace();
  for (const uri of [import.meta.url, `${server.url}/healthz`]) {
    assert.deepEqual(await embedded(api, uri), { type: 'resource_link', uri, name: uri });
  }
  for (const path of ['notes.md', 'C:\\notes.md']) {
    const body = { messages: embedding(path) };
    assertRefused(await api.send('POST', '/api/render', { body }), 400, /needs a URI/);
  }
});

test('a resource that is embedded shows by what, and keeps its URI unless forced', async () => {
  const api = server.newWorkspace();
  await api.post(RESOURCES, { name: 'rules', uri: 'docs://rules', content: 'x' });
  await api.post(RESOURCES, { name: 'tables', uri: 'db://{table}', content: 'x' });
  const messages = [' docs://rules ', 'db://a', 'db://b'].flatMap(embedding);
  await api.post(TEMPLATES, { name: 'review', messages });
  for (const path of [`${RESOURCES}/rules`, `${RESOURCES}/tables`]) {
    assert.deepEqual(pluck((await api.get(path)).includedBy, 'slug'), ['review']);
    assertRefused(await api.send('PUT', path, { body: { uri: 'docs://moved' } }), 409, /review/);
    assertRefused(await api.send('DELETE', path), 409, /review/);
  }
});

test('a restored resource whose URI was taken gets a free one', async () => {
  const api = server.newWorkspace();
  const fields = { name: 'rules', uri: 'docs://rules', content: 'x' };
  const { id } = await api.post(RESOURCES, fields);
  await api.delete(`${RESOURCES}/${id}`);
  await api.post(RESOURCES, fields);
  await api.post(`/api/trash/${id}/restore`);
  assert.deepEqual(pluck(await api.get(RESOURCES), 'uri'), [
    `precept://resources/${id}`,
    'docs://rules',
  ]);
});
