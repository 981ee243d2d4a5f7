import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';

import { TEMPLATES } from '../support/client.mjs';
import { importFile, pack, writeTree } from '../support/files.mjs';
import { Server, scratchFolder } from '../support/server.mjs';
import { median, report, sampleText } from './measure.mjs';

const FILES = 10_000;
const texts = Array.from({ length: FILES }, (_, n) => [`${n % 100}/${n}.md`, sampleText(n)]);
const archive = pack(writeTree(Object.fromEntries(texts)));
const server = await Server.start();

function timeUnpacking() {
  const folder = scratchFolder();
  const started = performance.now();
  execFileSync('tar', ['-xzf', '-', '-C', folder], { input: archive });
  const took = performance.now() - started;
  rmSync(folder, { recursive: true });
  return took;
}

/** Reads the same workspace all the while. */
async function timeImport() {
  const api = server.newWorkspace();
  await api.post(TEMPLATES, { name: 'probe', content: 'x' });
  let took;
  let slowestRead = 0;
  const started = performance.now();
  const importing = importFile(api, 'all.tgz', archive).finally(
    () => (took = performance.now() - started),
  );
  while (!took) {
    const asked = performance.now();
    await api.get(`${TEMPLATES}/probe`);
    if (!took) slowestRead = Math.max(slowestRead, performance.now() - asked);
  }
  assert.equal((await importing).filter(({ status }) => status === 'created').length, FILES);
  return { took, slowestRead };
}

const rounds = [];
for (let round = 0; round < 3; round++)
  rounds.push({ unpacking: timeUnpacking(), ...(await timeImport()) });
const peakOf = (pid) =>
  readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1] / 1000;
const peak = Math.max(...server.workerPids().map(peakOf));
await server.stop();

const middle = (measure) => median(rounds.map(measure));
const ratio = middle(({ took, unpacking }) => took / unpacking);
const slowest = Math.max(...rounds.map(({ slowestRead }) => slowestRead));
report(
  'Importing 10,000 files of 4 KB in one archive, against unpacking it',
  `${ratio.toFixed(1)} times (${Math.round(middle(({ took }) => took))} ms); slowest read meanwhile ${Math.round(slowest)} ms`,
  'under 20 times',
  ratio < 20,
);
report("The worker's peak memory", `${Math.round(peak)} MB`, 'under 200 MB', peak < 200);
