import { COMPONENTS, type PartKind } from '../kinds';
import { useAllItems, useStore } from '../queries';

/** These have places of their own in a prompt, so a variant can override but not list them. */
const PLACED_COMPONENTS = [
  'tool-use',
  'tool-entry',
  'environment',
  'skills',
  'subagents',
  'preferences-warning',
  'final-answer',
  'task-reminder',
];

/** The slugs of the workspace's own parts and of the built-in ones. */
export function usePartSlugs(kind: PartKind): string[] {
  const own = useAllItems(kind).map((item) => item.slug);
  const builtIn = useStore(kind).data?.map((entry) => entry.id) ?? [];
  return [...new Set([...own, ...builtIn])].sort();
}

export function useListableComponents(): string[] {
  return usePartSlugs(COMPONENTS).filter((slug) => !PLACED_COMPONENTS.includes(slug));
}
