import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { TEMPLATES, assertRefused, pluck, secretOf } from '../support/client.mjs';
import { PASSWORD } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const statusOf = async (client) => (await client.send('GET', '/api/me')).status;
const invite = async (api, role) => secretOf((await api.post('/api/invites', { role })).url);
const preview = (token) => server.visitor().send('POST', '/api/links/preview', { body: { token } });

async function colleagueIn(api, role) {
  const name = server.uniqueName('colleague');
  const browser = server.visitor({ 'x-workspace': api.workspace });
  await browser.post('/api/links/sign-up', {
    token: await invite(api, role),
    name,
    password: PASSWORD,
  });
  return { name, browser };
}

describe('workspaces', () => {
  test('are created with a free slug, renamed, and switched by header', async () => {
    const browser = await server.signIn(server.addUser());
    const create = async (name) => (await browser.post('/api/workspaces', { name })).slug;
    const slugs = [await create('Größe'), await create(' Größe'), await create('平台组')];
    assert.deepEqual(slugs, ['grosse', 'grosse-2', 'team']);
    const body = { name: 'x', slug: 'grosse' };
    assertRefused(await browser.send('POST', '/api/workspaces', { body }), 409, /taken/, 'slug');

    await browser.post(TEMPLATES, { name: 'personal', content: 'a' });
    browser.headers['x-workspace'] = 'grosse';
    assert.deepEqual(await browser.get(TEMPLATES), []);
    const renamed = await browser.put('/api/workspace', { name: 'Maße' });
    assert.deepEqual([renamed.slug, renamed.name], ['grosse', 'Maße']);
    assert.deepEqual(await browser.get('/api/workspace'), renamed);
  });

  test('are deleted only on confirmation, with their files, tokens and invitations', async () => {
    const api = server.newWorkspace();
    await api.post(TEMPLATES, { name: 'old', content: 'a' });
    const token = await invite(api, 'viewer');
    assertRefused(await api.send('DELETE', '/api/workspace'), 400, /confirm/);
    assertRefused(await api.send('DELETE', '/api/workspace?confirm=other'), 400, /confirm/);

    const database = server.databaseOf(api);
    assert.ok(database.exists());
    await api.delete(`/api/workspace?confirm=${api.workspace}`);
    assert.ok(!database.exists());
    assert.equal(await statusOf(api), 401);
    assertRefused(await preview(token), 404);

    server.admin(['add-workspace', api.workspace, '--owner', 'owner']);
    const again = await server.signIn('owner', api.workspace);
    assert.deepEqual(await again.get(TEMPLATES), []);
  });

  test('a personal one cannot be shared, left or deleted', async () => {
    const user = server.addUser();
    const browser = await server.signIn(user);
    const body = { role: 'viewer' };
    assertRefused(await browser.send('POST', '/api/invites', { body }), 409, /personal/);
    assertRefused(await browser.send('DELETE', `/api/workspace?confirm=${user}`), 409, /personal/);
    assertRefused(await browser.send('POST', '/api/workspace/leave'), 409);
  });
});

