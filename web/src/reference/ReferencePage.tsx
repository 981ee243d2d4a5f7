import { Badge, Box, Button, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

import { bodyOf } from '../../sdk';
import { PAGE_WIDTH, Section } from '../account/parts/Section';
import { accountApi } from '../session/api';
import { useShellText } from '../shell/locales';
import { Loaded } from '../ui/Loaded';
import { PageHeader } from '../ui/PageHeader';
import { EmptyState } from '../ui/states';
import { matches, operationsOf, type ApiDocument, type Operation } from './document';
import { Expandable } from './Expandable';
import { useReferenceText } from './locales';
import { OperationDetails } from './OperationDetails';
import classes from './reference.module.css';

const DOCUMENT_PATH = '/api/openapi.json';
const METHOD_COLORS: Record<string, string> = { POST: 'green', PUT: 'yellow', DELETE: 'red' };

function OperationLine({ operation: { method, path, summary } }: { operation: Operation }) {
  return (
    <>
      <Badge component="span" color={METHOD_COLORS[method] ?? 'gray'} w={64}>
        {method}
      </Badge>{' '}
      <span className={classes.name}>{path}</span>
      <Box component="span" className={classes.note} pl={14} lang="en">
        {summary}
      </Box>
    </>
  );
}

function Operations({ document, search }: { document: ApiDocument; search: string }) {
  const t = useReferenceText();
  const found = operationsOf(document).filter((operation) => matches(operation, search));
  if (found.length === 0) {
    return <EmptyState icon={IconSearch} title={t('noMatches')} hint={t('noMatchesHint')} />;
  }
  return document.tags.map(({ name, description }) => {
    const tagged = found.filter(({ tags }) => tags.includes(name));
    if (tagged.length === 0) return null;
    return (
      <Section key={name} title={name} description={description}>
        {tagged.map((operation) => (
          <Expandable key={operation.operationId} summary={<OperationLine operation={operation} />}>
            <OperationDetails document={document} operation={operation} />
          </Expandable>
        ))}
      </Section>
    );
  });
}

export default function ReferencePage() {
  const t = useReferenceText();
  const shell = useShellText();
  const [search, setSearch] = useState('');
  const document = useQuery({
    queryKey: [':openapi'],
    queryFn: () => bodyOf<unknown>(accountApi.GET(DOCUMENT_PATH)) as Promise<ApiDocument>,
  });
  return (
    <Box maw={PAGE_WIDTH}>
      <PageHeader title={shell('reference')} description={t('about')}>
        <Button component="a" href={DOCUMENT_PATH} download variant="default">
          openapi.json
        </Button>
      </PageHeader>
      <TextInput
        type="search"
        mb="lg"
        aria-label={t('search')}
        placeholder={t('search')}
        leftSection={<IconSearch size={15} />}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Loaded query={document}>{(data) => <Operations document={data} search={search} />}</Loaded>
    </Box>
  );
}
