import assert from 'node:assert/strict';
import { test } from 'node:test';

import { LangfuseClient } from '@langfuse/client';

import { tokenOf } from '../support/cli.mjs';
import { TEMPLATES, pluck } from '../support/client.mjs';
import { Mcp } from '../support/mcp.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const PROMPTS = '/api/public/v2/prompts';
const FRESH = { cacheTtlSeconds: 0 };
const refer = (name, selector) => `@@@langfusePrompt:name=${name}|${selector}@@@`;
const clientOf = (api) =>
  new LangfuseClient({ baseUrl: server.url, publicKey: 'any', secretKey: tokenOf(api) });

async function assertRefused(api, method, path, body, status, message) {
  const reply = await api.send(method, PROMPTS + path, { body });
  assert.equal(reply.status, status, reply.text);
  assert.match(reply.body.message, message);
}

test('the real client creates, gets, compiles, labels, lists and deletes a text prompt', async () => {
  const api = server.newWorkspace();
  const langfuse = clientOf(api);
  const fields = { name: 'team/faq', prompt: 'Answer {{question}} <b>', config: { model: 'm' } };
  await langfuse.prompt.create({ ...fields, labels: ['production'], tags: ['a'] });
  const second = await langfuse.prompt.create({ ...fields, commitMessage: 'Again' });
  assert.deepEqual([second.version, second.tags, second.labels], [2, ['a'], ['latest']]);

  const got = await langfuse.prompt.get('team/faq', FRESH);
  assert.deepEqual([got.version, got.config], [1, fields.config]);
  assert.equal(got.compile({ question: 'a & b' }), 'Answer a & b <b>');
  await langfuse.prompt.update({ name: 'team/faq', version: 2, newLabels: ['production', '1'] });
  assert.equal((await langfuse.prompt.get('team/faq', { ...FRESH, label: '1' })).version, 2);
  const { data, meta } = await langfuse.api.prompts.list();
  assert.deepEqual(
    [data[0].versions, data[0].labels, meta.totalItems],
    [[1, 2], ['1', 'production', 'latest'], 1],
  );
  assert.equal(
    (await api.post(`${TEMPLATES}/team-faq/render`, { arguments: { question: '?' } })).text,
    'Answer ? <b>',
  );

  await langfuse.prompt.delete('team/faq');
  await assert.rejects(langfuse.api.prompts.get('team/faq'), { statusCode: 404 });
  assert.equal((await api.get('/api/trash')).length, 1);
  assert.equal((await langfuse.api.projects.get()).data[0].id, api.workspace);
  assert.equal((await api.get('/api/public/projects')).data[0].name, api.workspace);
});

test('a chat prompt keeps its roles, placeholders and any config', async () => {
  const api = server.newWorkspace();
  const langfuse = clientOf(api);
  const prompt = [
    { role: 'developer', content: 'Be {{tone}}.' },
    { type: 'placeholder', name: 'history' },
    { role: 'user', content: '' },
  ];
  await langfuse.prompt.create({
    name: 'chat',
    type: 'chat',
    prompt,
    labels: ['production'],
    config: [1],
  });
  const got = await langfuse.prompt.get('chat', { ...FRESH, type: 'chat' });
  const earlier = { role: 'assistant', content: 'Hi.' };
  assert.deepEqual(got.compile({ tone: 'kind' }, { history: [earlier] }), [
    { role: 'developer', content: 'Be kind.' },
    earlier,
    prompt[2],
  ]);
  const stored = await api.get(`${PROMPTS}/chat`);
  assert.deepEqual([stored.prompt, stored.config, stored.isActive], [prompt, [1], true]);
  await assertRefused(api, 'POST', '', { name: 'chat', prompt: 'x' }, 400, /cannot change/);
  await assertRefused(
    api,
    'POST',
    '',
    { name: 'other', type: 'chat', prompt: 'x' },
    400,
    /type is text/,
  );
});

