import { Box, Text } from '@mantine/core';

import frames from '../text/text.module.css';
import { CopyButton } from '../ui/CopyButton';
import type { Snippet } from './clients';
import { useConnectText } from './locales';

export function SnippetView({ snippet: { file, text } }: { snippet: Snippet }) {
  const t = useConnectText();
  const title = file ?? t('shell');
  return (
    <div className={frames.frame} role="group" aria-label={title}>
      <div className={frames.toolbar}>
        <Text size="sm" fw={500} truncate>
          {title}
        </Text>
        <CopyButton value={text} />
      </div>
      <Box
        component="pre"
        m={0}
        p="sm"
        fz="sm"
        ff="monospace"
        style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
      >
        {text}
      </Box>
    </div>
  );
}
