import { readdirSync } from 'node:fs';

import { TEMPLATES } from '../support/client.mjs';
import { Server } from '../support/server.mjs';
import { compare, memoryOf, rateOf, report } from './measure.mjs';
import { newTemplate, numbers, reading, workspaceHolding } from './workloads.mjs';

const server = await Server.start();
const single = await workspaceHolding(server, 1000);
const spread = [];
for (const n of numbers(1000)) {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, newTemplate(n));
  spread.push(reading(api, n));
}

try {
  const warmUp = await rateOf(server.url, spread, { seconds: 15 });
  await warmUp();
  await compare({
    title: 'Reads spread over 1,000 workspaces, against 1,000 templates in one',
    subject: await rateOf(server.url, spread),
    baseline: await rateOf(
      server.url,
      numbers(1000).map((n) => reading(single, n)),
    ),
    atLeast: 0.5,
  });
  const descriptors = server.workerPids().map((pid) => readdirSync(`/proc/${pid}/fd`).length);
  const most = Math.max(...descriptors);
  report(
    'What that leaves open',
    `${most} descriptors in a worker; ${Math.round(memoryOf(server.process.pid) / 1e6)} MB in all`,
    'fewer descriptors than workspaces',
    most < 1000,
  );
} finally {
  await server.stop();
}
