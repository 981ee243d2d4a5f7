// The contestant for MCP: a stateless server on the official SDK, with its one prompt in memory.
//
//     node sdk-server.mjs PORT TOKEN TEMPLATE
import http from 'node:http';

import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { GetPromptRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';

const [port, token, template] = process.argv.slice(2);

// Shared, because making one for each request would be most of this server's work.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

function getPrompt({ params }) {
  const text = template.replace('{{topic}}', () => params.arguments.topic);
  return { messages: [{ role: 'user', content: { type: 'text', text } }] };
}

async function answer(request, response) {
  if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
  const options = { capabilities: { prompts: {} }, jsonSchemaValidator };
  const server = new Server({ name: 'contestant', version: '1' }, options);
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  server.setRequestHandler(GetPromptRequestSchema, getPrompt);
  response.on('close', () => server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response);
}

http.createServer(answer).listen(Number(port), '127.0.0.1');