test('a name is found raw or encoded, and is kept apart from the slugs of others', async () => {
  const api = server.newWorkspace();
  for (const name of ['team/faq', 'team-faq', 'a/versions/1', '代码 review+50%']) {
    assert.equal((await api.post(PROMPTS, { name, prompt: name })).version, 1);
    const raw = name.split('/').map(encodeURIComponent).join('/').replace('%2B', '+');
    await api.expectSuccess('PATCH', `${PROMPTS}/${raw}/versions/1`, { newLabels: ['production'] });
    for (const path of [raw, encodeURIComponent(name)]) {
      assert.equal((await api.get(`${PROMPTS}/${path}`)).prompt, name);
    }
  }
  await api.post(TEMPLATES, { name: 'team/faq', slug: 'younger', content: 'x' });
  assert.equal((await api.get(`${PROMPTS}/younger?label=latest`)).name, 'younger');
  await assertRefused(api, 'GET', '/younger', undefined, 404, /label 'production'/);
  await assertRefused(api, 'GET', '/younger?label=a&version=1', undefined, 400, /not both/);
  await assertRefused(
    api,
    'PATCH',
    '/younger/versions/1',
    { newLabels: ['latest'] },
    400,
    /latest/,
  );
});

test('the list is paged by name, and filtered', async () => {
  const api = server.newWorkspace();
  for (const name of 'lkjihgfedcba') await api.post(PROMPTS, { name, prompt: 'x' });
  const { updatedAt } = await api.post(PROMPTS, {
    name: 'c',
    prompt: 'y',
    labels: ['on'],
    tags: ['t'],
  });
  const namesOf = async (query) =>
    pluck((await api.get(`${PROMPTS}?${query}`)).data, 'name').join('');
  assert.deepEqual((await api.get(PROMPTS)).meta, {
    page: 1,
    limit: 10,
    totalItems: 12,
    totalPages: 2,
  });
  assert.deepEqual(
    [await namesOf(''), await namesOf('page=2'), await namesOf('name=no')],
    ['abcdefghij', 'kl', ''],
  );
  const inBerlin = new Date(Date.parse(updatedAt) + 3600_000)
    .toISOString()
    .replace('Z', '000%2B01:00');
  for (const query of ['name=c', 'label=on', 'tag=t', 'version=2', `fromUpdatedAt=${inBerlin}`]) {
    assert.equal(await namesOf(query), 'c', query);
  }
  assert.equal(await namesOf(`tag=t&toUpdatedAt=${updatedAt}`), '');
  assert.deepEqual((await api.get(`${PROMPTS}?label=on`)).data[0].versions, [2]);
  await assertRefused(api, 'GET', '?limit=101', undefined, 400, /1 to 100/);
});

test('references are expanded on every face, and guard their targets', async () => {
  const api = server.newWorkspace();
  const save = (name, prompt, labels) => api.post(PROMPTS, { name, prompt, labels });
  await save('a@b/tone', 'one');
  const tone = await save('a@b/tone', 'two {{mood}}', ['1']);
  const text = `${refer('a@b/tone', 'version=1')}, ${refer('a@b/tone', 'label=1')}`;
  const main = await save('main', text, ['production']);

  const { prompt, resolutionGraph } = await api.get(`${PROMPTS}/main`);
  assert.equal(prompt, 'one, two {{mood}}');
  assert.deepEqual(resolutionGraph.dependencies[main.id][1], {
    id: tone.id,
    name: 'a@b/tone',
    version: 2,
  });
  assert.equal((await api.get(`${PROMPTS}/main?resolve=false`)).prompt, text);
  const { messages } = await new Mcp(api).call('prompts/get', {
    name: 'main',
    arguments: { mood: '!' },
  });
  assert.equal(messages[0].content.text, 'one, two !');

  for (const query of ['', '?version=1', '?label=1']) {
    await assertRefused(api, 'DELETE', `/a@b/tone${query}`, undefined, 400, /included by main/);
  }
  const renamed = await api.send('PUT', `${TEMPLATES}/a-b-tone`, { body: { name: 'x' } });
  assert.equal(renamed.status, 409);
  await api.put(`${TEMPLATES}/a-b-tone`, { slug: 'moved' });
  const cycle = { name: 'a@b/tone', prompt: refer('main', 'version=1'), labels: ['1'] };
  await assertRefused(api, 'POST', '', cycle, 400, /cycle/);
  await assertRefused(
    api,
    'POST',
    '',
    { name: 'x', prompt: refer('no', 'version=1') },
    400,
    /not there/,
  );

  await save('level0', 'deep');
  const next = (level) => ({
    name: `level${level}`,
    prompt: refer(`level${level - 1}`, 'version=1'),
  });
  for (let level = 1; level <= 5; level++) await api.post(PROMPTS, next(level));
  await assertRefused(api, 'POST', '', next(6), 400, /limit of 5/);
});

