import { Badge } from '@mantine/core';

import { useWorkspace } from '../../session/workspace';
import classes from '../library.module.css';
import { useLibraryText } from '../locales';

/** A button for those who can update, and a plain mark for viewers. */
export function UpdateMark({ onOpen }: { onOpen: () => void }) {
  const t = useLibraryText();
  const { canEdit } = useWorkspace();
  if (!canEdit) return <Badge flex="none">{t('updateAvailable')}</Badge>;
  return (
    <Badge component="button" variant="filled" className={classes.updateMark} onClick={onOpen}>
      {t('updateAvailable')}
    </Badge>
  );
}
