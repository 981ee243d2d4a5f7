// A real file system, small enough to fill. Mounting one takes root.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { TEMPLATES, assertRefused, pluck } from '../support/client.mjs';
import { Server, scratchFolder } from '../support/server.mjs';

test('on a full disk reads go on, writes are refused, and both recover', async (t) => {
  const disk = join(scratchFolder(), 'disk');
  mkdirSync(disk);
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', disk]).status !== 0) {
    return t.skip('this user cannot mount a tmpfs');
  }
  const server = await Server.start({ data: join(disk, 'data') });
  t.after(() => server.stop().finally(() => execFileSync('umount', ['--lazy', disk])));
  const [api, unopened] = [server.newWorkspace(), server.newWorkspace()];
  await api.post(TEMPLATES, { name: 'kept', content: 'kept' });

  const filler = join(disk, 'filler');
  assert.throws(() => writeFileSync(filler, Buffer.alloc(17e6, 1)), /ENOSPC/);
  const body = { name: 'large', content: 'large '.repeat(5000) };
  const everywhere = (check) => Promise.all(Array.from({ length: 12 }, check));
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
