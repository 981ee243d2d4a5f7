// A PostgreSQL server of the tests' own, from Debian's package, in a scratch folder on loopback.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, chownSync, existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { freePort, scratchFolder } from './scratch.mjs';

const VERSIONS_FOLDER = '/usr/lib/postgresql';

export function postgresProgram(name) {
  const hasServer = (version) => existsSync(join(VERSIONS_FOLDER, version, 'bin/initdb'));
  const newest = Math.max(...readdirSync(VERSIONS_FOLDER).filter(hasServer).map(Number));
  return join(VERSIONS_FOLDER, String(newest), 'bin', name);
}

/** PostgreSQL refuses to run as root. */
function ownerOfServer() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export class PostgresServer {
  /** `settings` are lines for postgresql.conf. */
  static async start(settings = []) {
    const server = new this();
    await server.#create(await freePort(), settings);
    await server.resume();
    await server.#addUser();
    return server;
  }

  #run(program, args, run = promisify(execFile)) {
    return run(postgresProgram(program), args, { ...this.owner, cwd: '/' });
  }

  async #create(port, settings) {
    this.port = port;
    this.folder = scratchFolder();
    this.data = join(this.folder, 'data');
    this.owner = ownerOfServer();
    if (this.owner.uid) chownSync(this.folder, this.owner.uid, this.owner.gid);

    // A language's collation, as most servers have, under which texts must still sort by bytes.
    const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en'];
    const access = ['--username=postgres', '--auth-local=trust', '--auth-host=scram-sha-256'];
    await this.#run('initdb', ['--no-sync', ...locale, ...access, this.data]);
    const own = [`port = ${port}`, "listen_addresses = '127.0.0.1'"];
    const lines = [...own, `unix_socket_directories = '${this.folder}'`, ...settings];
    appendFileSync(join(this.data, 'postgresql.conf'), `${lines.join('\n')}\n`);
    process.prependListener('exit', () => {
      this.#run('pg_ctl', ['stop', '--mode=immediate', '-D', this.data], spawnSync);
    });
  }

  /** Precept needs no superuser, so it does not get one. */
  async #addUser() {
    const password = randomUUID();
    await this.asSuperuser(`CREATE ROLE precept LOGIN CREATEDB PASSWORD '${password}'`);
    await this.asSuperuser('CREATE DATABASE precept OWNER precept');
    this.url = `postgresql://precept:${password}@127.0.0.1:${this.port}/precept`;
  }

  asSuperuser(sql, database = 'postgres') {
    return this.#run('psql', [
      '-h',
      this.folder,
      '-p',
      this.port,
      '-U',
      'postgres',
      '-c',
      sql,
      database,
    ]);
  }

  async turnOnTls() {
    const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', 'server.key'];
    const args = ['req', '-x509', ...key, '-subj', '/CN=localhost', '-out', 'server.crt'];
    execFileSync('openssl', args, { ...this.owner, cwd: this.data, stdio: 'pipe' });
    await this.asSuperuser('ALTER SYSTEM SET ssl = on');
    await this.stop('fast');
    await this.resume();
  }

  resume() {
    return this.#run('pg_ctl', ['start', '-D', this.data, '--log', join(this.folder, 'log')]);
  }

  /** "fast" is an orderly stop, and "immediate" a crash. */
  stop(mode) {
    return this.#run('pg_ctl', ['stop', `--mode=${mode}`, '-D', this.data]);
  }

  pid() {
    return parseInt(readFileSync(join(this.data, 'postmaster.pid'), 'utf8'));
  }
}
