// Fails if an operation of the OpenAPI document succeeded in no test written for it.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2];

function idsIn(suffix) {
  const files = readdirSync(folder).filter((name) => name.endsWith(suffix));
  const lines = files.flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n'));
  return new Set(lines.filter(Boolean));
}

const declared = idsIn('.declared');
const exercised = idsIn('.exercised');
const missed = [...declared].filter((id) => !exercised.has(id));

if (declared.size === 0 || missed.length > 0) {
  console.error(`Of ${declared.size} operations, no test exercised: ${missed.join(', ')}`);
  process.exit(1);
}
console.log(`All ${declared.size} operations were exercised.`);
