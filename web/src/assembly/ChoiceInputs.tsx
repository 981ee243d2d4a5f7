import { NativeSelect, SimpleGrid, TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useEffect, useRef, useState } from 'react';

import type { AgentFields } from '../agents/agentFields';
import { MAX_NAME_LENGTH } from '../text/size';
import { useAssemblyText } from './locales';
import { FORMATS } from './useAssembly';
import { useChoices, type Choices } from './useChoices';

const TYPING_PAUSE_MS = 250;

function TypedChoice({ name, ...props }: TextInputProps & { name: keyof Choices }) {
  const t = useAssemblyText();
  const { choices, choose } = useChoices();
  const inUrl = choices[name];
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(inUrl);
  const chooseSoon = useDebouncedCallback(
    (value: string) => choose(name, value.trim()),
    TYPING_PAUSE_MS,
  );

  // The URL trails the typing, so it only leads while nobody types.
  useEffect(() => {
    if (document.activeElement !== input.current) setText(inUrl);
  }, [inUrl]);

  return (
    <TextInput
      {...props}
      ref={input}
      label={t(name)}
      autoCapitalize="none"
      spellCheck={false}
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        chooseSoon(target.value);
      }}
    />
  );
}

export function ChoiceInputs({ agent }: { agent: AgentFields }) {
  const t = useAssemblyText();
  const { choices, choose } = useChoices();
  return (
    <SimpleGrid cols={{ base: 2, md: 5 }} spacing="xs" verticalSpacing="xs">
      <TypedChoice name="model" placeholder={agent.modelId} maxLength={MAX_NAME_LENGTH} />
      <TypedChoice name="compare" placeholder={t('compareHint')} maxLength={MAX_NAME_LENGTH} />
      <TypedChoice name="workdir" placeholder={agent.workingDir} />
      <NativeSelect
        label={t('calls')}
        data={[
          { value: '', label: t('automatic') },
          { value: 'native', label: t('native') },
          { value: 'xml', label: t('xml') },
        ]}
        value={choices.calls}
        onChange={({ target }) => choose('calls', target.value)}
      />
      <NativeSelect
        label={t('format')}
        disabled={Boolean(choices.compare)}
        data={[{ value: '', label: t('noFormat') }, ...FORMATS]}
        value={choices.format}
        onChange={({ target }) => choose('format', target.value)}
      />
    </SimpleGrid>
  );
}
