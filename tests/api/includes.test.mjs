import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AGENTS, TEMPLATES, assertRefused, pluck } from '../support/client.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const TONE = `${TEMPLATES}/tone`;
const MAIN = `${TEMPLATES}/main`;

async function library(content = '{{who}}: {{> tone}}') {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, { name: 'tone', content: 'calm' });
  await api.post(TEMPLATES, {
    name: 'main',
    syntax: 'mustache',
    content,
    arguments: [{ name: 'who', required: true }],
  });
  return { api, render: () => api.post(`${MAIN}/render`, { arguments: { who: 'A' } }) };
}

test('an include is the released version, a label or a number, in its own syntax', async () => {
  const { api, render } = await library('{{> tone}}|{{> tone@latest}}|{{> tone@1}}|{{> tone@9}}');
  await api.put(TONE, { content: '{{#x}} {{who}}', arguments: [{ name: 'who' }] });
  await api.put(`${TONE}/labels/production`, { version: 2 });
  await api.put(TONE, { content: 'three' });
  const { text, warnings } = await render();
  assert.equal(text, '{{#x}} A|three|calm|');
  assert.deepEqual(warnings, ['the include tone@9 was not found, so it renders as nothing']);
});

test("an include's required arguments are required of the includer", async () => {
  const { api } = await library();
  await api.put(TONE, { content: '{{mood}}', arguments: [{ name: 'mood', required: true }] });
  assertRefused(await api.send('POST', `${MAIN}/render`), 400, /who, mood/);
  const { form } = await api.post(`${MAIN}/render`, { preview: true });
  assert.deepEqual(pluck(form.arguments, 'name'), ['who', 'mood']);
});

test('an item shows what includes it, and deleting it or changing its slug takes force', async () => {
  const { api, render } = await library();
  const { id, includedBy } = await api.get(TONE);
  assert.deepEqual(pluck(includedBy, 'slug'), ['main']);
  assertRefused(await api.send('DELETE', TONE), 409, /included by main/);
  assertRefused(await api.send('PUT', TONE, { body: { slug: 'x' } }), 409, /included by main/);

  await api.delete(`${TONE}?force=true`);
  assert.match((await render()).warnings[0], /tone was not found/);
  await api.post(`/api/trash/${id}/restore`);
  assert.equal((await render()).text, 'A: calm');

  await api.put(MAIN, { content: 'alone' });
  assert.equal((await api.get(TONE)).includedBy, undefined);
});

test('an editor cannot change what a protected version includes', async () => {
  const { api, render } = await library('{{> tone}}{{> later}}');
  const editor = server.newMember(api, 'editor');
  await api.put(`${MAIN}/labels/production`, { version: 1 });
  await api.put('/api/protected-labels/production');
  for (const [method, path, body] of [
    ['PUT', TONE, { content: 'loud' }],
    ['PUT', `${TONE}?force=true`, { slug: 'moved' }],
    ['DELETE', `${TONE}?force=true`],
    ['POST', TEMPLATES, { name: 'later', content: 'loud' }],
  ]) {
    assertRefused(await editor.send(method, path, { body }), 403, /what "main" includes/);
  }
  await api.put(`${TONE}/labels/production`, { version: 1 });
  await editor.put(TONE, { content: 'loud' });
  assert.equal((await render()).text, 'calm');
});

test('an apply keeps its arguments, and falls behind through an include', async () => {
  const { api } = await library();
  const prompts = async () => pluck(await api.get(AGENTS), 'systemPrompt');
  for (const id of ['a', 'b']) {
    await api.post(AGENTS, { id });
    await api.post(`${MAIN}/apply`, { agentIds: [id], arguments: { who: id } });
  }
  const lacking = await api.send('POST', `${MAIN}/apply`, { body: { agentIds: ['a'] } });
  assertRefused(lacking, 400, /who/);
  assert.deepEqual(await prompts(), ['a: calm', 'b: calm']);
  assert.deepEqual(pluck((await api.get(TEMPLATES))[1].boundAgents, 'id'), ['a', 'b']);

  await api.put(TONE, { content: 'brisk' });
  assert.deepEqual(pluck(await api.get('/api/bindings'), 'status'), ['behind', 'behind']);
  await api.post('/api/bindings/update');
  assert.deepEqual(await prompts(), ['a: brisk', 'b: brisk']);

  await api.put(TONE, { arguments: [{ name: 'mood', required: true }] });
  assert.match((await api.get('/api/bindings'))[0].problem, /mood/);
  const { updated, skipped } = await api.post('/api/bindings/update');
  assert.deepEqual([updated, pluck(skipped, 'id')], [0, ['a', 'b']]);
});

test("one include's default does not fill what another requires", async () => {
  const { api } = await library('{{> lenient}} {{> tone}}');
  await api.post(TEMPLATES, {
    name: 'lenient',
    content: 'x',
    arguments: [{ name: 'x', default: '1' }],
  });
  await api.put(TONE, { arguments: [{ name: 'x', required: true }] });
  const { form } = await api.post(`${MAIN}/render`, { preview: true });
  assert.deepEqual(
    [form.arguments[1], form.missing],
    [{ name: 'x', required: true }, ['who', 'x']],
  );
});

test('an include that loses its roles or blocks says so', async () => {
  const { api, render } = await library();
  const messages = ['user', 'assistant'].map((role) => ({ role, content: role }));
  await api.put(TONE, { messages });
  const { text, warnings } = await render();
  assert.equal(text, 'A: user\n\nassistant');
  assert.match(warnings[0], /tone gives only its text/);
});
