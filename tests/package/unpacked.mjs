// Builds the Debian package, and runs it from a scratch folder that stands for the machine's root.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import https from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

import { ROOT, eventually, freePort, scratchFolder } from '../support/server.mjs';

/** The absolute paths that the package's settings, site and units name. */
const PACKAGED_PATH =
  /(?<=[ =:])\/(usr\/(lib|bin)\/precept|etc\/(precept|ssl)|(run|var\/lib|var\/backups)\/precept|var\/log\/nginx)/g;

// As deploy/package has it. Started by root, nginx's workers are another user.
process.umask(0o022);

export const output = (program, args, options) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

export function buildPackage() {
  const folder = scratchFolder();
  output('cpack', ['-B', folder], { cwd: join(ROOT, 'build') });
  const name = readdirSync(folder).find((file) => file.endsWith('.deb'));
  return join(folder, name);
}

export class UnpackedPackage {
  root = scratchFolder();
  #processes = [];

  constructor(file) {
    output('dpkg-deb', ['--extract', file, this.root]);
    chmodSync(this.root, 0o755);
    for (const folder of ['run/precept', 'var/log/nginx', 'etc/ssl/certs', 'etc/ssl/private']) {
      mkdirSync(this.path(folder), { recursive: true });
    }
    for (const folder of ['usr/lib/precept/nginx', 'usr/lib/systemd/system', 'etc/precept']) {
      for (const name of readdirSync(this.path(folder))) this.#relocate(`${folder}/${name}`);
    }
    this.#relocate('etc/nginx/sites-available/precept');
    this.program = this.path('usr/bin/precept');
    this.certificate = this.path('etc/ssl/certs/ssl-cert-snakeoil.pem');
  }

  path(name) {
    return join(this.root, name);
  }

  read(name) {
    return readFileSync(this.path(name), 'utf8');
  }

  #relocate(name) {
    const moved = this.read(name).replace(PACKAGED_PATH, (path) => this.path(path));
    writeFileSync(this.path(name), moved);
  }

  #makeCertificate() {
    output('openssl', [
      ...['req', '-x509', '-days', '1', '-noenc', '-subj', '/CN=localhost'],
      ...['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256'],
      ...['-addext', 'subjectAltName=IP:127.0.0.1', '-out', this.certificate],
      ...['-keyout', this.path('etc/ssl/private/ssl-cert-snakeoil.key')],
    ]);
  }

  /** The packaged site on a port of the loopback address, in the least that nginx needs around it. */
  #configureNginx(port) {
    const site = this.read('etc/nginx/sites-available/precept')
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace(/listen \[::\].*/, '');
    const temporaryPaths = ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi'].map(
      (kind) => `${kind}_temp_path ${kind};`,
    );
    const main = `daemon off; pid nginx.pid; events {}
      http { access_log off; ${temporaryPaths.join(' ')}\n${site} }`;
    writeFileSync(this.path('nginx.conf'), main);
  }

  #spawn(program, args) {
    const child = spawn(program, args, { cwd: '/', env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
    process.on('exit', () => child.kill());
    this.#processes.unshift({ child, ended: once(child, 'close') });
    return child;
  }

  /** Runs the service's own command line, and nginx in front of it. */
  async start() {
    const [, command] = this.read('usr/lib/systemd/system/precept.service').match(/ExecStart=(.*)/);
    const [program, ...args] = command.split(' ');
    this.greeting = '';
    this.#spawn(program, args).stdout.on('data', (bytes) => (this.greeting += bytes));
    await eventually(() => this.greeting.includes('Precept is listening'), 'the server to start');

    const port = await freePort();
    this.url = `https://127.0.0.1:${port}`;
    this.#makeCertificate();
    this.#configureNginx(port);
    const ca = readFileSync(this.certificate);
    this.agent = new https.Agent({ ca, keepAlive: true, maxSockets: 8 });
    this.#spawn('/usr/sbin/nginx', ['-p', this.root, '-c', 'nginx.conf', '-e', 'stderr']);
    await eventually(() => this.send('GET', '/healthz').catch(() => false), 'nginx to answer');
  }

  async stop() {
    this.agent?.destroy();
    for (const { child, ended } of this.#processes) {
      child.kill();
      await ended;
    }
  }

  async send(method, path, { body, headers } = {}) {
    const request = https.request(this.url + path, {
      method,
      agent: this.agent,
      headers: { 'content-type': 'application/json', ...headers },
    });
    request.end(JSON.stringify(body));
    const [response] = await once(request, 'response');
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }
}
