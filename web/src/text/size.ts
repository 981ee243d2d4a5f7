export const MAX_TEXT_BYTES = 1024 * 1024;
export const MAX_NAME_LENGTH = 200;

const FIRST_CJK_CODE_POINT = 0x2e80;

export function isTooLarge(text: string): boolean {
  return new TextEncoder().encode(text).length > MAX_TEXT_BYTES;
}

/** Each model has its own tokeniser. Most take about four letters, or one CJK character, a token. */
export function measure(text: string): { characters: number; tokens: number } {
  let characters = 0;
  let wide = 0;
  for (const character of text) {
    characters++;
    if (character.charCodeAt(0) >= FIRST_CJK_CODE_POINT) wide++;
  }
  return { characters, tokens: wide + Math.ceil((characters - wide) / 4) };
}
