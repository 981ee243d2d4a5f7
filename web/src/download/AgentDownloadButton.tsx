import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';

import { useWorkspace } from '../session/workspace';
import { useCommonText } from '../ui/locales';
import { DownloadDialog } from './DownloadDialog';
import { AGENT_FORMATS } from './formats';

export function AgentDownloadButton({ id }: { id: string }) {
  const common = useCommonText();
  const { api } = useWorkspace();
  const [isOpen, { open, close }] = useDisclosure();
  const read = (format: string | undefined) =>
    api.GET('/api/agents/presets/{id}/file', {
      params: { path: { id }, query: { format } },
      parseAs: 'blob',
    });
  return (
    <>
      <Button variant="default" leftSection={<IconDownload size={15} />} onClick={open}>
        {common('downloadAs')}
      </Button>
      {isOpen && <DownloadDialog formats={AGENT_FORMATS} read={read} onClose={close} />}
    </>
  );
}
