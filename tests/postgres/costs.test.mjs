// PostgreSQL plans its own way. Pages that a statement touches must not grow with the workspace.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AGENTS, STYLES, TEMPLATES, times } from '../support/client.mjs';
import { importFile } from '../support/files.mjs';
import { PostgresInstall, psql } from '../support/postgres-install.mjs';
import { PostgresServer } from '../support/postgres-server.mjs';
import { running } from '../support/processes.mjs';
import { OPTIMISED_PROGRAM } from '../support/server.mjs';

const SIZES = [250, 1500];
const MOST_PAGES = 80;

// It reads a sample of each table that has grown.
const EXCEPTION = /analyze_grown_tables/;

async function use(api, size) {
  const rows = Array.from({ length: size }, (_, n) => `t${n},text ${n}`);
  await importFile(api, 'all.csv', ['name,content', ...rows].join('\n'));
  for (let n = 0; n < size; n++) await api.post(AGENTS, { id: `a${n}`, systemPrompt: `text ${n}` });
  for (let n = 0; n < 10; n++) {
    const path = `${TEMPLATES}/t${n}`;
    const style = await api.post(STYLES, { name: `s${n}`, content: 'style' });
    await api.post(`${STYLES}/${style.id}/apply`, { agentIds: [`a${n}`] });
    await api.get(`${STYLES}/s${n}`);
    await api.put(`${path}/labels/production`, { version: 1 });
    await api.put(path, { content: `{{> t${n + 20}}}`, syntax: 'mustache', tags: ['tag'] });
    await api.post(`${path}/apply`, { agentIds: [`a${n}`, `a${n + 10}`] });
    await api.post(`${path}/render`, { version: 2 });
    await api.get(`${path}/versions`);
    await api.get(`${AGENTS}/a${n}`);
    await api.get(`/api/public/v2/prompts/t${n}`);
    await api.get(`${TEMPLATES}?limit=${n + 1}`);
    const { id } = await api.get(`${TEMPLATES}/t${n + 40}`);
    await api.delete(`${TEMPLATES}/${id}`);
    await api.delete(`/api/trash/${id}`);
    await api.delete(`${AGENTS}/a${n + 40}`);
  }
}

function pagesForEachCall(postgres, install) {
  const rows = psql(
    postgres.url,
    `SELECT json_object_agg(query, pages) FROM (
       SELECT regexp_replace(query, '\\s+', ' ', 'g') AS query, round(sum(shared_blks_hit) / sum(calls)) AS pages
       FROM pg_stat_statements JOIN pg_database ON oid = dbid
       WHERE datname = '${install.name}' GROUP BY 1 HAVING sum(calls) >= 10) AS statements`,
  );
  return JSON.parse(rows);
}

test('no statement costs more in a larger workspace, even before autovacuum has come', async (t) => {
  const settings = [
    'fsync = off',
    'autovacuum = off',
    'shared_preload_libraries = pg_stat_statements',
  ];
  const postgres = await PostgresServer.start(settings);
  await postgres.asSuperuser('CREATE EXTENSION pg_stat_statements', 'precept');
  const [small, large] = await times(2, async (n) => {
    const install = new PostgresInstall(postgres.url);
    const server = await running(t, {
      install,
      program: OPTIMISED_PROGRAM,
      args: ['--workers', '1'],
    });
    await use(server.newWorkspace(), SIZES[n]);
    return pagesForEachCall(postgres, install);
  });

  assert.ok(Object.keys(large).length > 40);
  const grown = Object.entries(large)
    .filter(([query]) => !EXCEPTION.test(query))
    .filter(
      ([query, pages]) =>
        pages > 2 * small[query] + 5 || Math.max(pages, small[query]) > MOST_PAGES,
    )
    .map(([query, pages]) => `${small[query]} to ${pages} pages: ${query}`);
  assert.deepEqual(grown, []);
});
