import assert from 'node:assert/strict';
import { test } from 'node:test';

import { tokenOf } from '../support/cli.mjs';
import { AGENTS, RESOURCES, TEMPLATES } from '../support/client.mjs';
import { Mcp, metaKey } from '../support/mcp.mjs';
import { Server, eventually } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer({ args: ['--workers', '3'] });
const PROMPTS_CHANGED = 'notifications/prompts/list_changed';
const RESOURCES_CHANGED = 'notifications/resources/list_changed';
const HANDSHAKE = '2025-11-25';
const item = { name: 'x', content: 'x' };

test('a subscription is acknowledged, and hears only what it asked for', async () => {
  const [api, stranger] = [server.newWorkspace(), server.newWorkspace()];
  const stream = await new Mcp(api).listen({ resourcesListChanged: true, toolsListChanged: true });
  const _meta = { [metaKey('subscriptionId')]: 'ear' };
  assert.deepEqual((await stream.next()).params, {
    _meta,
    notifications: { resourcesListChanged: true },
  });
  await stranger.post(RESOURCES, item);
  await api.post(TEMPLATES, item);
  await api.post(AGENTS, { id: 'a' });
  await api.post(RESOURCES, item);
  assert.deepEqual(await stream.next(), {
    jsonrpc: '2.0',
    method: RESOURCES_CHANGED,
    params: { _meta },
  });

  server.admin(['revoke-token', tokenOf(api)]);
  await stream.ended();
  assert.equal(stream.messages.length, 1);
  assert.equal(stream.messages[0].result.resultType, 'complete');
});

test('listeners on every worker hear every kind of change, and hold up no request', async () => {
  const api = server.newWorkspace();
  const mcp = new Mcp(api, HANDSHAKE);
  const streams = await Promise.all(Array.from({ length: 128 }, () => mcp.listen()));
  const { id } = await api.post(TEMPLATES, item);
  for (const change of [
    () => {},
    () => api.put(`${TEMPLATES}/x`, { description: 'new' }),
    () => api.put(`${TEMPLATES}/x/labels/production`, { version: 1 }),
    () => api.delete(`${TEMPLATES}/x`),
    () => api.post(`/api/trash/${id}/restore`),
  ]) {
    await change();
    for (const stream of streams) assert.equal((await stream.next()).method, PROMPTS_CHANGED);
  }

  const oneMore = await api.send('GET', '/mcp');
  assert.deepEqual([oneMore.status, oneMore.body.code], [429, 'too_many_streams']);
  for (const stream of streams) stream.close();
  await eventually(async () => (await api.send('GET', '/mcp')).status === 200, 'a free place');
});

test('a stream ends when its user is removed', async () => {
  const api = server.newWorkspace();
  const member = server.newMember(api, 'viewer');
  const stream = await new Mcp(member, HANDSHAKE).listen();
  await api.delete(`/api/members/${member.user}`);
  await api.post(TEMPLATES, item);
  await stream.ended();
  assert.deepEqual(stream.messages, []);
});

test('a server that stops says farewell to its listeners', async () => {
  const own = await Server.start();
  const stream = await new Mcp(own.newWorkspace()).listen();
  await stream.next();
  await own.stop();
  assert.equal((await stream.next()).id, 'ear');
});
