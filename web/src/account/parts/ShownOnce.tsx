import { Button, Group, Stack, Text, TextInput } from '@mantine/core';

import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { useAccountText } from '../locales';

interface Props {
  title: string;
  hint: string;
  secret: string;
  onClose: () => void;
}

/** A secret that the server cannot show again, so a stray click does not close it. */
export function ShownOnce({ title, hint, secret, onClose }: Props) {
  const t = useAccountText();
  return (
    <Dialog title={title} onClose={onClose} closeOnClickOutside={false} size="lg">
      <Stack>
        <Text size="sm">{hint}</Text>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            aria-label={title}
            value={secret}
            readOnly
            flex={1}
            styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
            onFocus={(event) => event.currentTarget.select()}
            data-autofocus
          />
          <CopyButton value={secret} />
        </Group>
        <Group justify="flex-end">
          <Button onClick={onClose}>{t('done')}</Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
