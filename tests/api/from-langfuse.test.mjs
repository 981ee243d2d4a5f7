// A second Precept acts as the Langfuse server, behind a proxy that throttles.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { commandLine, tokenOf } from '../support/cli.mjs';
import { PROGRAM } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const [source, target] = [sharedServer(), sharedServer()];
const PROMPTS = '/api/public/v2/prompts';

async function throttlingProxy(t) {
  let requests = 0;
  const proxy = http.createServer((request, response) => {
    if (++requests % 40 === 0) return response.writeHead(429, { 'retry-after': 0 }).end();
    http.get(source.url + request.url, { headers: request.headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.after(() => proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

async function everyVersion(api, name) {
  const [{ versions }] = (await api.get(`${PROMPTS}?name=${name}`)).data;
  const all = await Promise.all(
    versions.map((version) => api.get(`${PROMPTS}/${name}?version=${version}`)),
  );
  const own = { id: null, projectId: null, resolutionGraph: null };
  return all.map((prompt) => ({ ...prompt, ...own }));
}

test('every prompt is copied with its versions and labels, and a second run adds nothing', async (t) => {
  const [from, to] = [source.newWorkspace(), target.newWorkspace()];
  for (let n = 0; n < 101; n++) await from.post(PROMPTS, { name: `filler-${n}`, prompt: 'x' });
  for (const prompt of ['one', 'two', 'three {{x}}']) {
    await from.post(PROMPTS, {
      name: 'z/part',
      prompt,
      tags: ['t'],
      labels: ['production'],
      config: { prompt },
    });
  }
  await from.delete(`${PROMPTS}/z/part?version=1`);
  const content = '@@@langfusePrompt:name=z/part|version=2@@@';
  const chat = [
    { role: 'system', content },
    { type: 'placeholder', name: 'history' },
  ];
  await from.post(PROMPTS, { name: 'chat', prompt: chat, commitMessage: 'Why' });

  const url = await throttlingProxy(t);
  const env = {
    ...commandLine(to).env,
    LANGFUSE_PUBLIC_KEY: 'any',
    LANGFUSE_SECRET_KEY: tokenOf(from),
  };
  const copy = () => promisify(execFile)(PROGRAM, ['import', '--from-langfuse', url], { env });
  const first = await copy();
  assert.match(first.stdout, /^103 created\.$/m);
  assert.match(first.stderr, /answered 429/);
  await from.post(PROMPTS, { name: 'z/part', prompt: 'four', labels: ['production'] });
  assert.match((await copy()).stdout, /^1 updated, 102 unchanged\.$/m);
  for (const name of ['z/part', 'chat']) {
    assert.deepEqual(await everyVersion(to, name), await everyVersion(from, name));
  }
});
