import type { Kind, ListedItem } from '../library/kinds';
import { useWorkspace } from '../session/workspace';
import { DownloadDialog } from './DownloadDialog';
import { COMPLETE, ITEM_FORMATS } from './formats';

interface Props {
  kind: Kind;
  item: ListedItem;
  onClose: () => void;
}

export default function ItemDownloadDialog({ kind, item, onClose }: Props) {
  const { api } = useWorkspace();
  const read = (format: string | undefined) =>
    api.GET(`${kind.path}/{id}/file`, {
      params: { path: { id: item.id }, query: { format } },
      parseAs: 'blob',
    });
  const formats = item.encoding === 'base64' ? [COMPLETE] : ITEM_FORMATS;
  return <DownloadDialog formats={formats} read={read} onClose={onClose} />;
}
