import type { Kind } from './kinds';
import { PreviewDialog } from './PreviewDialog';
import { useItem } from './queries';

interface Props {
  kind: Kind;
  id: string;
  onClose: () => void;
}

export function ItemPreviewDialog({ kind, id, onClose }: Props) {
  const item = useItem(kind, id);
  return <PreviewDialog query={item} onClose={onClose} />;
}
