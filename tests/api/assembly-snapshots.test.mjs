// Every built-in variant, byte for byte. `tests/run snapshots` rewrites the files.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { RUN, assemble } from '../support/assembly.mjs';
import { ROOT } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const FOLDER = join(ROOT, 'tests/snapshots');

const CONTEXTS = {
  bare: {},
  full: { ...RUN, append: 'Use tabs.', preferences: { language: 'Answer in German.' } },
  'few-native-tools': { nativeTools: true, tools: ['read_file', 'bash'], modelName: 'example-1' },
};

function show({ system, cachePrefixBytes, tools, reminder, warnings }) {
  const bytes = Buffer.from(system);
  const parts = {
    stable: bytes.subarray(0, cachePrefixBytes),
    'after the cache boundary': bytes.subarray(cachePrefixBytes),
    tools: tools.map((tool) => JSON.stringify(tool)).join('\n'),
    reminder: reminder ?? '',
    warnings: warnings.join('\n'),
  };
  return Object.entries(parts)
    .map(([name, text]) => `======== ${name}\n${text}\n`)
    .join('');
}

test('each variant gives the prompt that was reviewed', async () => {
  const api = server.newWorkspace();
  const actual = new Map();
  for (const { id: variant } of await api.get('/api/store?kind=variant')) {
    for (const [name, context] of Object.entries(CONTEXTS)) {
      actual.set(`${variant}.${name}.txt`, show(await assemble(api, { variant, ...context })));
    }
  }
  if (process.env.PRECEPT_UPDATE_SNAPSHOTS) {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER);
    for (const [file, text] of actual) writeFileSync(join(FOLDER, file), text);
  }

  assert.deepEqual(readdirSync(FOLDER).sort(), [...actual.keys()].sort());
  for (const [file, text] of actual) {
    assert.equal(text, readFileSync(join(FOLDER, file), 'utf8'), `${file} has changed`);
  }
  const bare = [...actual].filter(([file]) => file.endsWith('.bare.txt'));
  assert.equal(new Set(bare.map(([, text]) => text)).size, 12);
});

test('xs is under half the size of generic', async () => {
  const api = server.newWorkspace();
  for (const nativeTools of [false, true]) {
    const sizeOf = async (variant) => (await assemble(api, { variant, nativeTools })).system.length;
    assert.ok((await sizeOf('xs')) < (await sizeOf('generic')) / 2);
  }
});
