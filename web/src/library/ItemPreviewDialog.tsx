import { Button } from '@mantine/core';
import { Link } from 'react-router';

import { playerPath, type Kind } from './kinds';
import { useLibraryText } from './locales';
import { PreviewDialog } from './PreviewDialog';
import { useItem } from './queries';

interface Props {
  kind: Kind;
  id: string;
  onClose: () => void;
}

export function ItemPreviewDialog({ kind, id, onClose }: Props) {
  const t = useLibraryText();
  const item = useItem(kind, id);
  return (
    <PreviewDialog query={item} onClose={onClose}>
      {kind.isTemplate && item.data?.encoding !== 'base64' && (
        <Button component={Link} to={playerPath(kind, id)}>
          {t('try')}
        </Button>
      )}
    </PreviewDialog>
  );
}
