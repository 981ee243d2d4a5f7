// For tests of a server's processes: how they start, end, and treat the requests that they hold.
import { readFileSync } from 'node:fs';

import { TEMPLATES } from './client.mjs';
import { Server, eventually } from './server.mjs';

/** A server that is stopped when the test ends. */
export async function running(t, options) {
  const server = await Server.start(options);
  t.after(() => server.stop());
  return server;
}

export function isAlive(pid) {
  try {
    return !/\) [ZX]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Ends the supervisor and its workers with SIGKILL. */
export async function killEverything(server) {
  const processes = [server.process.pid, ...server.workerPids()];
  for (const pid of processes) process.kill(pid, 'SIGKILL');
  await server.ended;
  await eventually(() => !processes.some(isAlive), 'the workers to end');
}

/** Starts a write, and resolves once a worker is waiting for the lock that the test holds. */
export async function blockedWrite(api) {
  const database = api.server.databaseOf(api);
  const release = await database.holdWriteLock();
  const reply = api.send('POST', TEMPLATES, { body: { name: 'late', content: 'late' } });
  await eventually(() => database.waitingWriters(), 'the write to wait');
  return { reply, release };
}
