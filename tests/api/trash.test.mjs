import assert from 'node:assert/strict';
import { test } from 'node:test';

import { AGENTS, STYLES, TEMPLATES, assertRefused, pluck } from '../support/client.mjs';
import { sharedServer } from '../support/shared-server.mjs';

const server = sharedServer();

test('an item comes back whole: versions, labels, search and place', async () => {
  const api = server.newWorkspace();
  const { id } = await api.post(TEMPLATES, { name: 'first', content: 'one', tags: ['t'] });
  await api.post(TEMPLATES, { name: 'second', content: 'other' });
  await api.put(`${TEMPLATES}/first/labels/production`, { version: 1 });
  await api.put(`${TEMPLATES}/first`, { content: 'two' });
  const before = await api.send('GET', TEMPLATES);
  await api.delete(`${TEMPLATES}/first`);

  const [entry] = await api.get('/api/trash');
  assert.deepEqual(
    [entry.id, entry.kind, entry.preview, entry.deletedBy],
    [id, 'prompt', 'two', 'owner'],
  );
  assert.deepEqual((await api.post(`/api/trash/${id}/restore`)).warnings, []);
  const after = await api.send('GET', TEMPLATES);
  assert.deepEqual([after.body, after.headers['x-total-count']], [before.body, '2']);
  assert.deepEqual(pluck(await api.get(`${TEMPLATES}?q=TWO&tag=t`), 'id'), [id]);
  assertRefused(await api.send('POST', `/api/trash/${id}/restore`), 404, /not in the trash/);
});

test('a slug or an agent id that was taken gives way to a free one, and says so', async () => {
  const api = server.newWorkspace();
  for (const [base, body] of [
    [STYLES, { name: 'same', content: 'x' }],
    [AGENTS, { id: 'same' }],
  ]) {
    await api.post(base, body);
    await api.delete(`${base}/same`);
    await api.post(base, body);
  }
  const [agent, style] = await api.get('/api/trash');
  const restored = await api.post(`/api/trash/${style.id}/restore`);
  assert.deepEqual(
    [restored.slug, restored.warnings],
    ['same-2', ['the slug same was taken, so it is now same-2']],
  );

  const { id, warnings } = await api.post(`/api/trash/${agent.id}/restore`);
  assert.match(warnings[0], /the id same was taken/);
  assert.deepEqual(pluck(await api.get(AGENTS), 'id'), [id, 'same']);
});

test('purging erases the texts that nothing else uses, and no others', async () => {
  const api = server.newWorkspace();
  const texts = () =>
    server.databaseOf(api).sql('SELECT content FROM texts ORDER BY 1').split('\n');
  const { id } = await api.post(TEMPLATES, { name: 't', content: 'applied' });
  await api.post(AGENTS, { id: 'bot', systemPrompt: 'own' });
  const { applyId } = await api.post(`${TEMPLATES}/t/apply`, { agentIds: ['bot'] });
  await api.put(`${TEMPLATES}/t`, { content: 'never applied' });
  assertRefused(await api.send('DELETE', `/api/trash/${id}`), 404);

  await api.delete(`${TEMPLATES}/t`);
  await api.delete(`/api/trash/${id}`);
  assert.deepEqual(texts(), ['applied', 'own']);
  assert.equal((await api.post(`/api/applies/${applyId}/undo`)).restored, 1);

  await api.delete(`${AGENTS}/bot`);
  await api.delete('/api/trash/bot');
  assert.deepEqual([texts(), await api.get('/api/trash')], [[''], []]);
  assert.match(server.admin(['check']), /No problems/);
});
