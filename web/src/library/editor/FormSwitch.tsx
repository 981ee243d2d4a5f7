import { SegmentedControl, Text } from '@mantine/core';
import { useState } from 'react';

import { useTemplateText } from '../../templates/locales';
import { joinedText, type Message } from '../../templates/messages';
import { useItemEditorText } from './locales';

interface Props {
  content: string | Message[];
  onChange: (content: string | Message[]) => void;
}

/** Turns a text into messages and back. */
export function FormSwitch({ content, onChange }: Props) {
  const t = useItemEditorText();
  const templateText = useTemplateText();
  // One text cannot hold roles or attachments, so they come back as long as it is not edited.
  const [setAside, setSetAside] = useState<Message[]>();
  const restorable = setAside && joinedText(setAside) === content ? setAside : undefined;

  function toggle() {
    if (typeof content === 'string') {
      onChange(restorable ?? [{ role: 'user', content }]);
    } else {
      setSetAside(content);
      onChange(joinedText(content));
    }
  }

  return (
    <>
      <SegmentedControl
        size="xs"
        aria-label={t('form')}
        data={[
          { value: 'text', label: t('oneText') },
          { value: 'messages', label: templateText('messages') },
        ]}
        value={typeof content === 'string' ? 'text' : 'messages'}
        onChange={toggle}
      />
      {restorable && (
        <Text size="xs" c="var(--mantine-color-yellow-text)" w="100%" style={{ order: 1 }}>
          {t('rolesLeftOut')}
        </Text>
      )}
    </>
  );
}
