/** Everything that a run can add to a prompt. */
export const RUN = {
  modelName: 'example-1',
  skills: [{ name: 'release', description: 'Cuts a release' }],
  subagents: [{ name: 'reviewer', description: 'Reviews a diff' }],
  outputSchema: { type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] },
  tasks: [{ subject: 'Write the test', status: 'in_progress' }],
};

export const assemble = (api, order) =>
  api.post('/api/assemble', { workdir: '/srv/shop', ...order });

export const tryAssemble = (api, body) => api.send('POST', '/api/assemble', { body });

/** By id. */
export function sectionTexts({ system, sections }) {
  const bytes = Buffer.from(system);
  const texts = {};
  let start = 0;
  for (const section of sections) {
    texts[section.id] = bytes.subarray(start, start + section.bytes).toString();
    start += section.bytes;
  }
  return texts;
}
