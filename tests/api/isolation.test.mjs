// Every operation of the OpenAPI document, against every kind of credential. A new operation is
// covered as soon as it is in the table; one that needs a new kind of id fails here until
// support/furnish.mjs can provide it.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';

import { callFor, furnish, snapshotOf } from '../support/furnish.mjs';
import { Server } from '../support/server.mjs';

const server = await Server.start();
server.contract.uncounted = true;
after(() => server.stop());

const RANK = { anyone: 0, viewer: 1, editor: 2, owner: 3 };
const home = server.newWorkspace();
const abroad = server.newWorkspace();

function member(role, scope) {
  const user = server.addUser();
  server.admin(['add-member', home.workspace, user, '--role', role]);
  return { user, token: server.addToken(user, { workspace: home.workspace, scope }) };
}

function revokedToken() {
  const { token } = member('owner', 'admin');
  server.admin(['revoke-token', token]);
  return token;
}

function removedMember() {
  const { user, token } = member('owner', 'admin');
  server.admin(['remove-member', home.workspace, user]);
  return token;
}

const credentials = [
  { name: 'no credential', token: undefined, rank: 0 },
  { name: 'a made-up token', token: `precept_${'0'.repeat(64)}`, rank: 0 },
  { name: 'a revoked token', token: revokedToken(), rank: 0 },
  { name: 'a removed member', token: removedMember(), rank: 0 },
  { name: 'a viewer', token: member('viewer', 'admin').token, rank: 1 },
  { name: 'an editor', token: member('editor', 'admin').token, rank: 2 },
  { name: 'the read scope', token: member('owner', 'read').token, rank: 1 },
  { name: 'the write scope', token: member('owner', 'write').token, rank: 2 },
  { name: 'an owner', token: member('owner', 'admin').token, rank: 3 },
];

async function assertChangesNothing(api, action) {
  const before = await snapshotOf(api);
  await action();
  assert.deepEqual(await snapshotOf(api), before);
}

async function checkCredential(operation, { name, token, rank }) {
  const { path, body } = await callFor(operation, furnish(home));
  const send = () => server.client(token).send(operation.method, path, { body });
  if (rank >= RANK[operation['x-access']]) {
    const reply = await send();
    assert.ok(reply.status < 300, `${name}: ${reply.status} ${reply.text}`);
    return;
  }
  await assertChangesNothing(home, async () => {
    assert.equal((await send()).status, rank === 0 ? 401 : 403, name);
  });
}

async function checkForeignIds(operation) {
  const { path, body, namesForeignId } = await callFor(operation, furnish(abroad, 'FOREIGN'));
  await assertChangesNothing(abroad, async () => {
    const reply = await home.send(operation.method, path, { body });
    assert.doesNotMatch(reply.text, /FOREIGN/);
    if (namesForeignId) assert.equal(reply.status, 404, reply.text);
    if (operation['x-access'] === 'anyone') return;

    const headers = { 'x-workspace': abroad.workspace };
    assert.equal((await home.send(operation.method, path, { body, headers })).status, 404);
  });
}

for (const operation of server.contract.operations) {
  describe(`${operation.method} ${operation.path}`, () => {
    test('answers each credential by its rank', async () => {
      for (const credential of credentials) await checkCredential(operation, credential);
    });
    test("cannot reach another workspace's ids", () => checkForeignIds(operation));
  });
}

// The checks above take the table's word for each role. These hold the table itself to the rules.
test('only the health check and this document are open to anyone', () => {
  const open = server.contract.operations.filter((op) => op['x-access'] === 'anyone');
  assert.deepEqual(open.map((op) => op.path).sort(), ['/api/openapi.json', '/healthz']);
});

test('no viewer writes', () => {
  for (const operation of server.contract.operations) {
    assert.equal(operation['x-writes'], operation.method !== 'GET', operation.operationId);
    if (operation['x-writes']) assert.ok(RANK[operation['x-access']] >= RANK.editor);
  }
});
