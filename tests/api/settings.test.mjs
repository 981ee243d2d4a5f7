import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { running } from '../support/processes.mjs';
import { runProgram, scratchFolder } from '../support/server.mjs';

function configFile(text) {
  const path = join(scratchFolder(), 'precept.conf');
  writeFileSync(path, text);
  return path;
}

const withVariables = (variables) => ({ ...process.env, ...variables });

async function admits(server, origin) {
  const headers = { origin, 'access-control-request-method': 'GET' };
  const reply = await fetch(`${server.url}/api/me`, { method: 'OPTIONS', headers });
  return reply.headers.get('access-control-allow-origin') === origin;
}

test('a flag overrides the environment, which overrides the file', async (t) => {
  const args = ['--config', configFile('workers = 1')];
  const env = withVariables({ PRECEPT_WORKERS: '3' });
  const cases = [
    [{ args }, 1],
    [{ args, env }, 3],
    [{ args: [...args, '--workers', '4'], env }, 4],
  ];
  for (const [options, workers] of cases) {
    assert.equal((await running(t, options)).workerPids().length, workers);
  }
});

test('a file may have comments, quotes, repeated settings and Windows line ends', async (t) => {
  const lines = [
    '# workers = none',
    '',
    '  public-url="https://prompts.example.com"  ',
    'cors-origin = https://a.example.com',
    'cors-origin = https://b.example.com',
  ];
  const env = withVariables({ PRECEPT_CONFIG: configFile(lines.join('\r\n')) });
  const server = await running(t, { env });
  assert.match(server.output, /https:\/\/prompts\.example\.com\/setup#/);
  assert.ok(await admits(server, 'https://a.example.com'));
  assert.ok(await admits(server, 'https://b.example.com'));
});

test("a list in the environment has commas, and replaces the file's", async (t) => {
  const server = await running(t, {
    args: ['--config', configFile('cors-origin = https://a.example.com')],
    env: withVariables({ PRECEPT_CORS_ORIGIN: 'https://b.example.com, https://c.example.com' }),
  });
  assert.ok(!(await admits(server, 'https://a.example.com')));
  assert.ok(await admits(server, 'https://b.example.com'));
  assert.ok(await admits(server, 'https://c.example.com'));
});

test('a wrong setting stops start-up with its name, before anything is written', () => {
  const folder = scratchFolder();
  const data = join(folder, 'data');
  const serve = ['serve', '--data', data, '--socket', join(folder, 'precept.sock')];
  const inFile = (text) => runProgram([...serve, '--config', configFile(text)]);
  const inEnvironment = (variables) => runProgram(serve, { env: withVariables(variables) });
  const cases = [
    [inFile('# a comment\nwrokers = 2'), /precept\.conf, line 2: there is no setting wrokers/],
    [inFile('workers'), /line 1: workers needs a value/],
    [inFile('workers = 1\nworkers = 2'), /line 2: workers is given twice/],
    [inFile('config = other.conf'), /there is no setting config/],
    [inFile('rate-limit = -1'), /rate-limit/],
    [inFile('workspace-quota = 10GB'), /workspace-quota/],
    [inFile('metrics-token = short'), /metrics-token takes at least 16/],
    [inFile('oidc-client-id = precept'), /oidc-issuer/],
    [inEnvironment({ PRECEPT_WORKERS: '0' }), /workers/],
    [inEnvironment({ PRECEPT_CONFIG: join(folder, 'missing.conf') }), /missing\.conf/],
  ];
  for (const [result, message] of cases) {
    assert.notEqual(result.status, 0);
    assert.match(result.stderr, message);
  }
  assert.ok(!existsSync(data));
});
