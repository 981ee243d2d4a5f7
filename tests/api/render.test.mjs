import assert from 'node:assert/strict';
import { test } from 'node:test';

import { STYLES, TEMPLATES, assertRefused, pluck } from '../support/client.mjs';
import { seededRandom } from '../support/random.mjs';
import { sharedServer } from '../support/shared-server.mjs';

let api;
const server = sharedServer({ prepare: () => (api = server.newWorkspace()) });

const declare = (...names) => names.map((name) => ({ name }));
const tryDraft = (body) => api.send('POST', '/api/render', { body });
const mustache = (content, more) => tryDraft({ content, syntax: 'mustache', ...more });

async function plain(content, values) {
  const draft = { content, arguments: declare(...Object.keys(values)), values };
  return (await api.post('/api/render', draft)).text;
}

test('plain syntax replaces declared arguments, and no other byte', async () => {
  assert.equal(await plain('{"a":{"b":{{n}}}}', { n: 1 }), '{"a":{"b":1}}');
  assert.equal(await plain('{{{n}}} {{ n }}', { n: 'x' }), '{x} x');
  assert.equal(await plain('{{質問}}', { 質問: '何' }), '何');
  const code = '${{ secrets.KEY }} style={{color:"red"}} open {{ x {} $10 $PATH {{> n}} {{#n}} ';
  assert.equal(await plain(`${code}{{n}}`, { n: 'N' }), `${code}N`);
});

test('a value is inserted once, as it is', async () => {
  const values = { v: 'C:\\users\\1 $& <b>"\' {{other}} {{> x}}', other: 'no' };
  assert.equal(await plain('{{v}}', values), values.v);
  assert.equal((await mustache('{{v}}', { values })).body.text, values.v);
});

test('plain rendering of random text changes nothing outside declared arguments', async () => {
  const random = seededRandom(20260101);
  const pieces = [...'{{{}}}ab #^/>&=!$\\\n\r名😀', '{{', '}}', '{{a}}', '{{ 名 }}', '{{b}}'];
  const text = (length) => Array.from({ length }, () => random.pick(pieces)).join('');
  for (let round = 0; round < 200; round++) {
    const content = text(1 + random.below(60));
    const values = { a: text(4), 名: text(4) };
    const expected = content.replace(/\{\{ *(a|名) *\}\}/g, (_, name) => values[name]);
    assert.equal(await plain(content, values), expected, JSON.stringify(content));
  }
});

test('an empty value takes the default, and every missing argument is named', async () => {
  const draft = {
    content: '{{a}}|{{b}}|{{c}}|{{d}}',
    arguments: [
      { name: 'a', required: true },
      { name: 'b', required: true },
      { name: 'c', default: 'usual', choices: ['usual', 'rare'] },
      { name: 'd' },
    ],
  };
  const missing = await tryDraft({ ...draft, values: { a: '' } });
  assertRefused(missing, 400, 'missing required arguments: a, b');
  const given = { a: 0, b: false };
  assert.equal(
    (await tryDraft({ ...draft, values: { ...given, c: '' } })).body.text,
    '0|false|usual|',
  );
  const odd = await tryDraft({ ...draft, values: { ...given, c: 'odd' } });
  assert.deepEqual(odd.body.warnings, ['c is "odd", which is none of its choices']);
});

test('a preview lists what is missing, and suggests the names that it finds', async () => {
  const { form, text } = await api.post('/api/render', {
    content: '{{a}} {{質問}} {{ b-2 }} ${{ secrets.KEY }} {{質問}}',
    arguments: [{ name: 'a', required: true }],
    preview: true,
  });
  assert.deepEqual([form.missing, form.undeclared], [['a'], ['質問', 'b-2']]);
  assert.match(text, /^ \{\{質問\}\}/);
});

test('an item renders at its released version, unless told otherwise', async () => {
  for (const base of [TEMPLATES, STYLES]) {
    const path = `${base}/greet`;
    await api.post(base, { name: 'greet', content: 'one {{x}}', arguments: declare('x') });
    await api.put(`${path}/labels/production`, { version: 1 });
    await api.put(path, { content: 'two {{x}}' });
    assert.deepEqual(await api.post(`${path}/render`, { arguments: { x: '!' } }), {
      text: 'one !',
      messages: [{ role: 'user', content: 'one !' }],
      version: 1,
      warnings: [],
    });
    assert.equal((await api.post(`${path}/render`, { label: 'latest' })).text, 'two ');
  }
});

