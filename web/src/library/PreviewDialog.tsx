import { Group, Stack, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

import { TextReader } from '../text/TextReader';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import { useLibraryText } from './locales';

interface Props {
  query: UseQueryResult<{ name: string; description?: string; content: string }>;
  /** Buttons to show after Copy. */
  children?: ReactNode;
  onClose: () => void;
}

export function PreviewDialog({ query, children, onClose }: Props) {
  const t = useLibraryText();
  return (
    <Dialog title={query.data?.name ?? t('preview')} size={760} onClose={onClose}>
      <Loaded query={query}>
        {({ description, content }) => (
          <Stack>
            {description && (
              <Text size="sm" c="dimmed">
                {description}
              </Text>
            )}
            <TextReader text={content} />
            <Group justify="flex-end" gap="xs">
              <CopyButton value={content} />
              {children}
            </Group>
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
