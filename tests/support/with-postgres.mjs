// Runs a command with PRECEPT_TEST_POSTGRES naming a PostgreSQL server that ends with it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { PostgresServer } from './postgres-server.mjs';

// These tests never cut the power, and syncing their thousands of tables would double their time.
// Precept has to overrule synchronous_commit.
const settings = ['fsync = off', 'synchronous_commit = off', 'max_connections = 200'];
const server = await PostgresServer.start(settings);

const [command, ...args] = process.argv.slice(2);
const env = { ...process.env, PRECEPT_TEST_POSTGRES: server.url };
const child = spawn(command, args, { env, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
const [status] = await once(child, 'exit');
process.exit(status ?? 1);
