// Turns a text file's bytes, however they were saved, into text with LF line ends.

export type Refusal = 'wrongType' | 'empty' | 'binary' | 'damaged' | 'tooLarge' | 'unreadable';

export class RefusedFile extends Error {
  readonly reason: Refusal;

  constructor(reason: Refusal) {
    super(reason);
    this.reason = reason;
  }
}

export interface Decoded {
  text: string;
  /** Set when the file itself did not say. */
  guessedEncoding?: string;
}

const BYTE_ORDER_MARKS = [
  { encoding: 'UTF-8', mark: [0xef, 0xbb, 0xbf] },
  { encoding: 'UTF-16LE', mark: [0xff, 0xfe] },
  { encoding: 'UTF-16BE', mark: [0xfe, 0xff] },
];

const countOf = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** In UTF-16 every ASCII character has a zero byte, always on the same side. */
function guessUtf16(bytes: Uint8Array): string {
  const zeros = (side: number) => bytes.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if ((even + odd) * 32 < bytes.length) throw new RefusedFile('binary');
  if (odd > even * 4) return 'UTF-16LE';
  if (even > odd * 4) return 'UTF-16BE';
  throw new RefusedFile('binary');
}

/** Other encodings seldom form UTF-8 by chance, so mostly valid UTF-8 is UTF-8 with damage. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  return countOf(text, /[^\p{ASCII}\uFFFD]/gu) > 2 * countOf(text, /\uFFFD/g);
}

/** Common Chinese is pairs of bytes from A1 up, while Western accents mostly stand alone. */
function guessLegacy(bytes: Uint8Array): string {
  const high = bytes.filter((byte) => byte >= 0x80).length;
  const following = bytes.filter((byte, at) => byte > 0xa0 && (bytes[at - 1] ?? 0) > 0xa0).length;
  const chinese = following * 3 > high ? decodeAs('GBK', bytes) : undefined;
  if (chinese === undefined) return 'Windows-1252';
  // Two accents in a row, as in "Größe", read as one Chinese character inside a Latin word.
  const insideWords = countOf(chinese, /(?<=[a-z])\P{ASCII}(?=[a-z])/giu);
  return insideWords * 2 > countOf(chinese, /\P{ASCII}/gu) ? 'Windows-1252' : 'GBK';
}

function detect(bytes: Uint8Array): { encoding: string; guessed: boolean } {
  const marked = BYTE_ORDER_MARKS.find(({ mark }) => mark.every((byte, at) => bytes[at] === byte));
  if (marked) return { encoding: marked.encoding, guessed: false };
  if (bytes.includes(0)) return { encoding: guessUtf16(bytes), guessed: true };
  if (decodeAs('UTF-8', bytes) !== undefined) return { encoding: 'UTF-8', guessed: false };
  if (isDamagedUtf8(bytes)) throw new RefusedFile('damaged');
  return { encoding: guessLegacy(bytes), guessed: true };
}

function isBinary(text: string): boolean {
  return text.includes('\0') || countOf(text, /(?!\s)\p{Cc}/gu) > 1 + text.length / 50;
}

export function decodeText(bytes: Uint8Array): Decoded {
  const { encoding, guessed } = detect(bytes);
  const text = decodeAs(encoding, bytes);
  if (text === undefined) throw new RefusedFile(guessed ? 'binary' : 'damaged');
  if (isBinary(text)) throw new RefusedFile('binary');
  if (!text.trim()) throw new RefusedFile('empty');
  return { text: text.replace(/\r\n?/g, '\n'), guessedEncoding: guessed ? encoding : undefined };
}
