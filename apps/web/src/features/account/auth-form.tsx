import { limits, type User } from '@turnstone/contracts';
import { Button, buttonClass, Choice, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { ActionForm, useField } from '../../components';
import { api, useSession } from '../../data';
import { useMakeCodes } from './account-notices';

type Mode = 'signIn' | 'register' | 'asGuest';

export function AuthForm(props: { modes: [Mode, ...Mode[]]; onDone?: () => void }) {
  const t = useTranslations('account');
  const { user, inviteOnly, sendsEmail, ensureUser, setUser } = useSession();
  const makeCodes = useMakeCodes();
  const [mode, setMode] = useState<Mode | 'recover'>(props.modes[0]);
  const [name, nameField] = useField(user?.name);
  const [password, passwordField] = useField();
  const [code, codeField] = useField();
  const [invite, inviteField] = useField(useSearchParams().get('invite') ?? '');

  const authenticate = async (): Promise<{ user: User }> => {
    switch (mode) {
      case 'asGuest':
        return { user: await ensureUser(name, invite) };
      case 'signIn':
        return api('POST /api/sessions', { body: { name, password } });
      case 'recover':
        return api('POST /api/recoveries', { body: { name, code, password } });
      case 'register':
        return api('POST /api/accounts', { body: { name, password, invite } });
    }
  };

  const submit = async () => {
    setUser((await authenticate()).user);
    if (mode === 'register') makeCodes(password);
    props.onDone?.();
  };

  const isNew = mode === 'register' || mode === 'asGuest';
  const choosesPassword = mode === 'register' || mode === 'recover';
  return (
    <>
      <ActionForm label={t(mode)} tone="primary" onSubmit={submit}>
        <Choice
          label={t('how')}
          options={props.modes.map((value) => ({ value, label: t(`way.${value}`) }))}
          value={mode === 'recover' ? 'signIn' : mode}
          onChange={setMode}
        />
        {mode === 'recover' && sendsEmail && (
          <Link
            href="/email/forgot"
            className={buttonClass('primary')}
            prefetch={false}
            onClick={props.onDone}
          >
            {t('byEmail')}
          </Link>
        )}
        <TextField
          label={t('name')}
          hint={mode === 'asGuest' ? t('nameOptional') : undefined}
          required={mode !== 'asGuest'}
          autoComplete="username"
          {...nameField}
        />
        {mode === 'recover' && (
          <TextField
            label={t('code')}
            hint={t('codeHint')}
            required
            autoComplete="off"
            {...codeField}
          />
        )}
        {mode !== 'asGuest' && (
          <TextField
            label={t(mode === 'recover' ? 'newPassword' : 'password')}
            hint={choosesPassword ? t('passwordHint', limits.passwordLength) : undefined}
            type="password"
            required
            autoComplete={choosesPassword ? 'new-password' : 'current-password'}
            {...passwordField}
          />
        )}
        {inviteOnly && !user && isNew && (
          <TextField label={t('invite')} required autoComplete="off" {...inviteField} />
        )}
      </ActionForm>
      {mode === 'signIn' && (
        <Button tone="quiet" onClick={() => setMode('recover')}>
          {t('forgot')}
        </Button>
      )}
    </>
  );
}
