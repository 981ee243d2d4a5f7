import { Button, FileButton, Overlay, Paper, Portal, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useRef } from 'react';

import type { Kind } from '../kinds';
import { ImportResults } from './ImportResults';
import { useImportText } from './locales';
import { ACCEPTED_FILES } from './readFile';
import { useFileDrop } from './useFileDrop';
import { useImport } from './useImport';

/** The import button, and the page as a place to drop files. */
export function FileImport({ kind }: { kind: Kind }) {
  const t = useImportText();
  const { results, start, close } = useImport(kind);
  const isOver = useFileDrop(start);
  const resetPicker = useRef<() => void>(null);

  function pick(files: File[]) {
    start(files);
    // Otherwise choosing the same file again would do nothing.
    resetPicker.current?.();
  }

  return (
    <>
      <FileButton
        multiple
        accept={kind.isFile ? undefined : ACCEPTED_FILES}
        resetRef={resetPicker}
        onChange={pick}
      >
        {(props) => (
          <Button {...props} variant="default" leftSection={<IconUpload size={15} />}>
            {t('import')}
          </Button>
        )}
      </FileButton>
      {isOver && (
        <Portal>
          <Overlay fixed center backgroundOpacity={0.45} style={{ pointerEvents: 'none' }}>
            <Paper p="xl" m="md" radius="md" ta="center">
              <IconUpload size={28} stroke={1.5} />
              <Text fw={500}>{t(kind.isFile ? 'dropAny' : 'drop')}</Text>
            </Paper>
          </Overlay>
        </Portal>
      )}
      {results && <ImportResults results={results} onClose={close} />}
    </>
  );
}
