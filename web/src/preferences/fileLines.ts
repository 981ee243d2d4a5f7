// The table edits the file line by line, so that comments and untouched lines stay as they are.

export interface Entry {
  key: string;
  value: string;
}

export interface Line {
  id: number;
  text: string;
  /** Absent for a blank line, a comment, or a line without a colon. */
  entry?: Entry;
}

export const COLONS = /[:：]/g;

function entryOf(text: string): Entry | undefined {
  const colon = text.search(COLONS);
  if (colon < 0 || text.trimStart().startsWith('#')) return undefined;
  return { key: text.slice(0, colon).trim(), value: text.slice(colon + 1).trim() };
}

export function linesOf(file: string): Line[] {
  const texts = file ? file.replace(/\n$/, '').split('\n') : [];
  return texts.map((text, id) => ({ id, text, entry: entryOf(text) }));
}

export function lineOf(id: number, entry: Entry): Line {
  return { id, entry, text: `${entry.key.trim()}: ${entry.value.trim()}` };
}

/** Leaves out the rows that were added but not filled in. */
export function fileOf(lines: Line[]): string {
  const filled = lines.filter(({ entry }) => !entry || entry.key || entry.value);
  return filled.map(({ text }) => `${text}\n`).join('');
}

export function entriesOf(file: string): Map<string, string> {
  const entries = linesOf(file).flatMap(({ entry }) => (entry?.key ? [entry] : []));
  return new Map(entries.map(({ key, value }) => [key, value]));
}
