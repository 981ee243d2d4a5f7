import type { Item } from './kinds';

export const PRODUCTION = 'production';
/** The server keeps this one on the newest version. Nobody can move it. */
export const LATEST = 'latest';

export type Labelled = Pick<Item, 'version' | 'labels' | 'otherLabels'>;

/** Every label that someone has put on a version of the item. */
export function labelsOf({ version, labels, otherLabels = [] }: Labelled) {
  const own = labels.filter((label) => label !== LATEST).map((label) => ({ label, version }));
  return [...own, ...otherLabels];
}

export function versionOfLabel(item: Labelled, label: string): number | undefined {
  return labelsOf(item).find((each) => each.label === label)?.version;
}
