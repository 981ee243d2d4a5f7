import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { STYLES, TEMPLATES, assertRefused } from '../support/client.mjs';
import { scratchFolder } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const catalogue = scratchFolder();
const server = sharedServer({ args: ['--catalogue', catalogue] });
const lines = (...words) => `${words.join('\n')}\n`;

async function editedCopy(base, kind) {
  const api = server.newWorkspace();
  const id = server.uniqueName('entry');
  const release = (text) =>
    writeFileSync(join(catalogue, `${id}.md`), `---\nkind: ${kind}\n---\n${text}`);
  release(lines('a', 'b', 'c', 'd'));
  await api.post(`/api/store/${kind}/${id}/import`);
  await api.put(`${base}/${id}`, { content: lines('mine', 'b', 'c', 'd') });
  return {
    release,
    update: (body) => api.send('POST', `${base}/${id}/store-update`, { body }),
    copy: () => api.get(`${base}/${id}`),
    isOffered: async () => (await api.get(`/api/store/${kind}/${id}`)).updateAvailable,
  };
}

for (const [base, kind] of [
  [TEMPLATES, 'prompt'],
  [STYLES, 'output-style'],
]) {
  test(`an update keeps local edits, after a preview: ${kind}`, async () => {
    const { release, update, copy, isOffered } = await editedCopy(base, kind);
    const before = await copy();
    release(lines('a', 'b', 'c', 'theirs'));
    assert.equal((await update({ dryRun: true })).body.content, lines('mine', 'b', 'c', 'theirs'));
    assert.deepEqual([await copy(), await isOffered()], [before, true]);

    await update({});
    await update({});
    const { version, content } = await copy();
    assert.deepEqual(
      [version, content, await isOffered()],
      [3, lines('mine', 'b', 'c', 'theirs'), false],
    );

    release(lines('a', 'b', 'c', 'theirs again'));
    assert.equal((await update({})).body.content, lines('mine', 'b', 'c', 'theirs again'));
  });
}

test('a conflict changes nothing until it is resolved against the same Store text', async () => {
  const { release, update, copy, isOffered } = await editedCopy(TEMPLATES, 'prompt');
  release(lines('theirs', 'b', 'c', 'd'));
  const conflict = await update({});
  const { conflicts, merged, storeHash } = conflict.body;
  assertRefused(conflict, 409, /edited here too/);
  assert.deepEqual(conflicts, [{ line: 1, yours: 'mine\n', store: 'theirs\n' }]);
  assert.equal((await copy()).version, 2);

  assertRefused(await update({ content: merged, storeHash }), 400, /conflict marker/);
  const halfResolved = merged.slice(merged.indexOf('\n'));
  assertRefused(await update({ content: halfResolved, storeHash }), 400, /conflict marker/);
  assertRefused(await update({ content: 'both' }), 400, /storeHash/);
  assertRefused(await update({ content: 'both', storeHash: 'older' }), 412, /changed again/);
  assert.equal((await update({ content: 'both', storeHash })).body.version, 3);
  assert.equal(await isOffered(), false);
});

test('only a copy of an entry that is still in the Store can be updated', async () => {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, { name: 'own', content: 'x' });
  await api.post(TEMPLATES, { name: 'orphan', content: 'x', storeId: 'gone' });
  assertRefused(await api.send('POST', `${TEMPLATES}/own/store-update`), 409, /not a copy/);
  assertRefused(await api.send('POST', `${TEMPLATES}/orphan/store-update`), 404, /gone/);
});

test('a published item reaches other workspaces byte for byte, and so does its update', async () => {
  const [author, reader] = [server.newWorkspace(), server.newWorkspace()];
  const publish = () =>
    server.tryAdmin(['publish', author.workspace, 'shared', '--catalogue', catalogue]);
  const fields = { name: 'A: "b" 准', description: 'x\n---\ny', tags: ['a, b', 'true'] };
  await author.post(TEMPLATES, { ...fields, slug: 'shared', content: 'plain' });
  assert.equal(publish().status, 0);
  const { name, description, tags } = await reader.post('/api/store/prompt/shared/import');
  assert.deepEqual({ name, description, tags }, fields);

  for (const content of ['\n\n---\na: b\n---\n', 'one\r\ntwo\r', '\ufeff x \n']) {
    await author.put(`${TEMPLATES}/shared`, { content });
    assert.equal(publish().status, 0);
    assert.equal((await reader.post(`${TEMPLATES}/shared/store-update`)).content, content);
  }

  await author.put(`${TEMPLATES}/shared`, { content: '\u0001'.repeat(100) });
  assert.match(publish().stderr, /could not read it back/);
  assert.deepEqual(
    readdirSync(catalogue).filter((file) => file.startsWith('.')),
    [],
  );

  await author.put(`${TEMPLATES}/shared/labels/production`, { version: 1 });
  publish();
  assert.equal((await reader.get('/api/store/prompt/shared')).content, 'plain');
});

test('arguments and messages are published, and each part comes from who changed it', async () => {
  const [author, reader] = [server.newWorkspace(), server.newWorkspace()];
  const path = `${TEMPLATES}/chat`;
  const publish = () =>
    server.admin(['publish', author.workspace, 'chat', '--catalogue', catalogue]);
  const said = (content) => [{ role: 'system', content }];
  const parts = {
    syntax: 'mustache',
    arguments: [{ name: '質問', default: '1', choices: ['1', 'no'] }],
    messages: said(' a: "b"\r\n{{質問}}\n'),
    config: { temperature: 0.5, stop: ['null'] },
  };
  await author.post(TEMPLATES, { name: 'chat', ...parts });
  publish();
  const copy = await reader.post('/api/store/prompt/chat/import');
  assert.deepEqual(copy, { ...copy, ...parts });

  await reader.put(path, { config: { mine: true } });
  await author.put(path, { messages: said('new'), config: { theirs: true } });
  publish();
  const { messages, config, warnings } = await reader.post(`${path}/store-update`);
  assert.deepEqual([messages, config], [said('new'), { mine: true }]);
  assert.match(warnings[0], /^config: changed both/);
});

test('every built-in command renders without a warning, with what it embeds', async () => {
  const api = server.newWorkspace();
  const entries = await api.get('/api/store?kind=prompt');
  const commands = entries.filter((entry) => entry.tags.includes('command'));
  assert.equal(commands.length, 7);
  for (const { id } of commands) {
    const copy = await api.post(`/api/store/prompt/${id}/import`);
    const values = copy.arguments.map(({ name, choices }) => [name, choices?.[0] ?? `<${name}>`]);
    const { text, warnings, messages } = await api.post(`${TEMPLATES}/${id}/render`, {
      arguments: Object.fromEntries(values),
    });
    assert.deepEqual(warnings, []);
    assert.doesNotMatch(JSON.stringify(messages), /\{\{|resource_link/);
    for (const [, value] of values) assert.ok(text.includes(value), `${id} lacks ${value}`);
  }
});

test('an entry whose messages are not YAML is skipped by name, not read as text', async () => {
  const messages = 'messages:\n  - role: a: b\n    content: |\n      one\n\n      two\n';
  writeFileSync(join(catalogue, 'slip.md'), `---\nname: Slip\n${messages}---\n`);
  const reply = await server.newWorkspace().send('GET', '/api/store/prompt/slip');
  assertRefused(reply, 404, /slip.md was skipped: its messages cannot be read as YAML/);
});
