import { after, before } from 'node:test';

import { Server } from './server.mjs';

/** One server for all the tests of a file, stopped and checked after the last. */
export function sharedServer(options) {
  const server = new Server(options);
  before(() => server.start());
  after(() => server.stop());
  return server;
}
