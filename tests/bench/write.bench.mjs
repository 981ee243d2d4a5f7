import { join } from 'node:path';

import { Server, scratchFolder } from '../support/server.mjs';
import { bareRateOf, compare, rateOf } from './measure.mjs';
import { creating, numbers, reading, templateText, workspaceHolding } from './workloads.mjs';

const server = await Server.start();
const api = await workspaceHolding(server, 1000);
const createRate = await rateOf(server.url, [creating(api)], { connections: 16 });
const readRate = await rateOf(
  server.url,
  numbers(1000).map((n) => reading(api, n)),
);

try {
  await compare({
    title: 'Durable creates from 16 clients, against a bare SQLite loop',
    subject: createRate,
    baseline: bareRateOf('commit', join(scratchFolder(), 'bare.db'), templateText(0)),
    atLeast: 1,
  });
  await compare({
    title: 'Reads while those 16 write to the same workspace, against undisturbed reads',
    subject: async () => (await Promise.all([readRate(), createRate()]))[0],
    baseline: readRate,
    atLeast: 0.5,
  });
} finally {
  await server.stop();
}
