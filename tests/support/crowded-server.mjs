import { Agent } from 'node:http';

import { OPTIMISED_PROGRAM, Server, runProgram } from './server.mjs';

// PASSWORD under Argon2id's lightest settings. A hash is checked with the settings that it names.
const LIGHT_HASH =
  '$argon2id$v=19$m=8,t=1,p=1$l0wKeXnotvqReJ7HTS9FYw$fyGq9KMjT7MpeW0Sy5CsW9Js1uG1DXqsNsTpSm9kGpw';

/**
 * For tests that need many users and sign-ins. The server is the build under test, but its
 * users are set up by the optimised one and are quick to sign in: under ASan a hash takes a second.
 */
export class CrowdedServer extends Server {
  // Taking turns keeps every connection in use, so that none is closed for being idle.
  agent = new Agent({ keepAlive: true, scheduling: 'fifo' });

  tryAdmin(args, input) {
    const options = { program: OPTIMISED_PROGRAM, input };
    return runProgram(['admin', ...args, ...this.install.args], options);
  }

  addUser(name, flags) {
    const user = super.addUser(name, flags);
    this.accountsSql(`UPDATE users SET password_hash = '${LIGHT_HASH}' WHERE name = '${user}'`);
    return user;
  }
}
