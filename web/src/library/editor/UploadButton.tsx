import { Button, FileButton } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useRef } from 'react';

import { useNotify } from '../../ui/useNotify';
import { readAnyFile, type FileFields } from '../import/readAnyFile';
import { useItemEditorText } from './locales';

export function UploadButton({ onRead }: { onRead: (file: FileFields) => void }) {
  const t = useItemEditorText();
  const notify = useNotify();
  const resetPicker = useRef<() => void>(null);

  function pick(file: File | null) {
    if (file) readAnyFile(file).then(onRead, notify.failure);
    // Otherwise choosing the same file again would do nothing.
    resetPicker.current?.();
  }

  return (
    <FileButton resetRef={resetPicker} onChange={pick}>
      {(props) => (
        <Button {...props} variant="default" size="xs" leftSection={<IconUpload size={14} />}>
          {t('upload')}
        </Button>
      )}
    </FileButton>
  );
}
