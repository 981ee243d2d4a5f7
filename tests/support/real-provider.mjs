// The npm package oidc-provider, with a sign-in page that asks only for an email address.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

import Provider from 'oidc-provider';

const LIFE_IN_SECONDS = 600;
const ARTEFACTS = ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'];

const SIGN_IN_PAGE = `<!doctype html><title>Provider</title>
<form method="post">
  <label>Email <input name="email"></label>
  <button>Allow</button>
  <button name="cancel">Cancel</button>
</form>`;

function configuration(client) {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return {
    clients: [client],
    jwks: { keys: [privateKey.export({ format: 'jwk' })] },
    cookies: { keys: [randomUUID()] },
    pkce: { required: () => true },
    claims: { email: ['email', 'email_verified'] },
    ttl: Object.fromEntries(ARTEFACTS.map((name) => [name, LIFE_IN_SECONDS])),
    // The built-in pages load a font from another host.
    features: { devInteractions: { enabled: false } },
    findAccount: (_, email) => ({
      accountId: email,
      claims: () => ({ sub: email, email, email_verified: true }),
    }),
  };
}

async function resultOf(form, provider, clientId) {
  if (form.has('cancel')) return { error: 'access_denied' };
  const accountId = form.get('email');
  const grant = new provider.Grant({ accountId, clientId });
  grant.addOIDCScope('openid email');
  return { login: { accountId }, consent: { grantId: await grant.save() } };
}

/** To a browser, 127.0.0.2 is another site than Precept's, as a real provider's address is. */
export async function startRealProvider(client) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.2'), 'listening');
  const issuer = `http://127.0.0.2:${server.address().port}`;
  const provider = new Provider(issuer, configuration(client));
  const serveProtocol = provider.callback();

  server.on('request', async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return serveProtocol(request, response);
    if (request.method === 'GET') {
      return response.writeHead(200, { 'content-type': 'text/html' }).end(SIGN_IN_PAGE);
    }
    const form = new URLSearchParams(await text(request));
    const result = await resultOf(form, provider, client.client_id);
    return provider.interactionFinished(request, response, result);
  });

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { issuer, stop };
}
