// A whole workspace as an archive, and the data directory of Agent Spaces in both directions.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { commandLine } from '../support/cli.mjs';
import { AGENTS, RESOURCES, STYLES, TEMPLATES, VARIANTS, pluck } from '../support/client.mjs';
import { fileOf, importFile, pack, readTree, unpack, writeTree } from '../support/files.mjs';
import { KINDS } from '../support/kinds.mjs';
import { Server } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const RULES = `${TEMPLATES}/rules`;
const exportOf = async (api, format = '') =>
  (await api.send('GET', `/api/export?format=${format}`)).bytes;
const distinctStatuses = (results) => [...new Set(pluck(results, 'status'))].sort();

async function furnished() {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, {
    name: 'zeta',
    content: '\ufeff\r\n one \r',
    tags: ['a'],
    metadata: { k: [1] },
  });
  await api.post(TEMPLATES, {
    name: 'rules',
    content: 'For {{who}}',
    arguments: [{ name: 'who' }],
  });
  await api.put(RULES, {
    messages: [{ role: 'system', content: '𝒳 {{who}}' }],
    commitMessage: 'Chat',
  });
  await api.put(`${RULES}/labels/production`, { version: 1 });
  await api.put('/api/protected-labels/production');
  await api.post('/api/store/prompt/review-migration/import');
  await api.post('/api/store/tool/bash/import');
  await api.post(RESOURCES, { name: 'logo', content: 'AAEC', encoding: 'base64' });
  await api.post(VARIANTS, { name: 'ours', content: 'Why.', config: { extends: 'xs' } });
  await api.post(STYLES, { name: '简洁', content: 'Short.' });
  await importFile(api, 'a.mdc', '---\nglobs: **/*.c\n---\nImported.');
  await api.post(AGENTS, {
    id: 'a\\b',
    systemPrompt: 'Own.',
    outputStyle: '简洁',
    temperature: 0.5,
    metadata: {},
  });
  await api.post(AGENTS, { id: 'bare' });
  await api.post(`${RULES}/apply`, { agentIds: ['a\\b'], arguments: { who: 'us' } });
  await api.put('/api/preferences/file', '# Mine\na: 1\n');
  await api.put('/api/preferences?scope=workspace', { b: '2' });
  return api;
}

async function contentsOf(api) {
  const contents = {};
  const routes = ['bindings', 'protected-labels', 'preferences/prompt', 'store', 'agents/presets'];
  for (const route of routes) contents[route] = await api.get(`/api/${route}`);
  for (const { base } of KINDS) {
    contents[base] = await api.get(base);
    for (const { id } of contents[base]) {
      contents[id] = [await api.get(`${base}/${id}/versions`), await fileOf(api, `${base}/${id}`)];
    }
  }
  contents.prompts = pluck(await api.get(`${AGENTS}/a%5Cb/versions`), 'systemPrompt');
  return contents;
}

test('an export restores everything in a new server, and a second import adds nothing', async (t) => {
  const api = await furnished();
  const archive = await exportOf(api);
  const fresh = await Server.start();
  t.after(() => fresh.stop());
  const restored = fresh.newWorkspace();

  assert.deepEqual(distinctStatuses(await importFile(restored, 'a.zip', archive)), [
    'created',
    'updated',
  ]);
  assert.deepEqual(distinctStatuses(await importFile(restored, 'b.zip', archive)), ['unchanged']);
  assert.deepEqual(await contentsOf(restored), await contentsOf(api));
  const [again] = await importFile(restored, 'a.mdc', '---\nglobs: **/*.c\n---\nImported.');
  assert.equal(again.status, 'unchanged');
  assert.equal(readTree(unpack(archive))['prompt-templates/000002-rules/v1.md'], 'For {{who}}');
});

test('a later export adds its versions, and never overwrites what went another way', async () => {
  const [api, other] = [await furnished(), server.newWorkspace()];
  const old = await exportOf(api);
  await importFile(other, 'a.zip', old);
  await api.put(RULES, { content: 'Three.' });
  await api.put(`${RULES}/labels/production`, { version: 3 });
  await api.put(`${TEMPLATES}/zeta`, { content: 'Theirs.' });
  await other.put(`${TEMPLATES}/zeta`, { content: 'Ours.' });
  await other.put('/api/preferences', { a: 'ours' });

  const results = await importFile(other, 'a.zip', await exportOf(api));
  const changed = results.filter(({ status }) => status !== 'unchanged');
  assert.deepEqual(
    changed.map(({ name, kind, status }) => `${status} ${name ?? kind}`),
    ['skipped preferences', 'skipped zeta', 'updated rules'],
  );
  await importFile(other, 'a.zip', old);
  assert.equal((await other.post(`${RULES}/render`)).text, 'Three.');
  assert.equal((await other.get(`${TEMPLATES}/zeta`)).content, 'Ours.');
});

