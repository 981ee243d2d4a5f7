import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';

import { Dialog } from './Dialog';
import { useCommonText } from './locales';
import { ErrorAlert } from './states';

interface Props {
  title: string;
  /** What will happen. */
  children: ReactNode;
  confirmLabel: string;
  /** The dialog closes when this succeeds, and shows the error when it fails. */
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something destructive. Mount it to open it. */
export function ConfirmDialog({ title, children, confirmLabel, onConfirm, onClose }: Props) {
  const t = useCommonText();
  const action = useMutation({ mutationFn: onConfirm, onSuccess: () => onClose() });
  return (
    <Dialog title={title} onClose={onClose}>
      <Stack>
        <Text component="div" size="sm">
          {children}
        </Text>
        <ErrorAlert error={action.error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose} data-autofocus>
            {t('cancel')}
          </Button>
          <Button color="red" loading={action.isPending} onClick={() => action.mutate()}>
            {confirmLabel}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
