import assert from 'node:assert/strict';

import { AGENTS, TEMPLATES } from '../support/client.mjs';
import { Server } from '../support/server.mjs';
import { compare, loadOf, memoryOf, rateOf, report } from './measure.mjs';
import { creating, numbers, posting, reading, workspaceHolding } from './workloads.mjs';

const LARGE = 100_000;
const server = await Server.start();
const sizeOf = async (api) =>
  Number((await api.send('GET', `${TEMPLATES}?limit=1`)).headers['x-total-count']);

const small = await workspaceHolding(server, 1000);
const large = await workspaceHolding(server, 1000);
const grow = await loadOf(server.url, [creating(large)], { connections: 32, seconds: 3 });
while ((await sizeOf(large)) < LARGE) await grow();

/** So many URLs for each that few replies come from the cache, which would hide the size. */
const uncached = (request) =>
  numbers(30_000).map((n) => {
    const { path, ...rest } = request(n % 1000);
    return { ...rest, path: `${path}${path.includes('?') ? '&' : '?'}attempt=${n}` };
  });

const works = {
  Read: (api) => uncached((n) => reading(api, n)),
  'One page of the list': (api) =>
    uncached((n) => ({
      path: `${TEMPLATES}?limit=20&cursor=${(n % 900) + 1}`,
      headers: api.headers,
      check: (items) => assert.equal(items.length, 20),
    })),
  async Apply(api) {
    const { id } = await api.post(AGENTS, { name: 'agent' });
    const body = { agentIds: [id], arguments: { topic: 'Size' } };
    const check = (reply) => assert.equal(reply.applied, 1);
    return numbers(1000).map((n) => posting(api, `${TEMPLATES}/t${n}/apply`, body, check));
  },
};

async function compareCreates() {
  const options = { connections: 1 };
  await compare({
    title: 'Create, at 100,000 templates against 1,000',
    subject: await rateOf(server.url, [creating(large)], options),
    async baseline() {
      const fresh = await workspaceHolding(server, 1000);
      return (await rateOf(server.url, [creating(fresh)], options))();
    },
    atLeast: 1 / 1.5,
  });
}

async function measureFullList() {
  await server.stop();
  await server.start();
  const before = memoryOf(server.process.pid);
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, memoryOf(server.process.pid))), 100);
  let bytes = 0;
  const response = await fetch(server.url + TEMPLATES, { headers: large.headers });
  for await (const chunk of response.body) bytes += chunk.length;
  clearInterval(watch);
  assert.ok(bytes > LARGE * 4096);
  report(
    'Memory for a full list of 100,000',
    `${((peak - before) / 1e6).toFixed(1)} MB more, for a reply of ${Math.round(bytes / 1e6)} MB`,
    'under a tenth of the reply',
    peak - before < bytes / 10,
  );
}

try {
  for (const [work, requestsFor] of Object.entries(works)) {
    await compare({
      title: `${work}, at 100,000 templates against 1,000`,
      subject: await rateOf(server.url, await requestsFor(large), { connections: 16 }),
      baseline: await rateOf(server.url, await requestsFor(small), { connections: 16 }),
      atLeast: 1 / 1.5,
    });
  }
  await compareCreates();
  await measureFullList();
} finally {
  await server.stop();
}
