import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { sharedData } from '../support/shared-data.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const { folder, skip } = sharedData('mustache-spec');

const ENTITIES = { '&amp;': '&', '&quot;': '"', '&lt;': '<', '&gt;': '>' };
const unescaped = (html) => html.replace(/&\w+;/g, (entity) => ENTITIES[entity]);

test('the required modules of the Mustache specification, less escaping', { skip }, async () => {
  const api = server.newWorkspace();
  const cases = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).tests);
  const escaping = cases.filter(({ expected }) => unescaped(expected) !== expected);
  assert.deepEqual([cases.length, escaping.length], [136, 3]);

  for (const { name, template, data, partials, expected } of cases) {
    const draft = { content: template, syntax: 'mustache', values: data, partials };
    assert.equal((await api.post('/api/render', draft)).text, unescaped(expected), name);
  }
});
