import assert from 'node:assert/strict';

import { TEMPLATES } from '../support/client.mjs';
import { seededRandom } from '../support/random.mjs';
import { Server } from '../support/server.mjs';
import { callRate, compare, median, rateOf, report, sampleText } from './measure.mjs';

const MIB = 1024 * 1024;
const server = await Server.start();
const api = server.newWorkspace();
const random = seededRandom(7);

/** So many URLs that few replies come from the cache. */
function readsOf(slug) {
  return Array.from({ length: 30_000 }, (_, n) => ({
    path: `${TEMPLATES}/${slug}?attempt=${n}`,
    headers: api.headers,
    check: (item) => assert.equal(item.slug, slug),
  }));
}

async function compareReads() {
  await api.post(TEMPLATES, { name: 'young', content: sampleText(0) });
  await api.post(TEMPLATES, { name: 'old', content: sampleText(1) });
  await callRate(999, 1, (n) => api.put(`${TEMPLATES}/old`, { content: sampleText(n + 2) }));
  assert.equal((await api.get(`${TEMPLATES}/old`)).version, 1000);
  await compare({
    title: 'Reading an item with 1,000 versions, against one with a single version',
    subject: await rateOf(server.url, readsOf('old')),
    baseline: await rateOf(server.url, readsOf('young')),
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
