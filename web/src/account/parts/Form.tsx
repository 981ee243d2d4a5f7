import { Button, Group, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';

import { ApiError } from '../../../sdk';
import { ErrorAlert } from '../../ui/states';
import { useAccountText } from '../locales';

interface Props {
  /** `field` gives the value of the input with that name. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  submitLabel: string;
  /** Fills the width, as on the pages of someone who is signed out. */
  wide?: boolean;
  danger?: boolean;
  disabled?: boolean;
  /** Empties the inputs after a success, so that no password stays on the page. */
  resets?: boolean;
  children?: ReactNode;
}

export function Form({ onSubmit, submitLabel, wide, danger, disabled, resets, children }: Props) {
  const t = useAccountText();
  const action = useMutation({
    mutationFn: async (form: HTMLFormElement) => {
      const values = new FormData(form);
      await onSubmit((name) => (values.get(name) as string | null) ?? '');
      if (resets) form.reset();
    },
  });

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!action.isPending) action.mutate(event.currentTarget);
  }

  const { error } = action;
  return (
    <form onSubmit={submit}>
      <Stack>
        {children}
        <ErrorAlert
          error={error instanceof ApiError && t.has(error.code) ? t(error.code) : error}
        />
        <Group grow={wide}>
          <Button
            type="submit"
            color={danger ? 'red' : undefined}
            loading={action.isPending}
            disabled={disabled}
          >
            {submitLabel}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