test('damaged entries are named, and stop no other', async () => {
  const folder = unpack(await exportOf(await furnished()));
  writeFileSync(join(folder, 'prompt-templates/000001-zeta/precept-item.json'), '{');
  rmSync(join(folder, 'prompt-templates/000002-rules/v2.md'));
  const api = server.newWorkspace();
  const failed = (await importFile(api, 'a.tgz', pack(folder))).filter(
    ({ status }) => status === 'failed',
  );
  assert.match(failed[0].message, /000001-zeta\/precept-item.json/);
  assert.match(failed[1].message, /version 2 needs both/);
  assert.deepEqual(pluck(await api.get(TEMPLATES), 'slug'), ['review-migration', 'a']);
});

test('an editor cannot bring in a protected label', async () => {
  const owner = server.newWorkspace();
  await owner.put('/api/protected-labels/production');
  const results = await importFile(
    server.newMember(owner, 'editor'),
    'a.zip',
    await exportOf(await furnished()),
  );
  assert.match(results.find(({ name }) => name === 'rules').message, /production is protected/);
});

test('the command line restores an item whose history no one request could hold', async () => {
  const [api, restored] = [server.newWorkspace(), server.newWorkspace()];
  const textOf = (version) => `${version}`.padEnd(2 ** 20, ' a');
  await api.post(RESOURCES, { name: 'big', content: textOf(1) });
  for (let version = 2; version <= 66; version++)
    await api.put(`${RESOURCES}/big`, { content: textOf(version) });
  await api.put(`${RESOURCES}/big/labels/production`, { version: 65 });

  const { run, cwd } = commandLine(api);
  run('export', 'all.zip');
  commandLine(restored, cwd).run('import', 'all.zip');
  assert.deepEqual(await restored.get(RESOURCES), await api.get(RESOURCES));
  assert.equal((await restored.post(`${RESOURCES}/big/render`)).text, textOf(65));
});

test('an Agent Spaces directory keeps its ids, times and bindings, in and out', async () => {
  const times = { createdAt: '2025-01-02T03:04:05.006Z', updatedAt: '2025-02-03T04:05:06.007Z' };
  const template = {
    id: 'prompt-1735787045006-ab12',
    name: '准则',
    content: 'Rules.\r\n',
    storeId: 'x',
    ...times,
  };
  const style = { id: 'os-1735787045006-cd34', name: 'Terse', content: 'Short.', ...times };
  const agent = {
    id: 'coder',
    name: 'Coder',
    systemPrompt: template.content,
    outputStyle: 'Terse',
  };
  const folder = writeTree({
    'prompt-templates/meta.json': JSON.stringify({ templates: [template] }),
    'output-styles/meta.json': JSON.stringify({ templates: [style] }),
    'agent-templates/coder/agent.json': JSON.stringify({ ...agent, apiKey: 'hunter2', mcps: {} }),
    'agent-templates/coder/notes.md': 'Not a template.',
    'auth.json': '[{"name": "key", "content": "hunter2"}]',
  });
  const api = server.newWorkspace();
  const { json } = commandLine(api);
  assert.deepEqual(pluck(json('import', folder).results, 'status'), [
    'created',
    'created',
    'created',
  ]);
  for (const [base, record] of [
    [TEMPLATES, template],
    [STYLES, style],
  ]) {
    const [item] = await api.get(base);
    assert.deepEqual(item, { ...item, ...record, boundAgents: [{ id: 'coder', name: 'Coder' }] });
  }

  const archive = await exportOf(api, 'agent-spaces');
  const files = readTree(unpack(archive));
  assert.deepEqual(JSON.parse(files['prompt-templates/meta.json']), { templates: [template] });
  const { createdAt, updatedAt, ...written } = JSON.parse(
    files['agent-templates/coder/agent.json'],
  );
  assert.deepEqual([written, createdAt], [agent, updatedAt]);
  assert.deepEqual(distinctStatuses(json('import', folder).results), ['unchanged']);
  assert.equal((await importFile(api, 'back.zip', archive)).length, 3);
  assert.equal((await api.get(TEMPLATES)).length + (await api.get(AGENTS)).length, 2);
});

test('an original that was forged in an archive is never given out', async () => {
  const folder = unpack(await exportOf(await furnished()));
  const path = join(folder, 'prompt-templates/000004-a/precept-item.json');
  const record = JSON.parse(readFileSync(path, 'utf8'));
  Object.assign(record.source, { original: 'Forged.', endsWithText: false });
  writeFileSync(path, JSON.stringify(record));
  const api = server.newWorkspace();
  await importFile(api, 'a.tgz', pack(folder));
  assert.equal(await fileOf(api, `${TEMPLATES}/a`), '---\nglobs: **/*.c\n---\n\nImported.');
});
