// How the one endpoint tells the revisions apart, and what each refuses.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { pluck } from '../support/client.mjs';
import { HANDSHAKES, MODERN, Mcp, REVISIONS, metaKey } from '../support/mcp.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const VERSION = metaKey('protocolVersion');
const outcome = ({ status, body }) => [status, body?.error?.code];
let api;
const server = sharedServer({ prepare: () => (api = server.newWorkspace()) });

test('a handshake agrees on a version, and starts no session', async () => {
  async function agreed(protocolVersion, headers) {
    const mcp = new Mcp(api, HANDSHAKES[0]);
    const { body } = mcp.request('initialize', { protocolVersion, capabilities: {} });
    const reply = await mcp.send({ body, headers });
    assert.equal(reply.headers['mcp-session-id'], undefined);
    return reply.body.result.protocolVersion;
  }
  for (const revision of HANDSHAKES) {
    assert.equal(await agreed(revision), revision);
    const mcp = new Mcp(api, revision);
    assert.ok((await mcp.call('initialize', { protocolVersion: revision })).capabilities.prompts);
    assert.deepEqual(await mcp.call('ping'), {});
    assert.deepEqual(outcome(await mcp.send(mcp.request('server/discover'))), [200, -32601]);
  }
  assert.equal(await agreed('1999-01-01', { 'mcp-protocol-version': '1999-01-01' }), '2025-11-25');
  assert.equal((await api.send('DELETE', '/mcp')).status, 405);
});

test('the stateless revision discovers, and has no handshake', async () => {
  const mcp = new Mcp(api);
  const { supportedVersions, cacheScope, _meta } = await mcp.call('server/discover');
  assert.deepEqual(supportedVersions.toSorted(), REVISIONS);
  assert.deepEqual([cacheScope, _meta[metaKey('serverInfo')].name], ['private', 'precept']);
  for (const method of ['initialize', 'ping', 'resources/subscribe']) {
    assert.deepEqual(outcome(await mcp.send(mcp.request(method))), [404, -32601]);
  }
});

test('a stateless request must say the same in its headers and its body', async () => {
  const mcp = new Mcp(api);
  async function spoiled(spoil) {
    const request = mcp.request('prompts/get', { name: 'x' });
    spoil(request.headers, request.body.params._meta);
    return mcp.send(request);
  }
  for (const [spoil, code] of [
    [(headers, meta) => delete meta[VERSION], -32602],
    [(headers, meta) => delete meta[metaKey('clientCapabilities')], -32602],
    [(headers) => delete headers['mcp-protocol-version'], -32020],
    [(headers) => (headers['mcp-protocol-version'] = '2025-11-25'), -32020],
    [(headers) => delete headers['mcp-method'], -32020],
    [(headers) => (headers['mcp-name'] = 'y'), -32020],
    [(headers) => (headers['mcp-name'] = '=?base64?!?='), -32020],
  ]) {
    assert.deepEqual(outcome(await spoiled(spoil)), [400, code], spoil.toString());
  }
  const future = await spoiled((headers, meta) => {
    headers['mcp-protocol-version'] = meta[VERSION] = '2099-01-01';
  });
  assert.deepEqual(outcome(future), [400, -32022]);
  assert.equal(future.body.error.data.requested, '2099-01-01');
  assert.ok(future.body.error.data.supported.includes(MODERN));
});

test('ids are echoed exactly, and what is not a request is refused or accepted', async () => {
  for (const revision of REVISIONS) {
    const mcp = new Mcp(api, revision);
    for (const id of [0, '', '0', -7, '名']) {
      assert.equal((await mcp.send(mcp.request('tools/list', {}, id))).body.id, id);
    }
    const { headers } = mcp.request('notifications/initialized');
    for (const [body, expected] of [
      [{ jsonrpc: '2.0', method: 'notifications/initialized' }, [202, undefined]],
      ['{"jsonrpc":', [400, -32700]],
      ['7', [400, -32600]],
      [{ jsonrpc: '2.0', id: 1 }, [400, -32600]],
      [{ jsonrpc: '2.0', id: {}, method: 'ping' }, [400, -32600]],
    ]) {
      assert.deepEqual(outcome(await mcp.send({ headers, body })), expected);
    }
  }
});

test('only 2025-03-26 has batches', async () => {
  const mcp = new Mcp(api, HANDSHAKES[0]);
  const notification = { jsonrpc: '2.0', method: 'notifications/initialized' };
  const body = [mcp.request('ping', {}, 1).body, notification, mcp.request('no', {}, 2).body];
  const answers = (await mcp.send({ body })).body;
  assert.deepEqual(pluck(answers, 'id'), [1, 2]);
  assert.deepEqual([answers[0].result, answers[1].error.code], [{}, -32601]);

  assert.equal((await mcp.send({ body: [notification] })).status, 202);
  assert.deepEqual(outcome(await mcp.send({ body: [] })), [400, -32600]);
  assert.deepEqual(outcome(await mcp.send({ body: Array(33).fill(body[0]) })), [400, -32600]);
  const headers = { 'mcp-protocol-version': HANDSHAKES[1] };
  assert.deepEqual(outcome(await mcp.send({ body, headers })), [400, -32600]);
});

test('a bad token is a 401, and a foreign or rebound origin a 403', async () => {
  const { body } = new Mcp(api, HANDSHAKES[0]).request('ping');
  const refused = await server.client('precept_wrong').send('POST', '/mcp', { body });
  assert.equal(refused.status, 401);
  assert.match(refused.headers['www-authenticate'], /^Bearer/);

  const statusWith = async (headers) => (await api.send('POST', '/mcp', { body, headers })).status;
  assert.equal(await statusWith({ origin: server.url }), 200);
  assert.equal(await statusWith({ origin: 'https://other.example' }), 403);
  assert.equal(await statusWith({ origin: 'http://other.example', host: 'other.example' }), 403);
});
