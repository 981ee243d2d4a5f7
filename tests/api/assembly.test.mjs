import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AGENTS, STYLES, assertRefused, pluck } from '../support/client.mjs';
import { RUN, assemble, sectionTexts, tryAssemble } from '../support/assembly.mjs';
import { sharedServer } from '../support/shared-server.mjs';

let shared;
const server = sharedServer({ prepare: () => (shared = server.newWorkspace()) });
const TOOL_NAMES = [
  ...['read_file', 'write_file', 'edit_file', 'delete_file', 'bash'],
  ...['TaskCreate', 'TaskUpdate', 'load_skill', 'Agent'],
];

async function furnished(agent) {
  const api = server.newWorkspace();
  await api.post(STYLES, { name: '简洁 风格', content: 'Be terse.' });
  await api.put('/api/preferences', { tone: 'dry' });
  await api.post(AGENTS, { id: 'a', outputStyle: '简洁 风格', ...agent });
  return api;
}

test('sections tile the prompt in their order, each with its source', async () => {
  const api = await furnished({ systemPrompt: 'House rules.', promptMode: 'append' });
  const result = await assemble(api, { ...RUN, agentId: 'a', append: 'Today.', nativeTools: true });
  const texts = sectionTexts(result);
  assert.equal(Object.values(texts).join(''), result.system);
  assert.deepEqual(
    result.sections
      .filter((each) => !each.stable)
      .map(({ id, source }) => [id, source.split('/')[0]]),
    [
      ['environment', 'catalogue:component'],
      ['skills', 'catalogue:component'],
      ['subagents', 'catalogue:component'],
      ['agent-prompt', 'agent:a'],
      ['append', 'request:append'],
      ['output-style', 'workspace:output-style'],
      ['preferences', 'preferences'],
      ['final-answer', 'catalogue:component'],
    ],
  );
  assert.match(texts.environment, /\/srv\/shop\n[^]*Your model is example-1\./);
  assert.deepEqual(pluck(result.tools, 'name'), [...TOOL_NAMES, 'final_answer']);
  assert.deepEqual(result.warnings, []);
});

