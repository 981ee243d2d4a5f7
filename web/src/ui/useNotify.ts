import { notifications } from '@mantine/notifications';

import { useErrorMessage } from '../errors/useErrorMessage';
import { useCommonText } from './locales';

export function useNotify() {
  const t = useCommonText();
  const messageOf = useErrorMessage();
  const common = { withBorder: true, closeButtonProps: { 'aria-label': t('close') } };
  return {
    success: (message: string) => {
      notifications.show({ ...common, message, color: 'green', role: 'status' });
    },
    warning: (message: string) => {
      notifications.show({ ...common, message, color: 'yellow', autoClose: 10_000 });
    },
    failure: (error: unknown) => {
      notifications.show({ ...common, message: messageOf(error), color: 'red', autoClose: 10_000 });
    },
  };
}
