import { Box, Button } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';

import { pageOf } from '../../sdk';
import { Rows } from '../account/parts/Rows';
import { Paged, usePaged } from '../ui/paging';
import { useWorkspace } from '../session/workspace';
import { useShellText } from '../shell/locales';
import { PageHeader } from '../ui/PageHeader';
import { EmptyState } from '../ui/states';
import { EventRow } from './EventRow';
import { FilterBar } from './FilterBar';
import { useAuditText } from './locales';
import { queryOf, useFilters } from './useFilters';

const PAGE_SIZE = 50;

export default function AuditPage() {
  const t = useAuditText();
  const shell = useShellText();
  const { api } = useWorkspace();
  const { filters, isFiltered, clear } = useFilters();
  const query = { ...queryOf(filters), limit: PAGE_SIZE };
  const list = usePaged(['audit', query], (cursor) =>
    pageOf(api.GET('/api/audit', { params: { query: { ...query, cursor } } })),
  );
  const empty = isFiltered ? 'noMatches' : 'empty';
  return (
    <Box maw={1000}>
      <PageHeader title={shell('audit')} description={t('about')} />
      <FilterBar />
      {isFiltered && (
        <Button variant="default" size="xs" mb="md" onClick={clear}>
          {t('clear')}
        </Button>
      )}
      <Paged
        list={list}
        empty={<EmptyState icon={IconHistory} title={t(empty)} hint={t(`${empty}Hint`)} />}
      >
        {(events) => (
          <Rows label={shell('audit')}>
            {events.map((event) => (
              <EventRow key={event.id} event={event} />
            ))}
          </Rows>
        )}
      </Paged>
    </Box>
  );
}
