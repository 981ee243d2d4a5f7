import { readStored, removeStored, writeStored } from '../storage/local';

export interface Draft<Fields> {
  fields: Fields;
  /** The record as it was when editing began, so that an old draft cannot undo newer edits. */
  base: Fields;
  etag: string;
}

/** Drafts that the browser would not store. They last until the page is reloaded. */
const unstored = new Map<string, unknown>();

export function draftKey(user: string, workspace: string, kind: string, record: string): string {
  return `draft:${JSON.stringify([user, workspace, kind, record])}`;
}

export function readDraft<Fields>(key: string): Draft<Fields> | null {
  return (unstored.get(key) ?? readStored(key)) as Draft<Fields> | null;
}

export function writeDraft<Fields>(key: string, draft: Draft<Fields>): void {
  if (writeStored(key, draft)) unstored.delete(key);
  else unstored.set(key, draft);
}

export function survivesReload(key: string): boolean {
  return !unstored.has(key);
}

export function removeDraft(key: string): void {
  unstored.delete(key);
  removeStored(key);
}

/** The fields of `next` that differ from those of `base`. */
export function changesOf<Fields extends object>(base: Fields, next: Fields): Partial<Fields> {
  const differs = ([key, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(base[key as keyof Fields]);
  return Object.fromEntries(Object.entries(next).filter(differs)) as Partial<Fields>;
}
