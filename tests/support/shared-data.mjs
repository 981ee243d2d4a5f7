// Public test data that is not part of this repository. A test that needs it skips without it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT } from './server.mjs';

/** `skip` goes into the options of a test. */
export function sharedData(name) {
  const folder = join(ROOT, '../shared/data', name);
  return { folder, skip: !existsSync(folder) && `../shared/data/${name} is not there` };
}