test('messages come back as they were given, and content reads as their text', async () => {
  const messages = [
    { role: 'system', content: 'Be {{tone}}.' },
    { type: 'placeholder', name: 'history' },
    { role: 'user', content: { type: 'image', data: 'AAEC', mimeType: 'image/png' } },
    { role: 'tool', content: { type: 'text', text: 'Go.', annotations: { priority: 1 } } },
  ];
  const item = await api.post(TEMPLATES, { name: 'chat', messages, arguments: declare('tone') });
  const path = `${TEMPLATES}/${item.id}`;
  assert.deepEqual([item.messages, item.content], [messages, 'Be {{tone}}.\n\nGo.']);
  const rendered = await api.post(`${path}/render`, { arguments: { tone: 'kind' } });
  assert.deepEqual(rendered.messages, messages.with(0, { role: 'system', content: 'Be kind.' }));

  const echoed = await api.put(path, { name: 'renamed', content: item.content });
  assert.deepEqual([echoed.version, echoed.messages], [1, messages]);
  assert.equal((await api.put(path, { content: 'Just text.' })).messages, undefined);
  assert.deepEqual((await api.post(`${path}/restore`, { version: 1 })).messages, messages);
});

test('each part of a body makes a version, and shows in the diff', async () => {
  const path = `${TEMPLATES}/${(await api.post(TEMPLATES, { name: 'parts', content: 'x' })).id}`;
  assert.equal((await api.put(path, { syntax: 'plain', arguments: [] })).version, 1);
  assert.equal((await api.put(path, { arguments: declare('topic') })).version, 2);
  assert.match((await api.get(`${path}/diff`)).diff, /^\+.*"topic"/m);
  assert.equal((await api.put(path, { syntax: 'mustache' })).version, 3);
  assert.equal((await api.put(path, { arguments: null })).arguments, undefined);
  const versions = await api.get(`${path}/versions`);
  assert.deepEqual(pluck(versions, 'syntax').slice(0, 2), ['mustache', 'mustache']);
});

test('a malformed template is refused on save, with its place', async () => {
  const refusals = [
    [{ content: 'a\n 名{{#open}}', syntax: 'mustache' }, /line 2, column 3/],
    [{ content: '{{#a}}{{/b}}', syntax: 'mustache' }, /line 1, column 7/],
    [{ messages: [{ role: 'user', content: '{{x' }], syntax: 'mustache' }, /messages\[0\]/],
    [{ content: 'x', arguments: declare('a b') }, /letters/],
    [{ content: 'x', arguments: declare('a', 'a') }, /twice|repeat/],
    [{ messages: [{ content: 'x' }] }, /role/],
    [{ messages: [{ role: 'user', content: { type: 'image', data: '!' } }] }, /messages\[0\]/],
  ];
  for (const [parts, message] of refusals) {
    const body = { name: 'bad', ...parts };
    assertRefused(await api.send('POST', TEMPLATES, { body }), 400, message);
  }
});

test('a cycle is refused with its chain, though recursion that ends is legal', async () => {
  const cycle = await mustache('{{> a}}', { partials: { a: '{{> b}}', b: '{{> a}}' } });
  assertRefused(cycle, 400, /limit of 32: the draft > a > b > a$/);
  const values = { name: 'x', kids: [{ name: 'y', kids: [] }] };
  const partials = { node: '{{name}}({{#kids}}{{> node}}{{/kids}})' };
  assert.equal((await mustache('{{> node}}', { values, partials })).body.text, 'x(y())');
});

test('runaway expansion is stopped, even when it writes nothing', async () => {
  function doubling(leaf) {
    const levels = Array.from({ length: 30 }, (_, n) => [`p${n}`, `{{>p${n + 1}}}`.repeat(2)]);
    return { partials: { ...Object.fromEntries(levels), p30: leaf } };
  }
  assertRefused(await mustache('{{>p0}}', doubling('')), 413, /steps, in the draft > p0 > p1/);
  assertRefused(await mustache('{{>p0}}', doubling('x'.repeat(999))), 413, /8 MiB, in the draft/);

  const nested = '{{#list}}'.repeat(20) + '{{/list}}'.repeat(20);
  assertRefused(await mustache(nested, { values: { list: Array(99).fill(1) } }), 413, /steps/);
  const repeated = { content: '{{v}}'.repeat(99), arguments: declare('v') };
  assertRefused(await tryDraft({ ...repeated, values: { v: 'x'.repeat(1e6) } }), 413, /8 MiB/);
});
