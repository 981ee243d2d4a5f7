// Public test data that is not part of this repository. A test that needs it skips without it.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT } from './server.mjs';

/** `skip` goes into the options of a test. */
export function sharedData(name) {
  const folder = join(ROOT, '../shared/data', name);
  return { folder, skip: !existsSync(folder) && `../shared/data/${name} is not there` };
}

/** Real prompt and rule files, in a folder for each format. */
export const promptFiles = {
  ...sharedData('prompt-files'),
  read() {
    return readdirSync(this.folder, { recursive: true })
      .filter((name) => name.includes('/') && !name.startsWith('LICENSES'))
      .filter((name) => statSync(join(this.folder, name)).isFile())
      .sort()
      .map((name) => ({ name, bytes: readFileSync(join(this.folder, name)) }));
  },
};
