import assert from 'node:assert/strict';

import { TEMPLATES } from '../support/client.mjs';
import { Server } from '../support/server.mjs';
import { callRate, compare, sampleText } from './measure.mjs';

const server = await Server.start();
let made = 0;

/** They all share one name, which is the hardest case for finding a free slug. */
function createRate(api, count, clients) {
  return callRate(count, clients, async (_, agent) => {
    const body = { name: 'Template', content: sampleText(made++) };
    const reply = await api.send('POST', TEMPLATES, { body, agent });
    assert.equal(reply.body.content, body.content);
  });
}

async function workspaceHolding(count) {
  const api = server.newWorkspace();
  await createRate(api, count, 4);
  return api;
}

try {
  const large = await workspaceHolding(10_000);
  await compare({
    title: 'Creating a template with 10,000 stored, against 100 stored',
    subject: () => createRate(large, 200, 1),
    baseline: async () => createRate(await workspaceHolding(100), 200, 1),
    atLeast: 1 / 1.5,
  });
} finally {
  await server.stop();
}
