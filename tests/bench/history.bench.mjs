import assert from 'node:assert/strict';

import { TEMPLATES } from '../support/client.mjs';
import { seededRandom } from '../support/random.mjs';
import { Server } from '../support/server.mjs';
import { callRate, compare, median, readRate, report, sampleText } from './measure.mjs';

const MIB = 1024 * 1024;
const server = await Server.start();
const api = server.newWorkspace();
const token = api.headers.authorization.split(' ')[1];
const random = seededRandom(7);

/** A record this large is past what the cache keeps, so each read goes to the database. */
async function compareReads() {
  const padding = { metadata: { padding: 'x'.repeat(64 * 1024) } };
  await api.post(TEMPLATES, { name: 'young', content: sampleText(0), ...padding });
  await api.post(TEMPLATES, { name: 'old', content: sampleText(1), ...padding });
  await callRate(999, 1, (n) => api.put(`${TEMPLATES}/old`, { content: sampleText(n + 2) }));
  assert.equal((await api.get(`${TEMPLATES}/old`)).version, 1000);
  await compare({
    title: 'Reading an item with 1,000 versions, against one with a single version',
    subject: () => readRate(`${server.url}${TEMPLATES}/old`, token, 4096),
    baseline: () => readRate(`${server.url}${TEMPLATES}/young`, token, 4096),
    atLeast: 0.9,
  });
}

function textOf(lineLength, distinctLines) {
  const line = () => `${String(random.below(distinctLines)).padStart(lineLength - 1, '.')}\n`;
  return Array.from({ length: Math.floor(MIB / lineLength) }, line).join('');
}

async function timeDiff(title, lineLength, distinctLines) {
  const { id } = await api.post(TEMPLATES, {
    name: 'big',
    content: textOf(lineLength, distinctLines),
  });
  await api.put(`${TEMPLATES}/${id}`, { content: textOf(lineLength, distinctLines) });
  const times = [];
  let reply;
  for (let round = 0; round < 5; round++) {
    const started = performance.now();
    reply = await api.send('GET', `${TEMPLATES}/${id}/diff`);
    times.push(performance.now() - started);
    assert.ok(reply.body.diff?.length > 0 || reply.body.code === 'diff_too_large', reply.status);
  }
  const outcome = `${reply.status === 200 ? 'answered' : 'refused'} in ${median(times).toFixed(0)} ms`;
  report(
    `Diff of two unrelated 1 MiB texts: ${title}`,
    outcome,
    'within a second',
    median(times) < 1000,
  );
}

try {
  await compareReads();
  await timeDiff('no line in common', 80, 1e9);
  await timeDiff('24,000 lines drawn from 200', 43, 200);
  await timeDiff('500,000 lines', 2, 10);
} finally {
  await server.stop();
}
