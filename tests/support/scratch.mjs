// Folders, ports and waiting, for tests and for what they start.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const scratchFolders = [];

process.on('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'precept-test-'));
  scratchFolders.push(folder);
  return folder;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Polls until `condition` gives something truthy, and returns that. */
export async function eventually(condition, what) {
  for (let attempt = 0; attempt < 1500; attempt++) {
    const result = await condition();
    if (result) return result;
    await sleep(20);
  }
  assert.fail(`gave up waiting for ${what}`);
}
