import { Fieldset, Text } from '@mantine/core';

import { ArgumentForm } from '../../templates/ArgumentForm';
import { useTemplateText } from '../../templates/locales';
import { useRendering, type Values } from '../../templates/useRendering';
import type { Kind } from '../kinds';
import { useApplyText } from './locales';

interface Props {
  kind: Kind;
  id: string;
  values: Values;
  onChange: (values: Values) => void;
}

/** The form of the live version, if it has one. The review reports a rendering that fails. */
export function ApplyArguments({ kind, id, values, onChange }: Props) {
  const t = useApplyText();
  const templateText = useTemplateText();
  const form = useRendering(kind, id, values).data?.form;
  if (!form?.arguments.length) return null;
  return (
    <Fieldset legend={templateText('arguments')} radius="md">
      <Text size="xs" c="dimmed" mb="xs">
        {t('valuesKept')}
      </Text>
      <ArgumentForm form={form} values={values} onChange={onChange} />
    </Fieldset>
  );
}
