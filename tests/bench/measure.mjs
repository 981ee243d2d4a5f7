// What the benchmarks share: the sample text, load, and the comparison of two contestants.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { childrenOf, scratchFolder } from '../support/server.mjs';

const ROUNDS = 5;

/** 4 KB, a quarter of it Chinese, and different for each `n`. */
export function sampleText(n) {
  const english = 'Read the "code" before you change it, and say what you assume.\n'.repeat(48);
  return `# Template ${n}\n${english}${'先读代码，再做修改，并说明假设。\n'.repeat(21)}`;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** wrk takes any request but a GET only from a script. */
function scriptFor({ method = 'GET', body }) {
  const script = join(scratchFolder(), 'request.lua');
  writeFileSync(script, `wrk.method = "${method}"\n${body ? `wrk.body = [==[${body}]==]` : ''}`);
  return script;
}

/** Requests a second that wrk gets from 64 connections. Any failed or short reply is an error. */
export async function requestRate(url, request, replyBytes) {
  const headers = Object.entries(request.headers).flatMap((pair) => ['-H', pair.join(': ')]);
  const args = ['-t1', '-c64', '-d2s', '-s', scriptFor(request), ...headers, url];
  const { stdout } = await promisify(execFile)('wrk', args);
  assert.doesNotMatch(stdout, /Non-2xx|Socket errors/);
  const [, requests, amount, unit] = stdout.match(/(\d+) requests in .*, ([\d.]+)([KMG])B read/);
  const bytes = amount * 1024 ** ('KMG'.indexOf(unit) + 1);
  assert.ok(bytes / requests >= replyBytes, stdout);
  return Number(stdout.match(/Requests\/sec: +([\d.]+)/)[1]);
}

export const readRate = (url, token, replyBytes) =>
  requestRate(url, { headers: { authorization: `Bearer ${token}` } }, replyBytes);

/** The proportional set size of a process and its descendants, in bytes. */
export function memoryOf(pid) {
  const own = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').match(/^Pss: +(\d+)/m)[1] * 1024;
  return childrenOf(pid).reduce((sum, child) => sum + memoryOf(child), own);
}

/** Calls a second, for `count` calls of `call(n, agent)` from `clients` kept-alive connections. */
export async function callRate(count, clients, call) {
  const agent = new http.Agent({ keepAlive: true });
  const started = performance.now();
  let next = 0;
  const run = async () => {
    while (next < count) await call(next++, agent);
  };
  await Promise.all(Array.from({ length: clients }, run));
  agent.destroy();
  return (count * 1000) / (performance.now() - started);
}

/** Alternates the two over several rounds, and reports the median of their ratio. */
export async function compare({ title, subject, baseline, atLeast }) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({ baseline: await baseline(), subject: await subject() });
  }
  const ratios = rounds.map((round) => round.subject / round.baseline);
  const rate = (side) => Math.round(median(rounds.map((round) => round[side])));
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  const figures = `${median(ratios).toFixed(2)} (${spread}; ${rate('subject')}/s against ${rate('baseline')}/s)`;
  report(title, figures, `at least ${atLeast.toFixed(2)}`, median(ratios) >= atLeast);
}

export function report(title, figures, target, met) {
  console.log(`${title}\n  ${figures}\n  target ${target}: ${met ? 'met' : 'MISSED'}`);
  if (!met) process.exitCode = 1;
}
