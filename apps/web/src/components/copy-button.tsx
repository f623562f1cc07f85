import { Button } from '@turnstone/ui';
import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';

export function CopyButton({ text, label, done }: { text: string; label?: string; done?: string }) {
  const t = useTranslations('site');
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === text;
  return (
    // This library needs no secure context, unlike the browser's own clipboard.
    <Button
      onClick={({ currentTarget }) => {
        setCopied(copy(text, { format: 'text/plain' }) ? text : undefined);
        currentTarget.focus();
      }}
    >
      {isCopied ? <Check size={20} aria-hidden /> : <Copy size={20} aria-hidden />}
      <span aria-live="polite">{isCopied ? (done ?? t('copied')) : (label ?? t('copy'))}</span>
    </Button>
  );
}
