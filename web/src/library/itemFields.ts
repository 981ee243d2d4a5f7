export interface ItemFields {
  name: string;
  description: string;
  tags: string[];
  content: string;
}

export const BLANK_ITEM: ItemFields = { name: '', description: '', tags: [], content: '' };
