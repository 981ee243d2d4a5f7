// Builds a valid call of any operation, creating what it refers to on the way.
import assert from 'node:assert/strict';

import { AGENTS, STYLES, TEMPLATES } from './client.mjs';

/** Makers of things in the workspace of `api`. Their text holds `marker`, so that a leak shows. */
export function furnish(api, marker = 'local') {
  const item = async (base) => (await api.post(base, { name: marker, content: marker })).id;
  const agent = async () => (await api.post(AGENTS, { name: marker, systemPrompt: marker })).id;
  return {
    document: api.server.contract.document,

    // By the start of a path: the values of its parameters. `shared` ones belong to no workspace.
    parameters: {
      [`${TEMPLATES}/{id}`]: async () => ({ id: await item(TEMPLATES) }),
      [`${STYLES}/{id}`]: async () => ({ id: await item(STYLES) }),
      [`${AGENTS}/{id}`]: async () => ({ id: await agent() }),
      '/api/store/{kind}/{id}': async () => ({ kind: 'output-style', id: 'concise', shared: true }),
    },

    // By name: the body fields whose example must give way to something real.
    fields: {
      agentIds: async () => [await agent()],
    },
  };
}

async function bodyFor(operation, furnished) {
  const reference = operation.requestBody?.content['application/json'].schema.$ref;
  if (!reference) return undefined;
  const schema = furnished.document.components.schemas[reference.split('/').pop()];
  assert.ok(schema.examples, `the input of ${operation.operationId} needs an example`);

  const body = structuredClone(schema.examples[0]);
  for (const name of Object.keys(body)) {
    if (furnished.fields[name]) body[name] = await furnished.fields[name]();
  }
  return body;
}

export async function callFor(operation, furnished) {
  const start = Object.keys(furnished.parameters).find((key) => operation.path.startsWith(key));
  const values = start ? await furnished.parameters[start]() : {};
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => {
    assert.ok(values[name], `nothing provides {${name}} for ${operation.path}`);
    return values[name];
  });
  const body = await bodyFor(operation, furnished);
  return { path, body, namesForeignId: Boolean(start) && !values.shared };
}

/** Differs after any change to the workspace, as a list's ETag does. */
export async function snapshotOf(api) {
  return (await api.send('GET', `${TEMPLATES}?limit=1`)).headers.etag;
}
