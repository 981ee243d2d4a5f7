import { Badge, Box, Button, Group, Progress, Stack, Table, Text } from '@mantine/core';
import { memo } from 'react';

import { Dialog } from '../../ui/Dialog';
import { useImportText } from './locales';
import type { FileResult } from './useImport';

const STATUS_COLORS = { waiting: 'gray', created: 'green', failed: 'red' };

const ResultRow = memo(function ResultRow({ result }: { result: FileResult }) {
  const t = useImportText();
  return (
    <Table.Tr>
      <Table.Td pl={0} style={{ overflowWrap: 'anywhere' }}>
        {result.file}
        <Text size="xs" c="dimmed">
          {result.note}
        </Text>
      </Table.Td>
      <Table.Td pr={0} ta="right">
        <Badge color={STATUS_COLORS[result.status]} miw="max-content">
          {t(result.status)}
        </Badge>
      </Table.Td>
    </Table.Tr>
  );
});

export function ImportResults({
  results,
  onClose,
}: {
  results: FileResult[];
  onClose: () => void;
}) {
  const t = useImportText();
  const created = results.filter(({ status }) => status === 'created').length;
  const failed = results.filter(({ status }) => status === 'failed').length;
  const done = created + failed;
  const isFinished = done === results.length;
  const progress = t('progress', { done, total: results.length });
  return (
    <Dialog title={t('import')} size={560} closeOnClickOutside={isFinished} onClose={onClose}>
      <Stack gap="sm">
        <Text size="sm" role="status">
          {isFinished ? t('summary', { created, failed }) : progress}
        </Text>
        <Progress size="sm" value={(100 * done) / results.length} aria-label={progress} />
        <Box
          mah="50dvh"
          style={{ overflowY: 'auto' }}
          role="group"
          aria-label={t('results')}
          tabIndex={0}
        >
          <Table>
            <Table.Tbody>
              {results.map((result, index) => (
                <ResultRow key={index} result={result} />
              ))}
            </Table.Tbody>
          </Table>
        </Box>
        <Group justify="flex-end">
          <Button variant={isFinished ? 'filled' : 'default'} onClick={onClose}>
            {t(isFinished ? 'done' : 'stop')}
          </Button>
        </Group>
      </Stack>
    </Dialog>
  );
}
