import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';

import { ROOT } from '../support/server.mjs';
import { sharedServer } from '../support/shared-server.mjs';

// The web app's type generator is built on this linter, so web/ is where it is installed.
const fromWeb = createRequire(join(ROOT, 'web/package.json'));
const { createConfig, lintFromString } = fromWeb('@redocly/openapi-core');

const server = sharedServer();

test("the OpenAPI document passes Redocly's recommended rules", async () => {
  const { text: source } = await server.client().send('GET', '/api/openapi.json');
  const config = await createConfig({ extends: ['recommended'] });
  const problems = await lintFromString({ source, config });
  const findings = problems.map(
    ({ severity, ruleId, location }) => `${severity} ${ruleId} ${location[0].pointer}`,
  );
  // The document names no licence.
  assert.deepEqual(findings, ['warn info-license #/info']);
});
