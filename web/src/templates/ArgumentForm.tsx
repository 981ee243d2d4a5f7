import { Autocomplete, Combobox, Stack, Textarea } from '@mantine/core';

import type { Schemas } from '../../sdk';
import { useTemplateText } from './locales';
import type { Argument } from './messages';
import type { Values } from './useRendering';

interface InputProps {
  argument: Argument;
  value: string;
  isMissing: boolean;
  onChange: (value: string) => void;
}

function ArgumentInput({ argument, value, isMissing, onChange }: InputProps) {
  const t = useTemplateText();
  const { name, description, required, choices } = argument;
  const shared = {
    label: name,
    description,
    placeholder: argument.default,
    required: required && !argument.default,
    error: isMissing && t('required'),
    value,
  };
  // Choices are offers: the server takes another value too, with a warning.
  if (choices?.length) {
    const offered = [...new Set(choices)];
    const showAll = offered.includes(value);
    return (
      <Autocomplete
        {...shared}
        data={offered}
        rightSection={<Combobox.Chevron />}
        rightSectionPointerEvents="none"
        filter={showAll ? ({ options }) => options : undefined}
        onChange={onChange}
      />
    );
  }
  return (
    <Textarea {...shared} autosize maxRows={10} onChange={({ target }) => onChange(target.value)} />
  );
}

interface Props {
  form: Schemas['RenderForm'];
  values: Values;
  onChange: (values: Values) => void;
}

export function ArgumentForm({ form, values, onChange }: Props) {
  const typed = new Map(Object.entries(values));
  return (
    <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
      {form.arguments.map((argument) => (
        <ArgumentInput
          key={argument.name}
          argument={argument}
          value={typed.get(argument.name) ?? ''}
          isMissing={form.missing.includes(argument.name)}
          onChange={(value) => onChange({ ...values, [argument.name]: value })}
        />
      ))}
    </Stack>
  );
}
