import { useInfiniteQuery } from '@tanstack/react-query';

import type { Page } from '../../sdk';
import { useWorkspace } from '../session/workspace';

/** A paged list of this workspace. Its data is the entries of all the pages loaded so far. */
export function usePages<Entry>(
  key: unknown[],
  readPage: (cursor: number | undefined) => Promise<Page<Entry>>,
) {
  const { workspace } = useWorkspace();
  return useInfiniteQuery({
    queryKey: [workspace.slug, ...key],
    queryFn: ({ pageParam }) => readPage(pageParam),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.entries),
  });
}

export type Pages<Entry> = ReturnType<typeof usePages<Entry>>;
