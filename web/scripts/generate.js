// Rewrites sdk/schema.ts: npm run generate -- FILE_OR_URL
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import process from 'node:process';
import { URL, pathToFileURL } from 'node:url';

import { schemaSource } from './schema.js';

const [source] = process.argv.slice(2);
if (!source) {
  process.stderr.write('usage: npm run generate -- FILE_OR_URL\n');
  process.exit(2);
}

// npm runs scripts in web/, and keeps the caller's directory in INIT_CWD.
const location = /^https?:/.test(source)
  ? new URL(source)
  : pathToFileURL(resolve(process.env.INIT_CWD ?? '.', source));
await writeFile(new URL('../sdk/schema.ts', import.meta.url), await schemaSource(location));
