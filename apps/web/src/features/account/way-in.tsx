import { limits, type User } from '@turnstone/contracts';
import { Button, Choice, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, useField } from '../../components';
import { api, useSession } from '../../data';
import { useMakeCodes } from './account-notices';

type Way = 'signIn' | 'register' | 'asGuest';

export function WayIn(props: { ways: [Way, ...Way[]]; onEntered?: () => void }) {
  const t = useTranslations('account');
  const { user, inviteOnly, ensureUser, setUser } = useSession();
  const makeCodes = useMakeCodes();
  const [way, setWay] = useState<Way | 'recover'>(props.ways[0]);
  const [name, nameField] = useField(user?.name);
  const [password, passwordField] = useField();
  const [code, codeField] = useField();
  const [invite, inviteField] = useField(new URLSearchParams(location.search).get('invite') ?? '');

  const enter = async (): Promise<{ user: User }> => {
    switch (way) {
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
    setUser((await enter()).user);
    if (way === 'register') makeCodes(password);
    props.onEntered?.();
  };

  const isNew = way === 'register' || way === 'asGuest';
  const choosesPassword = way === 'register' || way === 'recover';
  return (
    <>
      <ActionForm label={t(way)} tone="primary" onSubmit={submit}>
        <Choice
          label={t('how')}
          options={props.ways.map((value) => ({ value, label: t(`way.${value}`) }))}
          value={way === 'recover' ? 'signIn' : way}
          onChange={setWay}
        />
        <TextField
          label={t('name')}
          hint={way === 'asGuest' ? t('nameOptional') : undefined}
          required={way !== 'asGuest'}
          autoComplete="username"
          {...nameField}
        />
        {way === 'recover' && (
          <TextField
            label={t('code')}
            hint={t('codeHint')}
            required
            autoComplete="off"
            {...codeField}
          />
        )}
        {way !== 'asGuest' && (
          <TextField
            label={t(way === 'recover' ? 'newPassword' : 'password')}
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
      {way === 'signIn' && (
        <Button tone="quiet" onClick={() => setWay('recover')}>
          {t('forgot')}
        </Button>
      )}
    </>
  );
}
