import type { Schemas } from '../../sdk';
import type { Assembly } from './useAssembly';

export type PromptSection = Schemas['Section'] & {
  text: string;
  /** It is the last one before the cache boundary. */
  endsCache: boolean;
};

/** Cuts the prompt into its sections. Their sizes count UTF-8 bytes, not characters. */
export function sectionsOf({ system, sections, cachePrefixBytes }: Assembly): PromptSection[] {
  const bytes = new TextEncoder().encode(system);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let end = 0;
  return sections.map((section) => {
    const start = end;
    end += section.bytes;
    const text = decoder.decode(bytes.subarray(start, end));
    return { ...section, text, endsCache: end === cachePrefixBytes };
  });
}

export function sizeOf({ sections }: Assembly): number {
  return sections.reduce((sum, section) => sum + section.bytes, 0);
}
