import { Input, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  hint: string;
  children: ReactNode;
}

export function SettingGroup({ title, hint, children }: Props) {
  return (
    <Stack role="group" aria-label={title} gap={6}>
      <div>
        <Input.Label labelElement="div">{title}</Input.Label>
        <Input.Description>{hint}</Input.Description>
      </div>
      {children}
    </Stack>
  );
}
