import { spawn } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT, eventually } from './server.mjs';

export const answers = (url) =>
  fetch(`${url}/healthz`).then(
    (response) => response.ok,
    () => false,
  );

/** Runs nginx from the files of nginx/, as an operator would. `edit` may change each file's text. */
export async function startOwnNginx({ folder, socket, port, edit = (text) => text }) {
  const listen = `127.0.0.1:${port}`;
  const settings = { SOCKET: socket, LISTEN: listen, NGINX_WORKERS: 2, WEB_ROOT: folder };
  for (const name of readdirSync(join(ROOT, 'nginx'))) {
    const text = readFileSync(join(ROOT, 'nginx', name), 'utf8');
    const filled = text.replace(/@([A-Z_]+)@/g, (_, key) => settings[key] ?? '');
    writeFileSync(join(folder, name), edit(filled, name));
  }
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = spawn('/usr/sbin/nginx', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  process.on('exit', () => nginx.kill());
  await eventually(() => answers(`http://${listen}`), 'nginx to answer');
  return nginx;
}
