// For tests of a server's processes: how they start, end, and treat the requests that they hold.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';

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

/** Keeps every writer of the workspace waiting, until the function that it gives is called. */
export async function holdWriteLock(api) {
  const holder = spawn('flock', [`${api.database}.lock`, 'sh', '-c', 'echo held; read -r line']);
  await once(holder.stdout, 'data');
  return () => holder.stdin.end();
}

/** Starts a write, and resolves once a worker is waiting for the lock that the test holds. */
export async function blockedWrite(api) {
  const lock = `${api.database}.lock`;
  const release = await holdWriteLock(api);
  const reply = api.send('POST', TEMPLATES, { body: { name: 'late', content: 'late' } });
  const waiter = new RegExp(`-> FLOCK .*:${statSync(lock).ino} `);
  await eventually(() => waiter.test(readFileSync('/proc/locks', 'utf8')), 'the write to wait');
  return { reply, release };
}
