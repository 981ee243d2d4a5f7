import { Button } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { Component, type ReactNode } from 'react';

import { useCommonText } from './locales';
import { EmptyState } from './states';

function Crashed() {
  const t = useCommonText();
  return (
    <EmptyState icon={IconAlertTriangle} title={t('crashed')} hint={t('crashedHint')}>
      <Button variant="default" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </EmptyState>
  );
}

/** Mostly catches a page whose script went away when the server was upgraded. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  render() {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
