import { bodyOf } from '../../../sdk';
import { accountApi } from '../../session/api';
import type { Session } from '../../session/session';
import { useAccountText } from '../locales';
import { Form } from './Form';
import { PasswordField, UserNameInput } from './inputs';

interface Props {
  submitLabel: string;
  onDone: (session: Session) => void | Promise<void>;
}

export function SignInForm({ submitLabel, onDone }: Props) {
  const t = useAccountText();
  async function signIn(field: (name: string) => string) {
    const body = { name: field('name'), password: field('password') };
    await onDone(await bodyOf(accountApi.POST('/api/login', { body })));
  }
  return (
    <Form onSubmit={signIn} submitLabel={submitLabel} wide>
      <UserNameInput />
      <PasswordField name="password" label={t('password')} />
    </Form>
  );
}

export function SignUpForm({ token, submitLabel, onDone }: Props & { token: string }) {
  const t = useAccountText();
  async function signUp(field: (name: string) => string) {
    const body = { token, name: field('name').trim().toLowerCase(), password: field('password') };
    await onDone(await bodyOf(accountApi.POST('/api/links/sign-up', { body })));
  }
  return (
    <Form onSubmit={signUp} submitLabel={submitLabel} wide>
      <UserNameInput isNew />
      <PasswordField name="password" label={t('password')} isNew />
    </Form>
  );
}
