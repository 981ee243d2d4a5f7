const LINE_END = /\r\n|\r|\n/g;

interface Edit {
  range: { startLineNumber: number; endLineNumber: number };
  text: string;
}

/**
 * Monaco gives all lines the same end and drops a byte order mark. Bindings match text exactly, so
 * this remembers both, follows each edit, and puts them back.
 */
export class LineEnds {
  /** The text as the editor should hold it. */
  readonly normalised: string;
  readonly #original: string;
  readonly #byteOrderMark: string;
  readonly #usualEnd: string;
  #ends: string[];

  constructor(original: string) {
    this.#original = original;
    this.#byteOrderMark = original.match(/^\uFEFF*/)?.[0] ?? '';
    this.#ends = original.match(LINE_END) ?? [];
    const windowsEnds = this.#ends.filter((end) => end === '\r\n').length;
    this.#usualEnd = windowsEnds * 2 > this.#ends.length ? '\r\n' : '\n';
    this.normalised = original.slice(this.#byteOrderMark.length).replace(LINE_END, '\n');
  }

  /** The edits of one change must come last first, as Monaco lists them. */
  follow({ range, text }: Edit): void {
    const added = (text.match(LINE_END) ?? []).map(() => this.#usualEnd);
    const before = this.#ends.slice(0, range.startLineNumber - 1);
    this.#ends = before.concat(added, this.#ends.slice(range.endLineNumber - 1));
  }

  restore(edited: string): string {
    if (edited === this.normalised) {
      // Everything was undone, which also brings back the ends of lines that had been deleted.
      this.#ends = this.#original.match(LINE_END) ?? [];
      return this.#original;
    }
    let line = 0;
    return this.#byteOrderMark + edited.replace(/\n/g, () => this.#ends[line++] ?? this.#usualEnd);
  }
}
