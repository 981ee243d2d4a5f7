import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';

import { Section } from '../account/parts/Section';
import { useWorkspace } from '../session/workspace';
import { useNotify } from '../ui/useNotify';
import { useDownloadText } from './locales';
import { saveFile } from './saveFile';

function ExportButton({ format }: { format: 'precept' | 'agent-spaces' }) {
  const t = useDownloadText();
  const notify = useNotify();
  const { api } = useWorkspace();
  const download = useMutation({
    mutationFn: () =>
      saveFile(api.GET('/api/export', { params: { query: { format } }, parseAs: 'blob' })),
    onError: notify.failure,
  });
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={15} />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {t(`export.${format}`)}
    </Button>
  );
}

export function ExportSection() {
  const t = useDownloadText();
  return (
    <Section title={t('export')} description={t('exportHint')}>
      <Group gap="xs">
        <ExportButton format="precept" />
        <ExportButton format="agent-spaces" />
      </Group>
    </Section>
  );
}
