import { after, before } from 'node:test';

import { Server } from './server.mjs';

/**
 * One server for all the tests of a file, stopped and checked after the last. `prepare` runs once
 * it has started, which a second `before` would not wait for.
 */
export function sharedServer({ prepare, ...options } = {}) {
  const server = new Server(options);
  before(async () => {
    await server.start();
    await prepare?.();
  });
  after(() => server.stop());
  return server;
}
