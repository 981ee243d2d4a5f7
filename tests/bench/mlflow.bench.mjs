import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server, freePort, scratchFolder } from '../support/server.mjs';
import { callRate, compare, rateOf } from './measure.mjs';
import { numbers, reading, templateText, workspaceHolding } from './workloads.mjs';

const env = { ...process.env, MLFLOW_DISABLE_TELEMETRY: 'true', DO_NOT_TRACK: 'true' };
const version = spawnSync('mlflow', ['--version'], { env, encoding: 'utf8' });
if (version.error) {
  console.log('Skipped the comparison with MLflow: it is not on PATH.');
  process.exit();
}

const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const options = ['--backend-store-uri', 'sqlite:///mlflow.db', '--workers', '2', '--port', port];
const mlflow = spawn('mlflow', ['server', '--host', '127.0.0.1', ...options], {
  cwd: scratchFolder(),
  env: { ...env, MLFLOW_SERVER_ENABLE_JOB_EXECUTION: 'false' },
  stdio: 'ignore',
  detached: true,
});
const server = await Server.start();

async function awaitMlflow() {
  for (let second = 0; second < 120; second++) {
    if (await fetch(`${url}/health`).catch(() => false)) return;
    await sleep(1000);
  }
  assert.fail('MLflow did not start');
}

async function post(path, body) {
  const headers = { 'content-type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify(body) };
  const response = await fetch(`${url}/api/2.0/mlflow/${path}`, request);
  assert.ok(response.ok, await response.text());
}

/** MLflow keeps a prompt as a model, with the text in a tag of its version. */
async function register(n) {
  const isPrompt = { key: 'mlflow.prompt.is_prompt', value: 'true' };
  const text = { key: 'mlflow.prompt.text', value: templateText(n) };
  await post('registered-models/create', { name: `t${n}`, tags: [isPrompt] });
  await post('model-versions/create', {
    name: `t${n}`,
    source: 'prompt-template',
    tags: [isPrompt, text],
  });
}

const loadingPrompt = (n) => ({
  path: `/api/2.0/mlflow/model-versions/get?name=t${n}&version=1`,
  headers: { host: `127.0.0.1:${port}` },
  check: (reply) =>
    assert.ok(reply.model_version.tags.some((tag) => tag.value === templateText(n))),
});

try {
  const api = await workspaceHolding(server, 1000);
  await awaitMlflow();
  await callRate(1000, 2, register);
  await compare({
    title: `Read one of 1,000 templates, against ${version.stdout.trim()}`,
    subject: await rateOf(
      server.url,
      numbers(1000).map((n) => reading(api, n)),
    ),
    baseline: await rateOf(url, numbers(1000).map(loadingPrompt), { connections: 8, seconds: 2 }),
    atLeast: 100,
  });
} finally {
  process.kill(-mlflow.pid);
  await Promise.all([once(mlflow, 'exit'), server.stop()]);
}
