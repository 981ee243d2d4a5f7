// SIGKILL in the middle of writes and applies. `tests/run kill` makes it 200 rounds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { AGENTS, TEMPLATES, pluck } from '../support/client.mjs';
import { isAlive, killEverything, running } from '../support/processes.mjs';
import { seededRandom } from '../support/random.mjs';
import { eventually } from '../support/server.mjs';

const ROUNDS = Number(process.env.PRECEPT_KILL_ROUNDS ?? 6);
const CONNECTION_LOST = /ECONNRESET|ECONNREFUSED|EPIPE/;
const random = seededRandom(5);

/** The reply if the write was acknowledged, and nothing if the kill came in between. */
async function attempt(api, path, body) {
  try {
    const reply = await api.send('POST', path, { body });
    assert.ok([200, 502].includes(reply.status), reply.text);
    return reply.status === 200 && reply.body;
  } catch (error) {
    if (!CONNECTION_LOST.test(error.code)) throw error;
  }
}

async function killWorkers(server) {
  const workers = server.workerPids();
  for (const pid of workers) process.kill(pid, 'SIGKILL');
  await eventually(() => !workers.some(isAlive), 'the workers to end');
}

test(`${ROUNDS} rounds of SIGKILL lose no acknowledged write, and split no apply`, async (t) => {
  const server = await running(t);
  const api = server.newWorkspace();
  const agentIds = [];
  while (agentIds.length < 20) agentIds.push((await api.post(AGENTS, { name: 'agent' })).id);
  const acknowledged = new Map();
  let acknowledgedApplies = 0;
  let made = 0;

  async function writeWhile(goesOn) {
    while (goesOn()) {
      const content = `text ${made++}\n`.repeat(50);
      const item = await attempt(api, TEMPLATES, { name: 'item', content });
      if (!item) continue;
      acknowledged.set(item.id, content);
      const applied = await attempt(api, `${TEMPLATES}/${item.id}/apply`, { agentIds });
      if (applied) acknowledgedApplies++;
    }
  }

  for (let round = 0; round < ROUNDS; round++) {
    let goesOn = true;
    const before = acknowledged.size;
    const writers = Promise.all(Array.from({ length: 6 }, () => writeWhile(() => goesOn)));
    await eventually(() => acknowledged.size > before, 'writes to go on');
    await sleep(random.below(60));
    goesOn = false;
    await (round % 2 ? killEverything(server) : killWorkers(server));
    await writers;
    if (round % 2) await server.start();
    assert.equal(new Set(pluck(await api.get(AGENTS), 'systemPrompt')).size, 1, `round ${round}`);
  }

  const stored = new Map((await api.get(TEMPLATES)).map((item) => [item.id, item.content]));
  for (const [id, content] of acknowledged) assert.equal(stored.get(id), content);
  const { headers } = await api.send('GET', '/api/applies?limit=1');
  assert.ok(Number(headers['x-total-count']) >= acknowledgedApplies);
  assert.match(server.admin(['check']), /No problems/);
  t.diagnostic(`${acknowledged.size} creates and ${acknowledgedApplies} applies were acknowledged`);
});
