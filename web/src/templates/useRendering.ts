import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

import { bodyOf, type Schemas } from '../../sdk';
import type { Kind } from '../library/kinds';
import { useWorkspace } from '../session/workspace';

export type Values = Record<string, string>;
/** With neither, it is the live version. */
export type VersionChoice = Pick<Schemas['RenderRequest'], 'version' | 'label'>;

const TYPING_PAUSE_MS = 120;

/** The server's rendering of an item, which follows the values as they are typed. */
export function useRendering(kind: Kind, id: string, values: Values, choice: VersionChoice = {}) {
  const { api, workspace } = useWorkspace();
  const [settled] = useDebouncedValue(values, TYPING_PAUSE_MS);
  const body = { ...choice, arguments: settled, preview: true };
  const { data, error, refetch } = useQuery({
    queryKey: [workspace.slug, kind.id, 'rendering', id, body],
    queryFn: ({ signal }) =>
      bodyOf(api.POST(`${kind.path}/{id}/render`, { params: { path: { id } }, body, signal })),
    gcTime: 0,
  });

  // The last reply outlasts a refusal, so that the form stays in which to mend the value.
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  return { data: data ?? last, error, refetch };
}
