import { spawn } from 'node:child_process';
import { join } from 'node:path';

import { tokenOf } from '../support/cli.mjs';
import { TEMPLATES } from '../support/client.mjs';
import { Mcp } from '../support/mcp.mjs';
import { ROOT, Server, eventually, freePort } from '../support/server.mjs';
import { compare, memoryOf, rateOf, report } from './measure.mjs';
import { gettingPrompt, templateText, workspaceHolding } from './workloads.mjs';

const STREAMS = 1000;
const STREAMS_PER_TOKEN = 125;
const REVISION = '2025-11-25';

const server = await Server.start();
const api = await workspaceHolding(server, 1);

async function compareWithSdk() {
  const port = await freePort();
  const token = tokenOf(api);
  const sdk = spawn('node', [
    join(ROOT, 'tests/bench/sdk-server.mjs'),
    port,
    token,
    templateText(0),
  ]);
  const sdkUrl = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(sdkUrl).catch(() => false), 'the SDK server');
  try {
    await compare({
      title: 'prompts/get of a 4 KB template, against a stateless server on the TypeScript SDK',
      subject: await rateOf(server.url, [gettingPrompt(api, 0)]),
      baseline: await rateOf(sdkUrl, [gettingPrompt(api, 0)], { seconds: 2 }),
      atLeast: 8,
    });
  } finally {
    sdk.kill();
  }
}

async function measureStreams() {
  await server.stop();
  await server.start();
  const before = memoryOf(server.process.pid);
  const streams = [];
  while (streams.length < STREAMS) {
    const token = server.addToken(server.owner, { workspace: api.workspace });
    const mcp = new Mcp(server.client(token), REVISION);
    for (let n = 0; n < STREAMS_PER_TOKEN; n++) streams.push(await mcp.listen());
  }
  const cost = (memoryOf(server.process.pid) - before) / 1e6;
  const started = performance.now();
  await api.put(`${TEMPLATES}/t0`, { description: 'changed' });
  await Promise.all(streams.map((stream) => stream.next()));
  const waited = Math.round(performance.now() - started);

  report(
    'Memory for 1,000 open streams, nginx included',
    `${cost.toFixed(1)} MB`,
    '30 MB',
    cost < 30,
  );
  report('Until all 1,000 have heard of a change', `${waited} ms`, '1 s', waited < 1000);
}

try {
  await compareWithSdk();
  await measureStreams();
} finally {
  await server.stop();
}
