// What 1,000 workspaces cost a PostgreSQL server, against one.
import { setTimeout as sleep } from 'node:timers/promises';

import { TEMPLATES } from '../support/client.mjs';
import { PostgresInstall, psql } from '../support/postgres-install.mjs';
import { PostgresServer } from '../support/postgres-server.mjs';
import { Server } from '../support/server.mjs';
import { compare, memoryOf, rateOf, report } from './measure.mjs';
import { creating, newTemplate, numbers, reading, workspaceHolding } from './workloads.mjs';

const postgres = await PostgresServer.start();
const install = new PostgresInstall(postgres.url);
const server = await Server.start({ install });
const single = await workspaceHolding(server, 1000);
const sizeBefore = databaseBytes();
const many = [];
for (const n of numbers(1000)) {
  many.push(server.newWorkspace());
  await many[n].post(TEMPLATES, newTemplate(n));
}
const kilobytesEach = Math.round((databaseBytes() - sizeBefore) / 1e6);
const one = Array(1000).fill(single);

function databaseBytes() {
  return Number(psql(install.place, 'SELECT pg_database_size(current_database())'));
}

/** The most connections that a fresh node has at once, under reads and perhaps writes. */
async function peakUnderLoad(clients, { writes, args = [] }) {
  await server.stop();
  server.args = args;
  await server.start();
  const loads = [await rateOf(server.url, clients.map(reading), { seconds: 8 })];
  if (writes)
    loads.push(await rateOf(server.url, clients.map(creating), { seconds: 8, connections: 16 }));

  let isRunning = true;
  const running = Promise.all(loads.map((load) => load())).finally(() => (isRunning = false));
  const peak = { connections: 0, bytes: 0 };
  while (isRunning) {
    peak.connections = Math.max(peak.connections, install.backendPids().length);
    peak.bytes = Math.max(peak.bytes, memoryOfServer());
    await sleep(200);
  }
  await running;
  return peak;
}

/** Zero if one of its processes ended while it was being measured. */
function memoryOfServer() {
  try {
    return memoryOf(postgres.pid());
  } catch {
    return 0;
  }
}

async function compareConnections(title, setting) {
  const [withOne, withMany] = [
    await peakUnderLoad(one, setting),
    await peakUnderLoad(many, setting),
  ];
  const describe = ({ connections, bytes }) =>
    `${connections} connections and ${Math.round(bytes / 1e6)} MB`;
  const figures = `${describe(withMany)} for 1,000 workspaces, against ${describe(withOne)} for one`;
  if (setting.hasNoTarget) return console.log(`${title}\n  ${figures}`);
  report(title, figures, 'no more connections', withMany.connections <= withOne.connections);
}

try {
  console.log(`A workspace with one template\n  ${kilobytesEach} KB`);
  const warmUp = await rateOf(server.url, many.map(reading), { seconds: 15 });
  await warmUp();
  await compare({
    title: 'Reads spread over 1,000 workspaces, against 1,000 templates in one',
    subject: await rateOf(server.url, many.map(reading)),
    baseline: await rateOf(server.url, one.map(reading)),
    atLeast: 0.5,
  });
  await compareConnections('Under reads', {});
  await compareConnections('Under reads and writes, with the least pool', {
    writes: true,
    args: ['--database-connections', '3'],
  });
  await compareConnections(
    'The same with the default pool, in which workspaces write side by side',
    {
      writes: true,
      hasNoTarget: true,
    },
  );
} finally {
  await server.stop();
}
