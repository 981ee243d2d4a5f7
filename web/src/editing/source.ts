import type { Tagged } from '../../sdk';

export interface Named {
  name: string;
}

/** How a form reads and writes one kind of record. */
export interface Source<Fields extends Named> {
  draftKey: string;
  labels: Record<keyof Fields, string>;
  blank: Fields;
  /** Replaces the fields that no two records may share, when one is saved as a copy. */
  notCopied?: Partial<Fields>;
  /** Words the fields that would not read well in a diff. */
  textsOf?: (fields: Fields) => Partial<Record<keyof Fields, string>>;
  create: (fields: Fields) => Promise<unknown>;
  /** Absent while the record is new. */
  existing?: {
    read: () => Promise<Tagged<Fields>>;
    update: (changes: Partial<Fields>, etag: string) => Promise<unknown>;
  };
  /** Says what is wrong with each field that cannot be saved. */
  validate?: (fields: Fields) => Problems<Fields>;
}

export type Problems<Fields> = Partial<Record<keyof Fields, string>>;

/** What a form's inputs are given. */
export interface FormState<Fields> {
  fields: Fields;
  problems: Problems<Fields>;
  change: (changes: Partial<Fields>) => void;
}
