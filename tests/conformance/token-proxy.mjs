// The conformance suite cannot send a token, so this adds one and passes all else on unbuffered.
import { once } from 'node:events';
import http from 'node:http';

export async function startTokenProxy(api) {
  const proxy = http.createServer((request, response) => {
    const headers = { ...request.headers, ...api.headers };
    const onward = http.request(`${api.server.url}/mcp`, { method: request.method, headers });
    onward.on('response', (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.pipe(response);
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${proxy.address().port}/mcp`,
    close: () => proxy.close().closeAllConnections(),
  };
}
