import { MAX_NAME_LENGTH, MAX_TEXT_BYTES, isTooLarge } from '../../text/size';
import { RefusedFile, decodeText } from './decode';

export const ACCEPTED_FILES = '.md,.markdown,.txt';
const EXTENSION = /\.(md|markdown|txt)$/i;

/** The limit is on the text, which UTF-16 with CRLF can make four times as large on disk. */
const MAX_FILE_BYTES = 4 * MAX_TEXT_BYTES + 2;

function itemNameOf(fileName: string): string {
  const stem = fileName.replace(EXTENSION, '').trim() || fileName;
  // macOS spells accents in file names as separate characters.
  return [...stem.normalize('NFC')].slice(0, MAX_NAME_LENGTH).join('');
}

/** Throws a RefusedFile if the file cannot become an item. */
export async function readFile(file: File) {
  if (!EXTENSION.test(file.name)) throw new RefusedFile('wrongType');
  if (file.size > MAX_FILE_BYTES) throw new RefusedFile('tooLarge');
  const bytes = await file.arrayBuffer().catch(() => {
    throw new RefusedFile('unreadable');
  });
  const { text, guessedEncoding } = decodeText(new Uint8Array(bytes));
  if (isTooLarge(text)) throw new RefusedFile('tooLarge');
  return { name: itemNameOf(file.name), content: text, guessedEncoding };
}
