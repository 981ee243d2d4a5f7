import { Badge } from '@mantine/core';

import type { Kind } from '../kinds';
import { useLibraryText } from '../locales';
import { useOverride } from '../queries';

/** Says whether assembly takes this built-in part, or the workspace's own. */
export function BuiltInMark({ kind, slug }: { kind: Kind; slug: string }) {
  const t = useLibraryText();
  const override = useOverride(kind, slug);
  return (
    <Badge flex="none" color={override ? 'gray' : 'green'}>
      {t(override ? 'overridden' : 'active')}
    </Badge>
  );
}