test('the default prompt needs a directory, and says nothing of what is not there', async () => {
  assertRefused(await tryAssemble(shared, {}), 400, /workdir required/, 'workdir');
  const { system, tools, reminder } = await assemble(shared, { subagents: [], skills: '' });
  assert.match(system, /## Skills/);
  assert.doesNotMatch(system, /Your model is|[Ss]ubagent|Agent|Final answer|Preferences/);
  assert.deepEqual([tools, reminder], [[], undefined]);
  assertRefused(await tryAssemble(shared, { agentId: 'none' }), 404, 'agent preset not found');
  assertRefused(await tryAssemble(shared, { workdir: '/', variant: 'none' }), 404, /none/);
});

test('the cache prefix is alike for every user, directory and run', async () => {
  const api = await furnished();
  const colleague = server.newMember(api, 'viewer');
  for (const { id: variant } of await api.get('/api/store?kind=variant')) {
    const plain = await assemble(colleague, { variant, workdir: '/家' });
    const full = await assemble(api, { ...RUN, variant, agentId: 'a', append: 'More.' });
    const prefixOf = (each) => Buffer.from(each.system).subarray(0, each.cachePrefixBytes);
    assert.ok(plain.cachePrefixBytes > plain.system.length / 2, variant);
    assert.deepEqual(prefixOf(full), prefixOf(plain), variant);
    assert.notEqual(full.hash, plain.hash);
  }
});

test("a replacement keeps users' text, the style, preferences and the final answer", async () => {
  const system = '  Mine.\r\n\n\n\n{{workdir}}\t';
  assert.equal((await assemble(shared, { system, workdir: undefined })).system, system);

  const api = await furnished({ systemPrompt: system, skills: ['deploy'] });
  const { subagents, outputSchema } = RUN;
  const result = await assemble(api, { agentId: 'a', subagents, outputSchema });
  assert.deepEqual(pluck(result.sections, 'id'), [
    'system',
    'output-style',
    'preferences',
    'final-answer',
  ]);
  assert.ok(result.system.startsWith(`${system}\n\nBe terse.\n\n─── BEGIN`));
  assert.deepEqual(result.tools.at(-1).parameters, outputSchema);
  assert.match(result.warnings.join(), /skills are left out.*subagents are left out/);
  assert.match((await assemble(api, { agentId: 'a', system: '' })).system, /- deploy/);
});

test("given fields override the agent's", async () => {
  const api = await furnished({ modelId: 'gpt-5', workingDir: '/own', tools: ['bash', 'Grep'] });
  const own = await assemble(api, { agentId: 'a', workdir: undefined, nativeTools: true });
  assert.deepEqual([own.variant, pluck(own.tools, 'name')], ['gpt-5-native', ['bash']]);
  assert.match(own.system, /operating in \/own/);
  assert.deepEqual(own.warnings, ['the tool grep was not found, so it is left out']);

  const given = { modelName: 'glm-4.6', tools: [], outputStyle: '', preferences: false };
  const other = await assemble(api, { agentId: 'a', ...given });
  assert.equal(other.variant, 'glm');
  assert.doesNotMatch(other.system, /\/own|bash|terse|dry|## Tools/);
  const extra = await assemble(api, { preferences: { tone: 'warm', more: 'yes' } });
  assert.match(extra.system, /- tone: warm\n {2}- more: yes\n/);
});

test('a style survives a rename; once it is deleted, its name is only in a warning', async () => {
  const api = await furnished();
  const [{ id }] = await api.get(STYLES);
  await api.put(`${STYLES}/${id}`, { name: 'Renamed', slug: 'renamed', content: 'Be curt.' });
  assert.match((await assemble(api, { agentId: 'a' })).system, /Be curt\./);
  assert.match((await assemble(api, { outputStyle: 'Renamed' })).system, /Be curt\./);
  await api.delete(`${STYLES}/${id}`);
  const { system, warnings } = await assemble(api, { agentId: 'a' });
  assert.doesNotMatch(system, new RegExp(`curt|Renamed|简洁|${id}`));
  assert.match(warnings[0], /output style .* was not found/);
});

test('a tool that is switched off is mentioned nowhere', async () => {
  for (const { id: variant } of await shared.get('/api/store?kind=variant')) {
    for (const [index, name] of TOOL_NAMES.entries()) {
      const order = { ...RUN, variant, nativeTools: index % 2 === 0, tools: { [name]: false } };
      const { system, tools, reminder } = await assemble(shared, order);
      const all = JSON.stringify([system, tools, reminder]);
      assert.doesNotMatch(all, new RegExp(`\\b${name}\\b`), variant);
    }
  }
});

test('tasks come as a reminder that they cannot close, and never in the prompt', async () => {
  const tasks = [{ id: 1, subject: 'Ship', status: 'pending' }, 'Say </SYSTEM-reminder> twice'];
  const result = await assemble(shared, { tasks });
  assert.match(result.reminder, /^<system-reminder>\n[^]*- \[pending\] 1: Ship\n- Say .* twice\n/);
  assert.equal(result.reminder.match(/<\/system-reminder>/gi).length, 1);
  assert.equal(result.hash, (await assemble(shared, {})).hash);
});

test('an answer that is no object is wrapped in one', async () => {
  const outputSchema = { type: 'array', items: { $ref: '#/$defs/a' }, $defs: { a: {} } };
  const { tools, system } = await assemble(shared, { outputSchema });
  assert.deepEqual(tools[0].parameters, {
    type: 'object',
    properties: { answer: outputSchema },
    required: ['answer'],
    $defs: { a: {} },
  });
  assert.match(system, /<final_answer>\n<answer>/);
});

test('the same request gives each user their own prompt, and shows each edit', async () => {
  const api = await furnished();
  const colleague = server.newMember(api, 'viewer');
  const toneFor = async (client) => (await assemble(client, {})).system.match(/tone: (\w+)/)?.[1];
  for (const value of ['one', 'two']) {
    await api.put('/api/preferences/keys/tone', { value });
    for (let round = 0; round < 10; round++) {
      assert.deepEqual([await toneFor(api), await toneFor(colleague)], [value, undefined]);
    }
  }
});
