// Starts a real Precept, with its own nginx and data directory, for the tests of one file.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { Client } from './client.mjs';
import { Contract } from './contract.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const OPTIMISED_PROGRAM = join(ROOT, 'build/precept');
export const PROGRAM = process.env.PRECEPT_PROGRAM ?? OPTIMISED_PROGRAM;
export const PASSWORD = 'correct horse battery';

const SANITIZER_REPORT = /Sanitizer|runtime error:/;
const scratchFolders = [];

process.on('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'precept-test-'));
  scratchFolders.push(folder);
  return folder;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Polls until `condition` gives something truthy, and returns that. */
export async function eventually(condition, what) {
  for (let attempt = 0; attempt < 1500; attempt++) {
    const result = await condition();
    if (result) return result;
    await sleep(20);
  }
  assert.fail(`gave up waiting for ${what}`);
}

export function runProgram(args, { program = PROGRAM, ...options } = {}) {
  const result = spawnSync(program, args, { encoding: 'utf8', timeout: 60_000, ...options });
  assert.ifError(result.error);
  assert.doesNotMatch(result.stderr, SANITIZER_REPORT);
  return result;
}

export function sqlite(database, sql) {
  const args = ['-cmd', '.timeout 5000', database, sql];
  return execFileSync('sqlite3', args, { encoding: 'utf8' }).trim();
}

export function childrenOf(pid) {
  const listed = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8');
  return listed.split(' ').filter(Boolean).map(Number);
}

/** Undefined for a process that has ended in the meantime. */
function nameOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/comm`, 'utf8').trim();
  } catch {
    return undefined;
  }
}

export class Server {
  output = '';
  /** The default http.Agent of its clients. With none, each request has its own connection. */
  agent = false;
  #names = 0;

  /** `args` go to `precept serve`; `spawnOptions` (cwd, uid, program) to every command. */
  constructor({ data = join(scratchFolder(), 'data'), args = [], ...spawnOptions } = {}) {
    this.data = data;
    this.args = args;
    this.spawnOptions = spawnOptions;
  }

  static async start(options) {
    const server = new this(options);
    await server.start();
    return server;
  }

  async start() {
    this.port ??= await freePort();
    this.url = `http://127.0.0.1:${this.port}`;
    await this.launch(['--listen', `127.0.0.1:${this.port}`]);
    this.contract = await Contract.load(this.url);
  }

  async launch(address) {
    const { program = PROGRAM, ...options } = this.spawnOptions;
    const args = ['serve', '--data', this.data, ...address, ...this.args];
    this.output = '';
    this.process = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.ended = once(this.process, 'close');
    for (const stream of [this.process.stdout, this.process.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
    }
    await eventually(() => {
      assert.equal(this.process.exitCode, null, this.output);
      return this.output.includes('Precept is listening');
    }, 'the server to start');
  }

  /** Also fails the test if any process leaked, crashed or tripped a sanitizer. */
  async stop() {
    this.process.kill('SIGTERM');
    const [status] = await this.ended;
    assert.doesNotMatch(this.output, SANITIZER_REPORT);
    assert.doesNotMatch(this.output, /ended by signal (?!9\b)/);
    assert.equal(status, 0, this.output);
  }

  #children(name) {
    return childrenOf(this.process.pid).filter((pid) => nameOf(pid) === name);
  }

  workerPids() {
    return this.#children('precept');
  }

  nginxPid() {
    return this.#children('nginx')[0];
  }

  tryAdmin(args, input) {
    return runProgram(['admin', ...args, '--data', this.data], { ...this.spawnOptions, input });
  }

  admin(args, input) {
    const result = this.tryAdmin(args, input);
    assert.equal(result.status, 0, result.stderr);
    return result.stdout.trim();
  }

  uniqueName(stem) {
    return `${stem}-${++this.#names}`;
  }

  addUser(name = this.uniqueName('user'), flags = []) {
    this.admin(['add-user', name, '--password-stdin', ...flags], `${PASSWORD}\n`);
    return name;
  }

  addToken(user, { workspace = user, scope = 'write' } = {}) {
    return this.admin(['add-token', user, '--workspace', workspace, '--scope', scope]);
  }

  client(token) {
    return new Client(this, token ? { authorization: `Bearer ${token}` } : {});
  }

  /** A client as a browser is before it signs in. It keeps the cookie that it is given. */
  visitor(headers) {
    return new Client(this, { 'x-requested-with': 'tests', ...headers });
  }

  async signIn(name, workspace) {
    const browser = this.visitor(workspace && { 'x-workspace': workspace });
    await browser.post('/api/login', { name, password: PASSWORD });
    return browser;
  }

  /** Runs SQL on the accounts database, mostly to make time pass. */
  accountsSql(sql) {
    return sqlite(join(this.data, 'accounts.db'), sql);
  }

  /** A client that owns a new, empty workspace. */
  newWorkspace() {
    this.owner ??= this.addUser('owner');
    const workspace = this.uniqueName('team');
    const before = this.#workspaceFolders();
    this.admin(['add-workspace', workspace, '--owner', this.owner]);
    const folder = this.#workspaceFolders().find((name) => !before.includes(name));

    const client = this.client(this.addToken(this.owner, { workspace, scope: 'admin' }));
    client.workspace = workspace;
    client.database = join(this.data, 'workspaces', folder, 'workspace.db');
    return client;
  }

  /** A client for a new member of the workspace of `api`. */
  newMember(api, role) {
    const user = this.addUser();
    this.admin(['add-member', api.workspace, user, '--role', role]);
    const client = this.client(this.addToken(user, { workspace: api.workspace, scope: 'admin' }));
    client.user = user;
    return client;
  }

  #workspaceFolders() {
    return readdirSync(join(this.data, 'workspaces'));
  }
}
