import { Button } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';

import { EmptyState } from '../ui/states';
import { useLibraryText } from './locales';
import { useLibraryUrl } from './useLibraryUrl';

export function NoMatches() {
  const t = useLibraryText();
  const { clearFilters } = useLibraryUrl();
  return (
    <EmptyState icon={IconSearch} title={t('noMatches')} hint={t('noMatchesHint')}>
      <Button variant="default" onClick={clearFilters}>
        {t('clearFilters')}
      </Button>
    </EmptyState>
  );
}