test('a deleted version is gone from these routes, keeps its number, and can be restored', async () => {
  const api = server.newWorkspace();
  await api.post(PROMPTS, { name: 'p', prompt: 'one' });
  await api.post(PROMPTS, { name: 'p', prompt: 'two', labels: ['production'] });
  await api.delete(`${PROMPTS}/p?label=production`);
  await assertRefused(api, 'GET', '/p?version=2', undefined, 404, /deleted/);
  assert.equal((await api.get(`${PROMPTS}/p?label=latest`)).prompt, 'one');
  assert.deepEqual(
    [(await api.post(`${TEMPLATES}/p/render`)).text, await api.get(`${TEMPLATES}?q=two`)],
    ['one', []],
  );
  assert.deepEqual(pluck(await api.get(`${TEMPLATES}/p/versions`), 'deleted'), [true, undefined]);
  assert.equal(
    (await api.send('PUT', `${TEMPLATES}/p/labels/x`, { body: { version: 2 } })).status,
    409,
  );

  const restored = await api.post(`${TEMPLATES}/p/restore`, { version: 2 });
  assert.deepEqual([restored.version, restored.content], [3, 'two']);
  assert.deepEqual((await api.get(PROMPTS)).data[0].versions, [1, 3]);
  assert.equal((await api.get('/api/audit?action=item.version_delete')).length, 1);
});

test('a read token cannot write, and a protected label cannot be moved', async () => {
  const owner = server.newWorkspace();
  await owner.post(PROMPTS, { name: 'part', prompt: 'safe' });
  await owner.post(PROMPTS, {
    name: 'p',
    prompt: refer('part', 'label=latest'),
    labels: ['production'],
  });
  await owner.put('/api/protected-labels/production');
  const editor = server.newMember(owner, 'editor');
  await editor.post(PROMPTS, { name: 'p', prompt: 'two' });
  for (const [method, path, body] of [
    ['POST', '', { name: 'p', prompt: 'x', labels: ['production'] }],
    ['POST', '', { name: 'part', prompt: 'x' }],
    ['PATCH', '/p/versions/2', { newLabels: ['production'] }],
    ['DELETE', '/p?version=1'],
    ['DELETE', '/p'],
  ]) {
    await assertRefused(editor, method, path, body, 403, /protected/);
  }
  const reader = server.client(
    server.addToken('owner', { workspace: owner.workspace, scope: 'read' }),
  );
  await assert.rejects(clientOf(reader).prompt.create({ name: 'p', prompt: 'x' }), {
    statusCode: 403,
  });
  assert.equal((await clientOf(reader).prompt.get('p', FRESH)).prompt, 'safe');
  assert.deepEqual((await owner.get(`${PROMPTS}?name=p`)).data[0].versions, [1, 2]);

  const basic = { authorization: `Basic ${btoa(`any:${tokenOf(owner)}`)}` };
  assert.equal((await server.client().send('GET', TEMPLATES, { headers: basic })).status, 401);
});