describe('invitations', () => {
  test('let one new or existing user in, with the role named', async () => {
    const api = server.newWorkspace();
    const { name } = await colleagueIn(api, 'editor');
    const token = await invite(api, 'viewer');
    assert.deepEqual((await preview(token)).body, {
      purpose: 'invite',
      user: 'owner',
      workspace: api.workspace,
      workspaceName: api.workspace,
      role: 'viewer',
    });

    const accept = async (user) =>
      (await server.signIn(user)).send('POST', '/api/links/accept', { body: { token } });
    assertRefused(await accept(name), 409, /already/);
    const existing = server.addUser();
    assert.equal((await accept(existing)).body.account.isAdmin, false);
    assertRefused(await accept(server.addUser()), 404, /has been used/);

    const roles = (await api.get('/api/members')).map((member) => [member.name, member.role]);
    assert.deepEqual(roles, [
      [name, 'editor'],
      ['owner', 'owner'],
      [existing, 'viewer'],
    ]);
  });

  test('survive a refused sign-up, and reset no password', async () => {
    const token = await invite(server.newWorkspace(), 'viewer');
    const post = (path, body) => server.visitor().send('POST', `/api/links/${path}`, { body });
    assertRefused(await post('sign-up', { token, name: 'owner', password: PASSWORD }), 409);
    assertRefused(await post('sign-up', { token, name: 'fine', password: 'short' }), 400);
    assertRefused(await post('reset-password', { token, password: PASSWORD }), 400, /invite/);
    assert.equal((await preview(token)).status, 200);
  });

  test('end when withdrawn, expired, or their maker is no longer an owner', async () => {
    const api = server.newWorkspace();
    const { name, browser } = await colleagueIn(api, 'owner');
    const withdrawn = await api.post('/api/invites', { role: 'viewer' });
    const expired = await api.post('/api/invites', { role: 'viewer', expiresInDays: 1 });
    const orphaned = await browser.post('/api/invites', { role: 'owner' });
    const invites = [withdrawn, expired, orphaned];
    const listed = await api.get('/api/invites');
    assert.deepEqual(pluck(listed, 'id').sort(), pluck(invites, 'id').sort());

    await api.delete(`/api/invites/${withdrawn.id}`);
    server.accountsSql(`UPDATE links SET expires_at = expires_at - ${24 * 3600 * 1000}`);
    await api.put(`/api/members/${name}`, { role: 'editor' });
    assert.deepEqual(await api.get('/api/invites'), []);
    for (const { url } of invites) assertRefused(await preview(secretOf(url)), 404);
  });
});

describe('members', () => {
  test('the last owner cannot leave, step down or be removed', async () => {
    const api = server.newWorkspace();
    const { name, browser } = await colleagueIn(api, 'editor');
    const body = { role: 'editor' };
    assertRefused(await api.send('POST', '/api/workspace/leave'), 409, /without an owner/);
    assertRefused(await api.send('PUT', '/api/members/owner', { body }), 409);
    assertRefused(await api.send('DELETE', '/api/members/owner'), 409);

    await api.put(`/api/members/${name}`, { role: 'owner' });
    await api.post('/api/workspace/leave');
    assert.deepEqual(pluck(await browser.get('/api/members'), 'name'), [name]);
  });

  test('a removed one is out at once, and a role adds nobody', async () => {
    const api = server.newWorkspace();
    const { name, browser } = await colleagueIn(api, 'editor');
    await api.delete(`/api/members/${name}`);
    assert.equal(await statusOf(browser), 404);
    const body = { role: 'editor' };
    assertRefused(await api.send('PUT', `/api/members/${name}`, { body }), 404, /not a member/);
    assertRefused(await api.send('PUT', '/api/members/ghost', { body }), 404, /not a member/);
  });
});

