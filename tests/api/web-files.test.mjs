import assert from 'node:assert/strict';
import { test } from 'node:test';

import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();

test('any page of the app is its index, under a strict policy, and never stale', async () => {
  for (const path of ['/', '/settings/prompts', '/invite']) {
    const response = await fetch(server.url + path);
    const policy = response.headers.get('content-security-policy');
    assert.equal(response.status, 200);
    assert.match(await response.text(), /^<!doctype html>/i);
    assert.match(policy, /^default-src 'none'; script-src 'self';.* frame-ancestors 'none'$/);
    assert.equal(response.headers.get('cache-control'), 'no-cache');
  }
});

test('assets are compressed and kept, and a missing one is a JSON 404', async () => {
  const index = await (await fetch(server.url)).text();
  const script = await fetch(server.url + index.match(/src="(\/assets\/[^"]+\.js)"/)[1]);
  assert.equal(script.headers.get('content-encoding'), 'gzip');
  assert.match(script.headers.get('content-type'), /^text\/javascript/);
  assert.match(script.headers.get('cache-control'), /max-age=\d{8}/);
  assert.ok((await script.text()).length > 0);

  const missing = await fetch(`${server.url}/assets/missing.js`);
  assert.deepEqual([missing.status, (await missing.json()).code], [404, 'not_found']);
});
