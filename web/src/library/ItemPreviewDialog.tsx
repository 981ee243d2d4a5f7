import { useQuery } from '@tanstack/react-query';

import { useWorkspace } from '../session/workspace';
import type { Kind } from './kinds';
import { PreviewDialog } from './PreviewDialog';
import { readItem } from './queries';

interface Props {
  kind: Kind;
  id: string;
  onClose: () => void;
}

export function ItemPreviewDialog({ kind, id, onClose }: Props) {
  const { api, workspace } = useWorkspace();
  const item = useQuery({
    queryKey: [workspace.slug, kind.id, 'item', id],
    queryFn: async () => (await readItem(api, kind, id)).record,
  });
  return <PreviewDialog query={item} onClose={onClose} />;
}
