import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AGENTS, TEMPLATES, assertRefused, pluck, secretOf } from '../support/client.mjs';
import { PASSWORD } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();
const actions = async (api, query = '') => pluck(await api.get(`/api/audit?${query}`), 'action');

test('both logs page as one, in order, and hold no secret or prompt text', async () => {
  const api = server.newWorkspace();
  const since = `since=${new Date().toISOString()}`;
  await api.post(TEMPLATES, { name: 't', content: 'HUSH text' });
  const { token, id } = await api.post('/api/tokens', { name: 'CI', scope: 'read' });
  await api.post(AGENTS, { id: 'bot', systemPrompt: 'HUSH prompt', apiKey: 'HUSH key' });
  const { url } = await api.post('/api/invites', { role: 'viewer' });
  await api.post(`${TEMPLATES}/t/apply`, { agentIds: ['bot'] });
  await api.delete(`/api/tokens/${id}`);
  await api.delete(`${TEMPLATES}/t`);

  const pages = await api.pages(`/api/audit?limit=2&${since}`);
  const events = pluck(pages, 'body').flat();
  assert.deepEqual(pluck(events, 'action').sort(), [
    'agent.create',
    'apply.create',
    'invite.create',
    'item.create',
    'item.delete',
    'token.create',
    'token.revoke',
  ]);
  assert.deepEqual(pluck(events, 'createdAt'), pluck(events, 'createdAt').sort().reverse());
  assert.deepEqual(new Set(pluck(pluck(pages, 'headers'), 'x-total-count')), new Set(['7']));
  assert.doesNotMatch(JSON.stringify(events), new RegExp(`HUSH|${token}|${secretOf(url)}`));

  assert.deepEqual(await actions(api, 'action=item'), ['item.delete', 'item.create']);
  assert.deepEqual(await actions(api, 'target=CI&action=token.revoke&actor=owner'), [
    'token.revoke',
  ]);
  assert.deepEqual(await actions(api, 'actor=nobody'), []);
  assert.deepEqual(await actions(api, 'until=2020-01-01'), []);
  assertRefused(await api.send('GET', '/api/audit?since=yesterday'), 400, /UTC/, 'since');
});

test('a long log is paged even when no limit is given', async () => {
  const api = server.newWorkspace();
  for (let count = 0; count < 101; count++) await api.post(AGENTS, { name: 'bot' });
  const pages = await api.pages('/api/audit');
  assert.deepEqual([pages.length, pages[0].body.length], [2, 100]);
});

test('a change and its entry stand or fall together', async () => {
  const api = server.newWorkspace();
  await api.send('POST', TEMPLATES, { body: { name: 'a', content: 'a', slug: 'agents' } });
  assert.deepEqual(await actions(api, 'action=item'), []);

  server.databaseOf(api).plantFault('INSERT ON audit');
  assertRefused(await api.send('POST', TEMPLATES, { body: { name: 'a', content: 'a' } }), 500);
  assert.deepEqual(await api.get(TEMPLATES), []);
});

test("a member sees the library's changes, but not others' tokens or addresses", async () => {
  const owner = server.newWorkspace();
  const viewer = server.newMember(owner, 'viewer');
  await owner.post(TEMPLATES, { name: 't', content: 'x' });
  await owner.post('/api/tokens', { name: 'theirs', scope: 'read' });

  assert.deepEqual(await actions(viewer), ['item.create', 'member.add', 'user.create']);
  const [change, added] = await viewer.get('/api/audit');
  assert.deepEqual([change.actor, change.address], ['owner', undefined]);
  assert.deepEqual([added.via, added.detail, added.actor], ['command line', 'viewer', undefined]);
});

test('sign-ins are logged for their user and for admins, and a mistyped name is not kept', async () => {
  const user = server.addUser();
  const fail = (name) =>
    server.visitor().send('POST', '/api/login', { body: { name, password: 'x' } });
  await fail(user);
  await fail(PASSWORD);
  await (await server.signIn(user)).post('/api/logout');

  const own = server.client(server.addToken(user));
  assert.deepEqual(await actions(own, 'action=login'), ['login.end', 'login.start', 'login.fail']);
  assert.deepEqual(await actions(server.newWorkspace(), 'action=login'), []);
  const admin = await server.signIn(server.addUser(undefined, ['--admin']));
  assert.deepEqual(pluck(await admin.get('/api/audit?action=login.fail'), 'targetId'), [
    undefined,
    user,
  ]);
});
