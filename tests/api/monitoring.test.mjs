import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { tokenOf } from '../support/cli.mjs';
import { TEMPLATES, assertRefused } from '../support/client.mjs';
import { running } from '../support/processes.mjs';
import { eventually, scratchFolder } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const METRICS_TOKEN = 'a-long-metrics-token';
const catalogue = join(scratchFolder(), 'catalogue');
mkdirSync(catalogue);
const server = sharedServer({
  args: ['--metrics-token', METRICS_TOKEN, '--catalogue', catalogue, '--workers', '3'],
});

const logLines = () =>
  server.output
    .split('\n')
    .slice(0, -1)
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));

async function readMetrics() {
  const { text } = await server.client(METRICS_TOKEN).send('GET', '/metrics');
  const samples = text.split('\n').filter((line) => line && !line.startsWith('#'));
  for (const sample of samples) assert.match(sample, /^[a-z_]+(\{(\w+="[^"]+",?)+\})? [\d.]+$/);
  return new Map(samples.map((line) => line.split(' ')).map(([name, n]) => [name, Number(n)]));
}

test('metrics add up the requests of all workers', async () => {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, { name: 'item', content: 'text' });
  const paths = [...Array(30).fill('item'), ...Array(7).fill('missing')];
  await Promise.all(paths.map((slug) => api.send('GET', `${TEMPLATES}/${slug}`)));
  await api.send('GET', '/api/nothing');

  const metrics = await readMetrics();
  const { operationId } = server.contract.document.paths[`${TEMPLATES}/{id}`].get;
  const count = (operation, status) =>
    metrics.get(`precept_requests_total{operation="${operation}",status="${status}"}`);
  assert.equal(count(operationId, '2xx'), 30);
  assert.equal(count(operationId, '4xx'), 7);
  assert.equal(count('none', '4xx'), 1);

  const valuesOf = (part) => [...metrics].filter(([name]) => name.includes(part)).map(([, n]) => n);
  const total = valuesOf('requests_total').reduce((a, b) => a + b);
  const buckets = valuesOf('_bucket');
  assert.deepEqual(
    buckets,
    buckets.toSorted((a, b) => a - b),
  );
  assert.equal(buckets.at(-1), total);
  assert.equal(metrics.get('precept_request_duration_seconds_count'), total);
});

test('metrics take their own token, and are off without one', async (t) => {
  for (const client of [server.client(), server.client('wrong'), server.newWorkspace()]) {
    assertRefused(await client.send('GET', '/metrics'), 401, /metrics token/);
  }
  assertRefused(await server.client(METRICS_TOKEN).send('GET', TEMPLATES), 401, /unknown/);
  const bare = await running(t);
  assertRefused(await bare.client(METRICS_TOKEN).send('GET', '/metrics'), 404, /--metrics-token/);
});

test('without its catalogue the server is alive but not ready, and recovers by itself', async () => {
  const api = server.newWorkspace();
  const anyone = server.client();
  await api.post(TEMPLATES, { name: 'item', content: 'text' });
  assert.deepEqual(await anyone.get('/readyz'), { status: 'ok' });

  rmSync(catalogue, { recursive: true });
  const refusal = await anyone.send('GET', '/readyz');
  assertRefused(refusal, 503, /^the catalogue cannot be read$/);
  await anyone.get('/healthz');
  assert.ok((await api.send('GET', '/api/store')).status >= 500);
  assert.equal((await api.get(`${TEMPLATES}/item`)).content, 'text');
  await api.put(`${TEMPLATES}/item`, { content: 'saved all the same' });

  mkdirSync(catalogue);
  await anyone.get('/readyz');
  await api.get('/api/store');
});

test("a failure is logged under the reply's id, without the token or the text", async () => {
  const api = server.newWorkspace();
  server.databaseOf(api).sql('DROP TABLE item_search');
  const body = { name: 'private name', content: 'private text' };
  const { status, headers } = await api.send('POST', TEMPLATES, { body });
  assert.equal(status, 500);
  assert.match(headers['x-request-id'], /^[\da-f]{32}$/);

  const isIts = (line) => line.request === headers['x-request-id'];
  const line = await eventually(() => logLines().find(isIts), 'the log line');
  assert.equal(line.level, 'error');
  assert.match(line.message, /item_search/);
  assert.doesNotMatch(server.output, /private (name|text)/);
  assert.ok(!server.output.includes(tokenOf(api)));
});

test('a file name cannot forge a line of the log', async () => {
  const name = 'a"\\\n{"level":"forged"}\u001b代.md';
  writeFileSync(join(catalogue, name), Buffer.from([0, 1, 2]));
  await server.newWorkspace().get('/api/store');
  await eventually(() => logLines().some(({ message }) => message.includes(name)), 'the warning');
  assert.ok(logLines().every(({ level }) => level !== 'forged'));
});
