// The files of a data directory. tests/postgres/schemas.test.mjs does the same for PostgreSQL.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, test } from 'node:test';

import { TEMPLATES, assertRefused, times } from '../support/client.mjs';
import { ONLY_SQLITE, Server, freePort, runProgram } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer({ args: ['--workers', '3'] });

test('a workspace is a private directory, named by a hash', ONLY_SQLITE, () => {
  const database = server.databaseOf(server.newWorkspace()).file;
  assert.match(basename(dirname(database)), /^[\da-f]{64}$/);
  assert.equal(statSync(dirname(database)).mode & 0o777, 0o700);
  assert.equal(statSync(database).mode & 0o777, 0o600);
  assert.equal(statSync(server.install.place).mode & 0o777, 0o700);
});

test('check names a folder that belongs to no workspace', ONLY_SQLITE, () => {
  mkdirSync(join(server.install.place, 'workspaces/abc123'), { recursive: true });
  assert.match(server.admin(['check']), /^workspaces\/abc123 belongs to no workspace\nNo problems/);
});

describe('a database that cannot be trusted', ONLY_SQLITE, () => {
  const damages = {
    garbage: ({ file }) => writeFileSync(file, 'not a database '.repeat(500)),
    emptied: ({ file }) => writeFileSync(file, ''),
    'cut short': ({ file }) => writeFileSync(file, readFileSync(file).subarray(0, 6000)),
    missing: ({ file }) => rmSync(file),
    'from a newer release': (database) => database.sql('UPDATE schema_version SET version = 999'),
  };
  const contentsOf = (file) => (existsSync(file) ? readFileSync(file) : 'missing');

  for (const [name, damage] of Object.entries(damages)) {
    test(`${name}: its workspace names it and leaves it, and others go on`, async () => {
      const [api, neighbour] = [server.newWorkspace(), server.newWorkspace()];
      const database = server.databaseOf(api);
      const sound = readFileSync(database.file);
      damage(database);
      const damaged = contentsOf(database.file);

      const file = new RegExp(database.label);
      const body = { name: 'a', content: 'a' };
      assertRefused(await api.send('GET', TEMPLATES), 500, file);
      assertRefused(await api.send('POST', TEMPLATES, { body }), 500, file);
      await neighbour.post(TEMPLATES, body);

      const check = server.tryAdmin(['check']);
      assert.equal(check.status, 1);
      assert.match(check.stdout, new RegExp(`workspace ${api.workspace}: .*${file.source}`));
      assert.deepEqual(contentsOf(database.file), damaged);

      writeFileSync(database.file, sound);
      await api.post(TEMPLATES, body);
    });

    test(`${name}: as the accounts database, it stops the server from starting`, async () => {
      const stopped = new Server();
      stopped.addUser();
      const { file } = stopped.install.accounts;
      damage(stopped.install.accounts);
      const damaged = contentsOf(file);

      const listen = `127.0.0.1:${await freePort()}`;
      const result = runProgram(['serve', ...stopped.install.args, '--listen', listen]);
      assert.equal(result.status, 1);
      assert.match(result.stderr, name.includes('newer') ? /accounts.db.*newer/ : /accounts.db/);
      assert.deepEqual(contentsOf(file), damaged);
    });
  }

  test('no write is acknowledged into a file that was deleted while in use', async () => {
    const own = await Server.start();
    const api = own.newWorkspace();
    const create = () => api.send('POST', TEMPLATES, { body: { name: 'a', content: 'a' } });
    await times(20, create);
    rmSync(own.databaseOf(api).file);
    const replies = await times(20, create);
    await own.stop();
    for (const reply of replies) assertRefused(reply, 500, /workspace\.db/);
  });
});
