import { limits } from '@turnstone/contracts';
import { Button, Choice, Complaint, Dialog, Form, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useAttempt } from '../site/use-attempt';
import styles from './account.module.css';
import { useSession } from './session';

type Way = 'signIn' | 'register' | 'asGuest';

export function AccountDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('account');
  const { user, signOut } = useSession();
  const { attempt, complaint } = useAttempt();
  const leave = () => attempt(() => signOut().then(onClose));

  return (
    <Dialog title={user?.name ?? t('welcome')} onClose={onClose}>
      {user && <p>{t(user.guest ? 'youAreGuest' : 'youAreRegistered')}</p>}
      {!user && <WayIn ways={['signIn', 'register', 'asGuest']} onDone={onClose} />}
      {user?.guest && <WayIn ways={['register', 'signIn']} onDone={onClose} />}
      {user?.guest && <p className={styles.aside}>{t('guestLeaving')}</p>}
      <Complaint>{complaint}</Complaint>
      {user && <Button onClick={leave}>{t('signOut')}</Button>}
    </Dialog>
  );
}

function WayIn({ ways, onDone }: { ways: [Way, ...Way[]]; onDone: () => void }) {
  const t = useTranslations('account');
  const { user, signIn, register, beSomeone } = useSession();
  const { attempt, busy, complaint } = useAttempt();
  const [way, setWay] = useState(ways[0]);
  const [name, setName] = useState(user?.name ?? '');
  const [password, setPassword] = useState('');

  const enter = async () => {
    if (way === 'asGuest') await beSomeone(name);
    else await (way === 'signIn' ? signIn : register)({ name, password });
    onDone();
  };

  return (
    <Form onSubmit={() => attempt(enter)}>
      <Choice
        label={t('how')}
        options={ways.map((value) => ({ value, label: t(`way.${value}`) }))}
        value={way}
        onChange={setWay}
      />
      <TextField
        label={t('name')}
        hint={way === 'asGuest' ? t('nameOptional') : undefined}
        value={name}
        onChange={(event) => setName(event.target.value)}
        required={way !== 'asGuest'}
        autoComplete="username"
      />
      {way !== 'asGuest' && (
        <TextField
          label={t('password')}
          hint={way === 'register' ? t('passwordHint', limits.passwordLength) : undefined}
          type="password"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
          required
          autoComplete={way === 'register' ? 'new-password' : 'current-password'}
        />
      )}
      <Complaint>{complaint}</Complaint>
      <Button type="submit" tone="primary" aria-disabled={busy}>
        {t(way)}
      </Button>
    </Form>
  );
}
