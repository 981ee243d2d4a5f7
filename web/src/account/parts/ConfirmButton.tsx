import { Button } from '@mantine/core';
import { useState } from 'react';

import { ConfirmDialog } from '../../ui/ConfirmDialog';

interface Props {
  label: string;
  question: string;
  consequence: string;
  onConfirm: () => Promise<unknown>;
}

/** A quiet button for something destructive, which asks first. */
export function ConfirmButton({ label, question, consequence, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="default" size="xs" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <ConfirmDialog
          title={question}
          confirmLabel={label}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          {consequence}
        </ConfirmDialog>
      )}
    </>
  );
}
