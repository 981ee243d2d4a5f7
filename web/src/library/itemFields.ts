export interface ItemFields {
  name: string;
  description: string;
  tags: string[];
  content: string;
  /** Kept with the version that saving makes. A record that is read has none. */
  commitMessage?: string;
}

export const BLANK_ITEM: ItemFields = { name: '', description: '', tags: [], content: '' };