describe('tokens', () => {
  test('are shown once, note their last use, and can be revoked', async () => {
    const { browser } = await colleagueIn(server.newWorkspace(), 'editor');
    const plan = { name: 'CI', scope: 'write', expiresInDays: 2 };
    const { token, ...record } = await browser.post('/api/tokens', plan);
    assert.equal(Date.parse(record.expiresAt) - Date.parse(record.createdAt), 2 * 86_400_000);
    assert.deepEqual(await browser.get('/api/tokens'), [record]);

    assert.equal(await statusOf(server.client(token)), 200);
    assert.ok((await browser.get('/api/tokens'))[0].lastUsedAt >= record.createdAt);
    await browser.delete(`/api/tokens/${record.id}`);
    assert.equal(await statusOf(server.client(token)), 401);
  });

  test('cannot be stronger, or last longer, than what creates them', async () => {
    const api = server.newWorkspace();
    const mint = (client, scope, expiresInDays) =>
      client.send('POST', '/api/tokens', { body: { name: 'x', scope, expiresInDays } });
    const writer = server.client((await mint(api, 'write', 10)).body.token);
    assertRefused(await mint(writer, 'admin', 1), 403, /up to the write scope/, 'scope');
    assertRefused(await mint(writer, 'read', 11), 403, /outlives/, 'expiresInDays');
    assertRefused(await mint(writer, 'read'), 403, /outlives/);
    assert.equal((await mint(writer, 'write', 9)).status, 200);

    const viewer = (await colleagueIn(api, 'viewer')).browser;
    assertRefused(await mint(viewer, 'write'), 403, /up to the read scope/);
  });

  test("an owner sees and revokes everyone's, others only their own", async () => {
    const api = server.newWorkspace();
    const { name, browser } = await colleagueIn(api, 'editor');
    await browser.post('/api/tokens', { name: 'theirs', scope: 'read' });
    const all = await api.get('/api/tokens');
    assert.deepEqual(pluck(all, 'user'), ['owner', name]);
    assertRefused(await browser.send('DELETE', `/api/tokens/${all[0].id}`), 404);
    await api.delete(`/api/tokens/${all[1].id}`);
    assert.deepEqual(await browser.get('/api/tokens'), []);
  });
});

describe('a server admin', () => {
  const signInAsAdmin = () => server.signIn(server.addUser(undefined, ['--admin']));

  async function userWithCredentials() {
    const name = server.addUser();
    const clients = [await server.signIn(name), server.client(server.addToken(name))];
    const signIn = (password) =>
      server.visitor().send('POST', '/api/login', { body: { name, password } });
    return { name, signIn, statuses: () => Promise.all(clients.map(statusOf)) };
  }

  test('disables a user at once, and enables them again', async () => {
    const admin = await signInAsAdmin();
    const { name, signIn, statuses } = await userWithCredentials();
    assert.deepEqual(await statuses(), [200, 200]);
    await admin.put(`/api/users/${name}`, { disabled: true });
    assert.deepEqual(await statuses(), [401, 401]);
    assertRefused(await signIn(PASSWORD), 401, /disabled/);
    assertRefused(await signIn('wrong'), 401, /is wrong/);
    assert.ok((await admin.get('/api/users')).find((user) => user.name === name).disabled);
    assert.match(server.admin(['list-users']), new RegExp(`^${name} \\(disabled\\)$`, 'm'));

    server.admin(['enable-user', name]);
    assert.deepEqual(await statuses(), [401, 200]);
    assert.equal((await signIn(PASSWORD)).status, 200);
  });

  test('issues a reset link, which ends every old way in and works once', async () => {
    const admin = await signInAsAdmin();
    const { name, signIn, statuses } = await userWithCredentials();
    const replaced = secretOf(server.admin(['reset-password', name]));
    assert.deepEqual(await statuses(), [401, 401]);
    assertRefused(await signIn(PASSWORD), 401);

    const token = secretOf((await admin.post(`/api/users/${name}/reset-link`)).url);
    assertRefused(await preview(replaced), 404);
    const body = { token, password: 'a new password' };
    const session = await server.visitor().post('/api/links/reset-password', body);
    assert.equal(session.account.name, name);
    assertRefused(await preview(token), 404);
    assert.equal((await signIn(body.password)).status, 200);
  });

  test('can make another admin, but cannot lock themselves out', async () => {
    const admin = await signInAsAdmin();
    const self = `/api/users/${(await admin.get('/api/session')).account.name}`;
    assertRefused(await admin.send('PUT', self, { body: { isAdmin: false } }), 409, /own account/);
    assertRefused(await admin.send('POST', `${self}/reset-link`), 409, /own account/);

    const name = server.addUser();
    await admin.put(`/api/users/${name}`, { isAdmin: true });
    assert.ok((await (await server.signIn(name)).get('/api/users')).length > 1);
  });
});
