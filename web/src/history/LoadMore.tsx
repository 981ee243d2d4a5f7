import { Button, Stack } from '@mantine/core';

import { ErrorAlert } from '../ui/states';
import { useHistoryText } from './locales';
import type { Pages } from './usePages';

export function LoadMore<Entry>({ pages }: { pages: Pages<Entry> }) {
  const t = useHistoryText();
  if (!pages.hasNextPage) return null;
  return (
    <Stack gap="xs" mt="xs">
      <ErrorAlert error={pages.error} />
      <Button
        variant="default"
        size="xs"
        loading={pages.isFetchingNextPage}
        onClick={() => void pages.fetchNextPage()}
      >
        {t('loadMore')}
      </Button>
    </Stack>
  );
}
