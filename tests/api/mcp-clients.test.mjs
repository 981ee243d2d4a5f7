// The official SDKs, as coding tools embed them.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as modern from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

import { TEMPLATES, pluck } from '../support/client.mjs';
import { eventually } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();

const sdks = [
  { name: 'sdk 1', revision: '2025-11-25', Client, StreamableHTTPClientTransport },
  { name: 'client 2', revision: '2026-07-28', ...modern, versionNegotiation: { mode: 'auto' } },
];

for (const sdk of sdks) {
  test(`${sdk.name} lists, gets, completes, reads and hears a change`, async (t) => {
    const api = server.newWorkspace();
    await api.post('/api/store/prompt/review-migration/import');
    let heard;
    const client = new sdk.Client(
      { name: 'tests', version: '1' },
      {
        versionNegotiation: sdk.versionNegotiation,
        listChanged: { prompts: { debounceMs: 0, onChanged: (_, prompts) => (heard = prompts) } },
      },
    );
    const transport = new sdk.StreamableHTTPClientTransport(new URL('/mcp', server.url), {
      requestInit: { headers: api.headers },
    });
    await client.connect(transport);
    t.after(() => client.close());
    assert.equal(transport.protocolVersion, sdk.revision);

    const [{ name }] = (await client.listPrompts()).prompts;
    const { messages } = await client.getPrompt({ name, arguments: { migration: 'DROP TABLE a' } });
    assert.match(messages[0].content.text, /PostgreSQL[^]*DROP TABLE a/);
    const { completion } = await client.complete({
      ref: { type: 'ref/prompt', name },
      argument: { name: 'engine', value: 'my' },
    });
    assert.deepEqual(completion.values, ['MySQL']);
    const [{ uri }] = (await client.listResources()).resources;
    assert.deepEqual((await client.readResource({ uri })).contents, [messages[1].content.resource]);

    // The older client opens its stream in the background, so a first change may precede it.
    await api.post(TEMPLATES, { name: 'new', content: 'x' });
    await eventually(async () => {
      await api.put(`${TEMPLATES}/new`, {});
      return heard;
    }, 'word of the change');
    assert.deepEqual(pluck(heard, 'name'), [name, 'new']);
  });
}
