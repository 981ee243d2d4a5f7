import { Button, Checkbox, SimpleGrid, Stack, TagsInput, Text, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';

import { useTemplateText } from '../../templates/locales';
import type { Argument } from '../../templates/messages';
import { useCommonText } from '../../ui/locales';
import { LinesInput } from './LinesInput';
import { useItemEditorText } from './locales';
import { OrderedEntries } from './OrderedEntries';
import { isArgumentName } from './useItemProblems';

interface InputsProps {
  argument: Argument;
  onChange: (argument: Argument) => void;
}

function ArgumentInputs({ argument, onChange }: InputsProps) {
  const t = useItemEditorText();
  const templateText = useTemplateText();
  const common = useCommonText();
  const { name, description = '', required = false, choices = [] } = argument;
  const change = (changes: Partial<Argument>) => onChange({ ...argument, ...changes });
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing="sm" verticalSpacing="xs">
        <TextInput
          label={common('name')}
          autoFocus={name === ''}
          value={name}
          error={name !== '' && !isArgumentName(name) && t('nameRule')}
          onChange={({ target }) => change({ name: target.value })}
        />
        <LinesInput
          label={common('description')}
          value={description}
          onChange={(text) => change({ description: text || undefined })}
        />
        <LinesInput
          label={t('default')}
          value={argument.default ?? ''}
          onChange={(text) => change({ default: text || undefined })}
        />
        <TagsInput
          label={t('choices')}
          placeholder={choices.length > 0 ? undefined : t('choicesHint')}
          dropdownOpened={false}
          splitChars={[]}
          value={choices}
          onChange={(next) => change({ choices: next.length > 0 ? next : undefined })}
        />
      </SimpleGrid>
      <Checkbox
        mt={4}
        label={templateText('required')}
        checked={required}
        onChange={({ target }) => change({ required: target.checked || undefined })}
      />
    </>
  );
}

interface Props {
  declared: Argument[];
  onChange: (declared: Argument[]) => void;
}

export function ArgumentsEditor({ declared, onChange }: Props) {
  const t = useItemEditorText();
  return (
    <Stack gap="xs">
      <Text size="xs" c="dimmed">
        {t('argumentsHint')}
      </Text>
      <OrderedEntries
        entries={declared}
        titleOf={(number) => t('argumentNumber', { number })}
        onChange={onChange}
      >
        {(argument, replace) => <ArgumentInputs argument={argument} onChange={replace} />}
      </OrderedEntries>
      <Button
        variant="default"
        size="xs"
        mr="auto"
        leftSection={<IconPlus size={14} />}
        onClick={() => onChange([...declared, { name: '' }])}
      >
        {t('addArgument')}
      </Button>
    </Stack>
  );
}
