// Writes a zip archive without compression, so that a folder goes in a few requests.

export interface ZipEntry {
  path: string;
  bytes: ArrayBuffer;
}

const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const VERSION = 20;
const NAMES_ARE_UTF8 = 0x0800;
const FIRST_OF_1980 = 0x00210000;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: ArrayBuffer): number {
  let crc = ~0;
  for (const byte of new Uint8Array(bytes)) crc = CRC_TABLE[(crc ^ byte) & 0xff]! ^ (crc >>> 8);
  return ~crc;
}

const u16 = (value: number) => [value & 0xff, (value >>> 8) & 0xff];
const u32 = (value: number) => [...u16(value), ...u16(value >>> 16)];
const zeros = (count: number) => new Array<number>(count).fill(0);

/** The fields that an entry's header and its line in the directory share. */
function describe(name: Uint8Array, bytes: ArrayBuffer): number[] {
  return [
    ...u16(VERSION),
    ...u16(NAMES_ARE_UTF8),
    ...u16(0), // no compression
    ...u32(FIRST_OF_1980),
    ...u32(crc32(bytes)),
    ...u32(bytes.byteLength), // packed
    ...u32(bytes.byteLength), // unpacked
    ...u16(name.length),
    ...u16(0), // no extra fields
  ];
}

export function zipOf(entries: ZipEntry[]): Blob {
  const contents: BlobPart[] = [];
  const directory: number[] = [];
  let offset = 0;
  for (const { path, bytes } of entries) {
    const name = new TextEncoder().encode(path);
    const description = describe(name, bytes);
    const header = Uint8Array.from([...u32(LOCAL_HEADER), ...description, ...name]);
    contents.push(header, bytes);
    directory.push(
      ...u32(DIRECTORY_ENTRY),
      ...u16(VERSION),
      ...description,
      ...zeros(10), // no comment, first disk, no attributes
      ...u32(offset),
      ...name,
    );
    offset += header.length + bytes.byteLength;
  }
  const end = [
    ...u32(DIRECTORY_END),
    ...zeros(4), // first disk
    ...u16(entries.length), // on this disk
    ...u16(entries.length), // in all
    ...u32(directory.length),
    ...u32(offset),
    ...u16(0), // no comment
  ];
  return new Blob([...contents, Uint8Array.from(directory), Uint8Array.from(end)]);
}
