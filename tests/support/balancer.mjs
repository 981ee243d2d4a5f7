import { spawn } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { Client } from './client.mjs';
import { answers } from './own-nginx.mjs';
import { ROOT, eventually, freePort, scratchFolder } from './server.mjs';

function configuration(port, nodes) {
  const example = readFileSync(join(ROOT, 'docs/balancer.conf'), 'utf8')
    .replace('10.0.0.11:8080', `127.0.0.1:${nodes[0].port}`)
    .replace('10.0.0.12:8080', `127.0.0.1:${nodes[1].port}`)
    .replace('listen 443 ssl', `listen 127.0.0.1:${port}`)
    .replaceAll(/ssl_certificate.*/g, '');
  const kinds = ['client_body', 'fastcgi', 'proxy', 'scgi', 'uwsgi'];
  const folders = kinds.map((kind) => `${kind}_temp_path ${kind};`).join('\n');
  return `daemon off; pid nginx.pid; error_log log; events {}
          http { access_log off; ${folders} ${example} }`;
}

/** Runs the example of the docs in front of two nodes, without TLS, until the test ends. */
export async function startBalancer(t, nodes) {
  const port = await freePort();
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'nginx.conf'), configuration(port, nodes));
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = spawn('/usr/sbin/nginx', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  t.after(() => nginx.kill());

  const balancer = {
    port,
    url: `http://127.0.0.1:${port}`,
    agent: false,
    contract: nodes[0].contract,
  };
  balancer.clientLike = (api) => new Client(balancer, { ...api.headers });
  await eventually(() => answers(balancer.url), 'the balancer to answer');
  return balancer;
}
