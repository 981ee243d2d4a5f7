import { Stack, Text, Title } from '@mantine/core';

import { TextFrame } from '../ui/TextFrame';
import { curlOf } from './curl';
import { fieldsOf, type ApiDocument, type Field, type Operation } from './document';
import { Fields } from './Fields';
import { useReferenceText } from './locales';

function bodyFields(document: ApiDocument, { requestBody }: Operation): Field[] {
  return Object.entries(requestBody?.content ?? {}).flatMap(([name, { schema = {} }]) => {
    const fields = fieldsOf(document, schema);
    return fields.length > 0 ? fields : [{ name, schema }];
  });
}

function replyFields({ responses }: Operation): Field[] {
  return Object.entries(responses).map(([name, { description, content = {} }]) => {
    const schema = Object.values(content)[0]?.schema ?? { type: 'void' };
    return { name, description, schema };
  });
}

interface Props {
  document: ApiDocument;
  operation: Operation;
}

export function OperationDetails({ document, operation }: Props) {
  const t = useReferenceText();
  const { parameters = [], 'x-access': access } = operation;
  const accessKey = `access.${access}`;
  const parametersIn = (place: string) => parameters.filter((each) => each.in === place);
  const groups = [
    { title: t('path'), fields: parametersIn('path') },
    { title: t('query'), fields: parametersIn('query') },
    { title: t('headers'), fields: parametersIn('header') },
    { title: t('body'), fields: bodyFields(document, operation) },
    { title: t('replies'), fields: replyFields(operation) },
  ].filter(({ fields }) => fields.length > 0);
  return (
    <Stack gap="sm">
      <Text size="sm">{t('leastRole', { role: t.has(accessKey) ? t(accessKey) : access })}</Text>
      <TextFrame title="curl" text={curlOf(document, operation, location.origin)} />
      {groups.map(({ title, fields }) => (
        <div key={title}>
          <Title order={3} fz="sm" mb={4}>
            {title}
          </Title>
          <Fields document={document} fields={fields} />
        </div>
      ))}
    </Stack>
  );
}
