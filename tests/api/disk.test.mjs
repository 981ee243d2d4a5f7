// Real file systems that are full or read-only. Mounting one takes root.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { tokenOf } from '../support/cli.mjs';
import { TEMPLATES, assertRefused, pluck } from '../support/client.mjs';
import { killEverything, running } from '../support/processes.mjs';
import { ONLY_SQLITE, Server, scratchFolder } from '../support/server.mjs';
import { SqliteInstall } from '../support/sqlite-install.mjs';

const everywhere = (check) => Promise.all(Array.from({ length: 12 }, check));

test('on a full disk reads go on, writes are refused, and both recover', ONLY_SQLITE, async (t) => {
  const disk = join(scratchFolder(), 'disk');
  mkdirSync(disk);
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', disk]).status !== 0) {
    return t.skip('this user cannot mount a tmpfs');
  }
  const server = await Server.start({ install: new SqliteInstall(join(disk, 'data')) });
  t.after(() => server.stop().finally(() => execFileSync('umount', ['--lazy', disk])));
  const [api, unopened] = [server.newWorkspace(), server.newWorkspace()];
  await api.post(TEMPLATES, { name: 'kept', content: 'kept' });

  const filler = join(disk, 'filler');
  assert.throws(() => writeFileSync(filler, Buffer.alloc(17e6, 1)), /ENOSPC/);
  const body = { name: 'large', content: 'large '.repeat(5000) };
  for (const each of [api, unopened]) {
    await everywhere(async () => {
      assertRefused(await each.send('POST', TEMPLATES, { body }), 503, /full|No space/);
    });
  }
  await everywhere(async () => assert.deepEqual(pluck(await api.get(TEMPLATES), 'name'), ['kept']));

  rmSync(filler);
  for (const each of [api, unopened]) await everywhere(() => each.post(TEMPLATES, body));
  assert.equal((await api.get(TEMPLATES)).length, 13);
  assert.match(server.admin(['check']), /No problems/);
});

/** Gives the function that makes it writable again, or nothing if this user cannot mount. */
function makeReadOnly(t, folder) {
  if (spawnSync('mount', ['--bind', '-o', 'ro', folder, folder]).status !== 0) return undefined;
  t.after(() => execFileSync('umount', ['--lazy', folder]));
  return () => execFileSync('mount', ['-o', 'remount,bind,rw', folder]);
}

async function assertReadsOnlyUntil(makeWritable, api) {
  const body = { name: 'new', content: 'new' };
  const names = async () => pluck(await api.get(TEMPLATES), 'name');
  await everywhere(async () => {
    const refusal = await api.send('POST', TEMPLATES, { body });
    assertRefused(refusal, 503, /Read-only file system/);
    assert.ok(refusal.headers['retry-after'] > 0);
    assert.deepEqual(await names(), ['kept']);
  });
  makeWritable();
  await everywhere(() => api.post(TEMPLATES, body));
  await everywhere(async () => assert.equal((await names()).length, 13));
}

const endings = {
  'a clean stop': (server) => server.stop(),
  'a crash, with commits still in the log': killEverything,
};

for (const [name, end] of Object.entries(endings)) {
  test(`after ${name}, a read-only directory is served, and recovers`, ONLY_SQLITE, async (t) => {
    const install = new SqliteInstall(join(scratchFolder(), 'odd ?#% name'));
    const first = await Server.start({ install });
    const api = first.newWorkspace();
    await api.post(TEMPLATES, { name: 'kept', content: 'kept' });
    await end(first);

    const makeWritable = makeReadOnly(t, install.place);
    if (!makeWritable) return t.skip('this user cannot mount');
    const second = await running(t, { install });
    assert.match(second.admin(['check']), /No problems/);
    second.admin(['backup', join(scratchFolder(), 'backup')]);
    await assertReadsOnlyUntil(makeWritable, second.client(tokenOf(api)));
    assert.match(second.admin(['check']), /No problems/);
  });
}

test('a workspace that turns read-only under a server affects no other', ONLY_SQLITE, async (t) => {
  const server = await Server.start();
  const [api, neighbour] = [server.newWorkspace(), server.newWorkspace()];
  await api.post(TEMPLATES, { name: 'kept', content: 'kept' });
  await server.stop();
  await server.start();
  t.after(() => server.stop());

  const makeWritable = makeReadOnly(t, dirname(server.databaseOf(api).file));
  if (!makeWritable) return t.skip('this user cannot mount');
  await neighbour.post(TEMPLATES, { name: 'a', content: 'a' });
  await assertReadsOnlyUntil(makeWritable, api);
});
